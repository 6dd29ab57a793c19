import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../shared/base/errors.js';
import { parseLanguage } from '../../../shared/language/index.js';

it.each([
  [
    'zh',
    ['zh', 'ZH', 'zh-CN', 'zh_Hans', 'zho_Hant', 'chi', 'cmn', 'Chinese (Simplified)', 'Mandarin', '中文', '简体中文'],
  ],
  ['en', [' en ', 'eng', 'English', 'en_US.UTF-8', 'Englisch', 'anglais', '英语', '英文', 'الإنجليزية']],
  ['fr', ['fre', 'fra', 'français', 'fr-CA']],
  ['ar', ['arb', 'ar-EG']],
  ['pt', ['pt-BR', 'Portuguese']],
])('reads %s in %j', (code, spellings) => {
  expect(spellings.map(parseLanguage)).toEqual(spellings.map(() => code));
});

it.each(['', 'xx', 'cn', 'und', 'auto', 'en-', '../en'])('refuses %j', (spelling) => {
  expect(() => parseLanguage(spelling)).toThrow(`${JSON.stringify(spelling)} is not a language`);
});

it('gives a plain code or an input error', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.stringMatching(/^[a-z]{2,3}(-[a-z\d]{1,4})?$/)), (spelling) => {
      let outcome: unknown;
      try {
        outcome = parseLanguage(spelling);
      } catch (error) {
        outcome = error;
      }
      return outcome instanceof InputError || /^[a-z]{2,3}$/.test(outcome as string);
    }),
    { numRuns: 40 },
  );
});
