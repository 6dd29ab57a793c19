import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { loadThesaurus } from '../../../../shared/language/thesaurus/thesaurus.js';
import { meteor } from '../../../../shared/tools/metrics/meteor.js';
import type { Metric } from '../../../../shared/tools/metrics/metric.js';
import { terPlus } from '../../../../shared/tools/metrics/ter.js';

const model = await openModel();
const [english, thesaurus] = await Promise.all([loadLanguage(model, 'en'), loadThesaurus(model, 'en')]);
const [METEOR, TER_PLUS] = [meteor(english, thesaurus), terPlus(english, thesaurus)];

const scoreOf = (metric: Metric, hypothesis: string, reference = 'farmers buy red tractors'): number =>
  metric.score(metric.statistics(hypothesis, [reference]));

it.each([
  ['nothing for another case', 'Farmers buy RED tractors', 0],
  ['nothing for a stem or synonym', 'farmer purchased red tractors', 0],
  ['1.43 for a missing word', 'farmers buy tractors', 1.43],
  ['0.26 for an extra word', 'farmers buy red tractors today', 0.26],
  ['1.56 for another word', 'farmers buy wet tractors', 1.56],
  ['0.56 for a shift', 'red tractors farmers buy', 0.56],
])('TER-Plus charges %s', (_, hypothesis, cost) => {
  expect(scoreOf(TER_PLUS, hypothesis)).toBeCloseTo((100 * cost) / 4);
});

it.each([
  ['a synonym', 'farmers purchase red tractors', 95],
  ['a stem', 'farmer buy red tractors', 90],
  ['two chunks', 'red tractors farmers buy', 100 * (1 - 0.6 * 0.5 ** 0.2)],
  ['a missing word', 'farmers buy red', ((100 * 0.75) / (0.85 + 0.15 * 0.75)) * (1 - 0.6 * (1 / 3) ** 0.2)],
  ['nothing in common', 'clouds drift', 0],
  ['no words', '', 0],
])('METEOR follows its formula for %s', (_, hypothesis, expected) => {
  expect(scoreOf(METEOR, hypothesis)).toBeCloseTo(expected);
});

it('gives a text full marks against itself, and any other text no more', () => {
  const text = fc
    .array(fc.constantFrom('the', 'cat', 'cats', 'buy', 'purchase', 'of', ','), { minLength: 1 })
    .map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, (a, b) => {
      expect([scoreOf(METEOR, a, a), scoreOf(TER_PLUS, a, a)]).toEqual([expect.closeTo(100), 0]);
      expect(scoreOf(METEOR, a, b)).toBeLessThanOrEqual(100.001);
      expect(scoreOf(TER_PLUS, a, b)).toBeGreaterThanOrEqual(0);
    }),
  );
});
