import fc from 'fast-check';
import { expect, test } from 'vitest';
import { probability } from '../../../shared/ml/boosted-trees.js';
import { seededRandom } from '../../../shared/ml/random.js';
import { trainClassifier } from '../../../shared/ml/train-trees.js';

function examples(chance) {
  const random = seededRandom(7);
  return Array.from({ length: 4000 }, () => {
    const features = { x: random(), y: random(), noise: random() };
    return { features, label: Number(random() < chance(features)) };
  });
}

const corner = ({ x, y }) => (x > 0.5 && y > 0.5 ? 0.9 : 0.1);

test('learns an interaction, with probabilities near the true ones', () => {
  const classifier = trainClassifier(examples(corner), { trees: 60, depth: 3 });
  expect(probability(classifier, { x: 0.8, y: 0.8, noise: 0.5 })).toBeCloseTo(0.9, 1);
  expect(probability(classifier, { x: 0.8, y: 0.2, noise: 0.5 })).toBeCloseTo(0.1, 1);
});

test('a monotone feature never lowers the score', () => {
  const classifier = trainClassifier(examples(corner), { trees: 40, depth: 4, monotone: { x: 1 } });
  const unit = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(unit, unit, unit, unit, (x, more, y, noise) => {
      const lower = probability(classifier, { x, y, noise });
      expect(probability(classifier, { x: x + more, y, noise })).toBeGreaterThanOrEqual(lower);
    }),
  );
});

test('continuing from a classifier corrects it', () => {
  const base = trainClassifier(examples(corner), { trees: 40, depth: 3 });
  const adapted = trainClassifier(
    examples((features) => 1 - corner(features)),
    { trees: 80, depth: 3, base },
  );
  expect(probability(adapted, { x: 0.8, y: 0.8, noise: 0.5 })).toBeLessThan(0.2);
});
