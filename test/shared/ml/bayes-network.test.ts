import { expect, it } from 'vitest';
import { logOdds, type Observation } from '../../../shared/ml/bayes-network.js';
import { chiSquared } from '../../../shared/ml/chi-squared.js';
import { type ClassWeights, cutPoints } from '../../../shared/ml/discretise.js';
import { seededRandom } from '../../../shared/ml/random.js';
import { selectFeatures, trainBayesNetwork } from '../../../shared/ml/train-bayes-network.js';

const byValue = (weights: (value: number) => ClassWeights) =>
  new Map(Array.from({ length: 10 }, (_, value) => [value, weights(value)]));

function examples(describe: (random: () => number) => [Observation, boolean]) {
  const random = seededRandom(3);
  return Array.from({ length: 2000 }, () => describe(random)).map(([features, label]) => ({
    features,
    label,
    weight: 1,
  }));
}

it('computes Pearson’s statistic', () => {
  expect(
    chiSquared([
      [10, 20],
      [30, 40],
      [0, 0],
    ]),
  ).toBeCloseTo(0.7937, 4);
});

it('cuts where the class changes, and nowhere in noise', () => {
  expect(cutPoints(byValue((value) => (value === 4 || value === 5 ? [2, 40] : [40, 2])))).toEqual([3.5, 5.5]);
  expect(cutPoints(byValue((value) => [20 + (value % 2), 20]))).toEqual([]);
});

it('selects the telling features, strongest first', () => {
  const data = examples((random) => {
    const label = random() < 0.3;
    const hint = (accuracy: number): string => String(random() < accuracy === label);
    return [{ noise: random(), weak: hint(0.6), coin: hint(0.5), strong: hint(0.9) }, label];
  });
  expect(selectFeatures(data).map(({ variable }) => variable.name)).toEqual(['strong', 'weak']);
});

it('counts a copied feature once, where naive Bayes would count it twice', () => {
  const data = examples((random) => {
    const label = random() < 0.5;
    const hint = String(random() < 0.8 === label);
    return [{ hint, copy: hint }, label];
  });
  const network = trainBayesNetwork(data, selectFeatures(data));
  expect(Math.abs(logOdds(network, { hint: 'true', copy: 'true' }) - Math.log(4))).toBeLessThan(0.2);
  expect(logOdds(network, { hint: 'unseen', copy: 'unseen' })).toBe(network.priorLogOdds);
});
