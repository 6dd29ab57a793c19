import { type Classifier, sigmoid } from './boosted-trees.js';

/** A classifier's log-odds for an example that it was not trained on. */
interface Prediction {
  score: number;
  label: number;
  weight?: number;
}

/** A stretch and a shift of log-odds. */
export interface Scaling {
  slope: number;
  shift: number;
}

const STEPS = 30;
/** Pulls towards no change, so that a handful of examples cannot turn a classifier round. */
const PRIOR = 2;
const LONGEST_STEP = 0.5;

/** Platt scaling: the one under which probabilities match the labels' rates. */
export function scalingFor(predictions: readonly Prediction[], start: Scaling = { slope: 1, shift: 0 }): Scaling {
  let { slope, shift } = start;
  for (let step = 0; step < STEPS; step++) {
    let [bySlope, byShift] = [PRIOR * (slope - start.slope), PRIOR * (shift - start.shift)];
    let [slopeSlope, slopeShift, shiftShift] = [PRIOR, 0, PRIOR];
    for (const { score, label, weight = 1 } of predictions) {
      const predicted = sigmoid(slope * score + shift);
      const [error, curvature] = [weight * (predicted - label), weight * predicted * (1 - predicted)];
      bySlope += error * score;
      byShift += error;
      slopeSlope += curvature * score ** 2;
      slopeShift += curvature * score;
      shiftShift += curvature;
    }
    const determinant = slopeSlope * shiftShift - slopeShift ** 2;
    const slopeStep = (shiftShift * bySlope - slopeShift * byShift) / determinant;
    const shiftStep = (slopeSlope * byShift - slopeShift * bySlope) / determinant;
    const damping = Math.min(1, LONGEST_STEP / Math.hypot(slopeStep, shiftStep));
    slope = Math.max(0.1, slope - damping * slopeStep);
    shift -= damping * shiftStep;
  }
  return { slope, shift };
}

export function calibration(predictions: readonly Prediction[]): (classifier: Classifier) => Classifier {
  const { slope, shift } = scalingFor(predictions);
  return ({ bias, forests }) => ({
    bias: slope * bias + shift,
    forests: forests.map((forest) => ({ ...forest, leaves: forest.leaves.map((leaf) => slope * leaf) })),
  });
}
