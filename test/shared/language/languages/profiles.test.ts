import { createRequire } from 'node:module';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadPair } from '../../../../shared/alignment/pair.js';
import { withoutAccents } from '../../../../shared/base/text/normalise.js';
import { limitsOf, listKey } from '../../../../shared/language/analysis/phrases.js';
import { spellings } from '../../../../shared/language/analysis/word-lists.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { PROFILES } from '../../../../shared/language/languages/index.js';
import { LIMIT_MEANINGS } from '../../../../shared/language/profile.js';
import { analyse, model, tokensOf } from '../analysis/load.js';
import { SAMPLES } from './samples.js';

const STOP_WORDS: Record<string, string[]> = createRequire(import.meta.url)('stopwords-iso');

describe.each(PROFILES)('$code', (profile) => {
  const { code } = profile;
  const [text, contract, negation] = SAMPLES[code];

  it('cuts sentences where the language marks their ends', async () => {
    expect((await analyse(code, text)).sentences).toHaveLength(profile.typography.stop === '' ? 1 : 2);
  });

  it('tells content words from function words', async () => {
    const words = (await analyse(code, text)).tokens.filter(({ kind }) => kind === 'word');
    expect(words.find((word) => word.text === contract)?.content).toBe(true);
    expect(words.some(({ content }) => !content)).toBe(true);
  });

  // That list has content words too, and is short for some languages, so neither can be asked to hold the other.
  it('shares a good part of its function words with stopwords-iso', () => {
    const [ours, theirs] = [spellings(profile.functionWords), STOP_WORDS[code]].map(
      (words) => new Set(words.map((word) => withoutAccents(listKey(word)))),
    );
    const shared = [...ours].filter((word) => theirs.has(word));
    expect(shared.length / Math.min(ours.size, theirs.size)).toBeGreaterThan(code === 'ko' ? 0.2 : 0.5);
  });

  it('flags the negation, and nothing else', async () => {
    expect(await tokensOf(code, text, (token) => token.negation)).toBe(negation);
  });

  it('finds limiting words by their meaning', async () => {
    const found = limitsOf(await analyse(code, text)).map(({ limit }) => limit);
    expect(found).toEqual(expect.arrayContaining(['only', 'atLeast']));
    expect(found).not.toContain('atMost');
  });

  it('has words for every limit, in lower case and with closed brackets', () => {
    for (const limit of LIMIT_MEANINGS) expect(spellings(profile.limits[limit])).not.toEqual([]);
    const lists = [profile.functionWords, ...Object.values(profile.limits), ...Object.values(profile.negation)];
    expect(spellings(lists.join(' ')).filter((entry) => /[()|\p{Lu}]/u.test(entry))).toEqual([]);
  });

  it.skipIf(!profile.numbers)('gives no number word two values', () => {
    const { cardinals = {}, scales = {} } = profile.numbers ?? {};
    const words = [...Object.values(cardinals), ...Object.values(scales)].flatMap((list) => spellings(list));
    expect(words.filter((word, at) => words.indexOf(word) !== at)).toEqual([]);
    for (let value = 0; value <= 9; value++) expect(cardinals[value]).toBeTruthy();
  });

  it('keeps offsets true in any mix of its text and other characters', async () => {
    const language = await loadLanguage(model, code);
    const part = fc.oneof(fc.constantFrom(...text.split(' '), ' '), fc.string({ unit: 'grapheme', maxLength: 3 }));
    const property = fc.property(fc.array(part, { maxLength: 12 }), (parts) => {
      const analysis = language.analyse(parts.join(''));
      for (const token of analysis.tokens) expect(analysis.text.slice(token.start, token.end)).toBe(token.text);
      for (const { to } of limitsOf(analysis)) expect(to).toBeLessThanOrEqual(analysis.tokens.length);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

it.each([
  ['cs', 'Nejlepší nemocnice nebo nezávislý lékař v neděli', ''],
  ['cs', 'Soubory nejsou uloženy a služba Netflix nefunguje', 'nejsou nefunguje'],
  ['tr', 'Bu işlem geri alınamaz', 'alınamaz'],
  ['tr', 'Silmeden önce komedi izledik', ''],
  ['ru', 'Это не только быстро', ''],
  ['ko', '비싸지만 좋다', ''],
  ['ko', '삭제하지 마세요', '삭제하지'],
  ['ja', '明日は行かなければならない', ''],
  ['he', 'הוא אמר שלא יבוא', 'שלא'],
])('flags negation by affix and not in idioms: %s %s', async (code, text, expected) => {
  expect(await tokensOf(code, text, ({ negation }) => negation)).toBe(expected);
});

it.each([
  [' ', 2],
  [' และ', 1],
  [' 2024 ', 1],
])('takes %j between two long runs of Thai for %i sentences', async (gap, count) => {
  const first = 'เมื่อวานนี้ฝนตกหนักมากจนถนนหลายสายในเมืองมีน้ำท่วมสูงและรถไม่สามารถวิ่งผ่านไปได้ตลอดทั้งคืน';
  const second = 'วันนี้โรงเรียนทุกแห่งในเขตนี้จึงปิดการเรียนการสอนและขอให้นักเรียนทุกคนอยู่ที่บ้านกับพ่อแม่ของตน';
  expect((await analyse('th', first + gap + second)).sentences).toHaveLength(count);
});

it('ends a Greek question at its own mark', async () => {
  expect((await analyse('el', 'Πού είναι το αρχείο; Δεν το βρίσκω.')).sentences).toHaveLength(2);
});

it.each([
  ['es_mx', 'es-MX'],
  ['es-419', 'es-419'],
  ['zho-hant-hk', 'zh-Hant-HK'],
  ['Chinese (Traditional)', 'zh-Hant'],
  ['de_CH.UTF-8', 'de-CH'],
  ['German', 'de'],
])('gives the steps the script and region of %s', async (spelling, tag) => {
  const { target } = await loadPair(model, 'en', spelling);
  expect(target.analyse('1').language.tag).toBe(tag);
});
