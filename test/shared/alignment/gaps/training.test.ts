import { expect, it } from 'vitest';
import { gradientsOf } from '../../../../models/recipe/gaps/gradients.js';
import { randomWeights, trainGapTagger } from '../../../../models/recipe/gaps/train.js';
import { gapInputsOf } from '../../../../shared/alignment/gaps/inputs.js';
import { activate, logSumExp } from '../../../../shared/alignment/gaps/network.js';
import { seededRandom } from '../../../../shared/ml/random.js';
import { normalised } from '../../../../shared/ml/vectors/vector.js';

const DIMENSIONS = 16;
const LENGTH = 5;
const random = seededRandom(3);

const textOf = (vectors) => ({
  vectors: { values: Float32Array.from(vectors.flat()), rows: vectors.length, columns: DIMENSIONS },
  isContent: vectors.map(() => true),
});

/** A text of random words, and a copy that lacks one. */
function gapExample(lost) {
  const word = () => [...normalised(Float32Array.from({ length: DIMENSIONS }, () => random() - 0.5))];
  const words = Array.from({ length: LENGTH }, word);
  return {
    source: textOf(words),
    target: textOf(words.toSpliced(lost, 1)),
    deletions: [{ words: [lost], slot: lost }],
  };
}

it.each(['wordIn', 'wordOut', 'slotIn', 'slotOut', 'pairIn', 'pairOut'])(
  'has the gradient that a small step in %s shows',
  async (name) => {
    const examples = [gapExample(1), gapExample(4)];
    const texts = await Promise.all(examples.map(({ source, target }) => gapInputsOf(source, target)));
    const deletions = examples.map((one) => one.deletions);
    const weights = randomWeights(DIMENSIONS, seededRandom(1));
    const { values: slope } = (await gradientsOf(weights, texts, deletions)).gradients[name];
    const steepness = Math.hypot(...slope);
    const lossAt = async (step) => {
      const values = weights[name].values.map((value, at) => value + (step * slope[at]) / steepness);
      return (await gradientsOf({ ...weights, [name]: { ...weights[name], values } }, texts, deletions)).loss;
    };
    expect(((await lossAt(0.001)) - (await lossAt(-0.001))) / 0.002 / steepness).toBeCloseTo(1, 1);
  },
);

it('learns which word fell out, and where', async () => {
  const weights = await trainGapTagger(
    Array.from({ length: 640 }, (_, k) => gapExample(k % LENGTH)),
    { epochs: 4, peakRate: 3e-3 },
  );
  const { source, target } = gapExample(2);
  const { deletion } = await activate(weights, [await gapInputsOf(source, target)]);
  const best = deletion.indexOf(Math.max(...deletion));
  expect({ word: Math.floor(best / LENGTH), slot: best % LENGTH }).toEqual({ word: 2, slot: 2 });
  expect(logSumExp(deletion.subarray(0, LENGTH))).toBeLessThan(0);
});
