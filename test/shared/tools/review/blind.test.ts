import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../shared/ml/random.js';
import type { EditedRow } from '../../../../shared/tools/evaluate/rows.js';
import { differenceOf } from '../../../../shared/tools/review/blind/difference.js';
import { agreementOf, signTest, wilson } from '../../../../shared/tools/review/blind/statistics.js';
import { drawStudy, readAnswers, readKey } from '../../../../shared/tools/review/blind/study.js';
import { formatTally, type NamedAnswers, tallyAnswers } from '../../../../shared/tools/review/blind/tally.js';
import { fixture } from './factories.js';

describe('a study', () => {
  const rows = Array.from({ length: 30 }, (_, n) => ({
    row: { source: `${n}`, mt: `mt ${n}`, sourceLang: 'de', targetLang: 'en', references: [] },
    result: { mt: `mt ${n}`, output: `${n % 3 ? 'edited' : 'mt'} ${n}` },
  })) as unknown as EditedRow[];

  test('has only edited rows, shuffled, with the edit on each side equally often', () => {
    const { study, key } = drawStudy(rows, 100, seededRandom(1));
    expect(study.pairs.map((pair, at) => pair[key.pairs[at].edited])).toEqual(
      study.pairs.map(({ source }) => `edited ${source}`),
    );
    expect(
      key.pairs
        .map(({ edited }) => edited)
        .sort()
        .join(''),
    ).toBe('A'.repeat(10) + 'B'.repeat(10));
    const order = study.pairs.map(({ source }) => Number(source));
    expect(order).not.toEqual(order.toSorted((a, b) => a - b));
  });

  test('gives the page nothing that tells the sides apart', () => {
    const drawn = Array.from({ length: 20 }, (_, seed) => drawStudy(rows.slice(1, 2), 1, seededRandom(seed)));
    const shapes = drawn.map(({ study }) => JSON.stringify(study.pairs).replace(/edited|mt/g, ''));
    expect(new Set(drawn.map(({ key }) => key.pairs[0].edited)).size).toBe(2);
    expect([...new Set(shapes)]).toEqual([
      '[{"source":"1","references":[],"sourceLang":"de","targetLang":"en","A":" 1","B":" 1"}]',
    ]);
  });

  test.each([
    ['We sent the old file today.', 'We sent the file today.', 'the old file', 'the file'],
    ['Yes it is', 'it is', 'Yes it', 'it'],
    ['我们买了红苹果。', '我们买了苹果。', '了红苹', '了苹'],
  ])('marks where %s differs, on both sides', (a, b, ...marks) => {
    expect(differenceOf(a, b).map(({ start, end }, at) => [a, b][at].slice(start, end))).toEqual(marks);
  });

  test('marks the same words whichever side they are on, and some on each', () => {
    const text = fc.array(fc.constantFrom('a', 'b', '中'), { minLength: 1 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(text, text, (a, b) => {
        expect(differenceOf(a, b)).toEqual(differenceOf(b, a).reverse());
        expect(differenceOf(a, b).every(({ start, end }) => start < end)).toBe(true);
      }),
    );
  });
});

// The expected values are those of SciPy's binomtest and of the Python package krippendorff.
describe('statistics', () => {
  test.each([
    [47, 100, 0.375108, 0.567111],
    [0, 10, 0, 0.277533],
    [3, 3, 0.438503, 1],
  ])("Wilson's interval for %i of %i", (hits, count, low, high) => {
    expect(wilson(hits / count, count)).toMatchObject({ low: expect.closeTo(low, 5), high: expect.closeTo(high, 5) });
  });

  test.each([
    [9, 1, 0.021484],
    [5, 5, 1],
    [0, 0, 1],
    [950, 1050, 0.026824],
  ])('the sign test of %i against %i', (wins, losses, p) => expect(signTest(wins, losses)).toBeCloseTo(p, 5));

  test("Krippendorff's alpha with missing answers", () => {
    const segments = '111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3'.split(' ').map((answers) => [...answers]);
    expect(agreementOf(segments)).toMatchObject({ segments: 11, alpha: expect.closeTo(0.743421, 5) });
  });

  test('agreement where there is none to measure', () => {
    expect(agreementOf([['a'], []])).toBeUndefined();
    expect(agreementOf([['a', 'a']])).toEqual({ segments: 1, observed: 1, alpha: undefined });
  });
});

describe('a tally of version 1 files', async () => {
  const key = await readKey(fixture('key-v1.json'));
  const one = { ...(await readAnswers(fixture('answers-v1.json'))), name: 'one.json' };
  const two: NamedAnswers = { ...one, name: 'two.json', judge: 'two', answers: ['A', 'same', 'B'] };

  test('counts each segment once', () => {
    expect(formatTally(tallyAnswers(key, [one, two]))).toMatchInlineSnapshot(`
      "| Edited is | Segments | Answers |          Better |         Same |        Worse |     p |
      | --------- | -------: | ------: | --------------: | -----------: | -----------: | ----: |
      | All       |        3 |       5 |   66.7% (21-94) | 16.7% (2-69) | 16.7% (2-69) | 1.000 |
      | de-en     |        2 |       4 |    50.0% (9-91) | 25.0% (3-80) | 25.0% (3-80) | 1.000 |
      | zh-en     |        1 |       1 | 100.0% (21-100) |  0.0% (0-79) |  0.0% (0-79) | 1.000 |
      | one       |        2 |       2 |    50.0% (9-91) |  0.0% (0-66) | 50.0% (9-91) | 1.000 |
      | two       |        3 |       3 |   66.7% (21-94) | 33.3% (6-79) |  0.0% (0-56) | 0.500 |

      Agreement 50.0%, Krippendorff's alpha 0.40. Segments with two answers or more: 2.
      "
    `);
  });

  test.each([
    [[one, { ...two, judge: 'One' }], /one.json and two.json are both by/],
    [[{ ...two, study: 'another' }], /another comparison/],
    [[{ ...two, answers: [null, null, null] }], /not answered/],
  ])('refuses %#', (files, cause) => expect(() => tallyAnswers(key, files)).toThrow(cause));
});
