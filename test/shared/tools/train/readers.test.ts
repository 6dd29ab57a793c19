import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../shared/base/errors.js';
import { parseCedictLine } from '../../../../shared/tools/train/cedict.js';
import { readPhraseTable } from '../../../../shared/tools/train/moses.js';
import { parseLinks } from '../../../../shared/tools/train/pharaoh.js';

describe('CC-CEDICT', () => {
  test.each([
    ['[a1] /to save; to rescue/', ['save', 'rescue']],
    ['[a1] /monkey/CL:隻|只[zhi1]/', ['monkey']],
    ['[a1] /old variant of 袖[xiu4]/', []],
    ['[A1] /surname Wang/', []],
    ['[a1] /(Tw) (loanword) peso (a (small) unit)/', ['peso']],
    ['[a1] /to be afraid/a thief/', ['afraid', 'thief']],
    ['[a1] /to play tricks on sb/', ['play tricks on']],
    ['[a1] /classifier for books/see 書|书[shu1]/Taiwan pr. [a2]/', []],
    ['[Ge1] /Columbus, capital of Ohio/', ['Columbus']],
    ['[Shi4] /World Health Organization (abbr. for 世界[Shi4])/', ['World Health Organization']],
    ['[Shi4] /abbr. for 世界[Shi4], World Bank/', ['World Bank']],
    ["[a1] /to lose one's way/", []],
  ])('%s', (rest, expected) => {
    const { entries } = parseCedictLine(`字 字 ${rest}`);
    expect(entries.filter(({ definition }) => !definition).map(({ target }) => target)).toEqual(expected);
  });

  test('later and rare senses weigh less', () => {
    const [first, second, rare] = parseCedictLine('字 字 [a1] /one/two/(archaic) three/').entries.map(
      ({ weight = 1 }) => weight,
    );
    expect(first > second && second > 2 * rare).toBe(true);
  });
});

describe('Moses phrase tables', () => {
  test('reads scores and counts, undoes tokenising, and skips punctuation', async () => {
    const lines = [
      'aujourd&apos; hui ||| today ||| 0.5 0.1 0.9 0.2 2.718 ||| 0-0 1-0 ||| 18 10 9 ||| |||',
      '',
      'courriel ||| e @-@ mail ||| 1 1 2e-1 1',
      'eau , ||| water , ||| 1 1 1 1',
    ];
    expect(await readPhraseTable(lines, 'table')).toEqual([
      { source: "aujourd'hui", target: 'today', forward: 0.9, backward: 0.5, count: 9 },
      { source: 'courriel', target: 'e-mail', forward: 0.2, backward: 1, count: 1 },
    ]);
  });

  test.each([
    ['eau\twater', 'it should read'],
    ['eau ||| water ||| 0.5 0.5', 'it has 2 of the four scores'],
    ['eau ||| water ||| -0.7 -1 -0.2 -3', '-0.7 is not a probability'],
    ['eau ||| water ||| 0.5 1 7 1', '7 is not a probability'],
  ])('names the line of %s', async (line, cause) => {
    await expect(readPhraseTable(['a ||| b ||| 1 1 1 1', line], 'table')).rejects.toThrow(
      `table, line 2 is not a Moses phrase: ${cause}`,
    );
  });

  test('gives valid phrases or an input error, whatever the text', async () => {
    const field = fc.oneof(
      fc.constantFrom('eau', '1 1 1 1', '0.5 1 1e-1 1', '1e999 0 1 0', '1 2 NaN', '1 1 Infinity', ''),
      fc.string({ unit: 'binary' }),
    );
    const line = fc.array(field, { maxLength: 6 }).map((fields) => fields.join(' ||| '));
    const likely = fc.tuple(field, field, field).map(([a, b, c]) => `eau ||| water ||| ${a} ||| ${b} ||| ${c}`);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(line, likely), { maxLength: 2 }), (lines) =>
        readPhraseTable(lines, 'table').then(
          (phrases) =>
            phrases.every(
              ({ forward, backward, count }) =>
                forward * backward > 0 && Math.max(forward, backward) <= 1 && Number.isFinite(count),
            ),
          (error) => error instanceof InputError,
        ),
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('Pharaoh links', () => {
  test('reads sure and possible links', () => {
    expect(parseLinks(' 0-1  1p0 ', 'a b', 'c d', 'here')).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test.each([
    ['0:1', 'here: "0:1" is not a link'],
    ['1-2', 'here: the link 1-2 is outside sentences of 2 and 2 words'],
  ])('refuses %s', (line, message) => {
    expect(() => parseLinks(line, 'a b', 'c d', 'here')).toThrow(message);
  });
});
