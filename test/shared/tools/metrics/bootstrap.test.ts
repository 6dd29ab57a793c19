import { expect, it } from 'vitest';
import { pairedBootstrap } from '../../../../shared/tools/metrics/bootstrap.js';
import { ter } from '../../../../shared/tools/metrics/ter.js';
import { splitAtSpaces } from '../../../../shared/tools/metrics/tokenizers.js';

const metric = ter(splitAtSpaces);
const options = { resamples: 500, seed: 1 };
const baseline = Array.from({ length: 100 }, (_, i) => [1 + (i % 9), 10]);
const compare = (system: number[][]) => pairedBootstrap(metric, [baseline, system], options)[1];

it('finds a small steady gain that the scores’ own intervals hide', () => {
  const { score, change, p } = compare(baseline.map(([edits, length], i) => [edits - Number(i % 5 === 0), length]));
  expect(score.high - score.low).toBeGreaterThan(8);
  expect(change.value).toBeCloseTo(-2);
  expect(change.high).toBeLessThan(0);
  expect(p).toBeLessThan(0.01);
});

it('finds no difference where gains and losses cancel', () => {
  const { change, p } = compare(baseline.map(([edits, length], i) => [edits + (i % 2 ? 1 : -1), length]));
  expect([Math.sign(change.low), Math.sign(change.high)]).toEqual([-1, 1]);
  expect(p).toBeGreaterThan(0.5);
});

it('gives an unchanged system no change at all', () => {
  expect(compare(baseline)).toMatchObject({ change: { value: 0, low: 0, high: 0 }, p: 1 });
});

it('repeats itself for one seed', () => {
  expect(compare(baseline.toReversed())).toEqual(compare(baseline.toReversed()));
});
