import fc from 'fast-check';
import { expect, it } from 'vitest';
import { curveOf } from '../../../../shared/tools/evaluate/curve.js';

const judged = (...pairs: [number, boolean][]) => pairs.map(([confidence, right]) => ({ confidence, right }));

it('gives one point a threshold, and counts what was missed against recall', () => {
  const { points, averagePrecision } = curveOf(judged([0.3, true], [0.9, true], [0.6, false], [0.6, true]), 1);
  expect(points).toEqual([
    { threshold: 0.9, precision: 1, recall: 0.25 },
    { threshold: 0.6, precision: 2 / 3, recall: 0.5 },
    { threshold: 0.3, precision: 0.75, recall: 0.75 },
  ]);
  expect(averagePrecision).toBeCloseTo((1 + 2 / 3 + 0.75) / 4);
});

it('measures the gap between confidence and the share that is right', () => {
  const { bins, calibrationError } = curveOf(judged([1, true], [0.9, false], [0, false], [0, false]));
  expect(bins).toEqual([
    { confidence: 0, observed: 0, count: 2 },
    { confidence: 0.95, observed: 0.5, count: 2 },
  ]);
  expect(calibrationError).toBeCloseTo(0.225);
});

it('keeps every figure between 0 and 1, even with nothing right or nothing at all', () => {
  const item = fc.record({ confidence: fc.double({ min: 0, max: 1, noNaN: true }), right: fc.boolean() });
  fc.assert(
    fc.property(fc.array(item), fc.nat(3), (items, missed) => {
      const { averagePrecision, calibrationError, points, bins } = curveOf(items, missed);
      const figures = [averagePrecision, calibrationError, ...points.flatMap(Object.values)];
      expect(figures.filter((figure) => !(figure >= 0 && figure < 1.000001))).toEqual([]);
      expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(items.length);
    }),
  );
});
