import { expect, test } from 'vitest';
import { probability, sigmoid } from '../../../shared/ml/boosted-trees.js';
import { calibration } from '../../../shared/ml/calibrate.js';

const constant = (bias) => ({ bias, forests: [] });

test('an overconfident classifier is brought to the rates that were seen', () => {
  const predictions = [-6, -3, 0, 3, 6].map((score) => ({ score, label: sigmoid(score / 3 - 1), weight: 1000 }));
  expect(probability(calibration(predictions)(constant(3)), {})).toBeCloseTo(0.5, 1);
});

test('with nothing to go by, nothing changes', () => {
  expect(calibration([])(constant(3))).toEqual(constant(3));
});
