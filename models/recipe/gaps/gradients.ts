// Backpropagation through shared/alignment/gaps/network.ts.
import { type Matrix, multiply, zeros } from '../../../shared/alignment/encoder/matrix.js';
import type { GapInputs } from '../../../shared/alignment/gaps/inputs.js';
import {
  activate,
  type GapWeights,
  logSumExp,
  MEETING,
  type NetworkBranch,
  PRODUCT_SCALE,
  rowsOfWords,
} from '../../../shared/alignment/gaps/network.js';
import { sigmoid } from '../../../shared/ml/boosted-trees.js';

export interface Deletion {
  /** The source tokens that lost their translation. */
  words: number[];
  slot: number;
}

/** A unit that was off passes no error back, and nor does the last, which is the bias. */
function throughUnits({ values, columns }: Matrix, hidden: Float32Array): void {
  for (let at = 0; at < values.length; at++) values[at] *= +(hidden[at] > 0);
  for (let at = columns - 1; at < values.length; at += columns) values[at] = 0;
}

async function throughBranch({ inputs, hidden }: NetworkBranch, errors: Matrix, second: Matrix): Promise<Matrix[]> {
  const inner = await multiply(errors, second, 'right');
  throughUnits(inner, hidden.values);
  return [await multiply(inputs, inner, 'left'), await multiply(hidden, errors, 'left')];
}

/** A layer's values, and the loss's gradient by each. */
interface Layer {
  values: Float32Array;
  errors: Float32Array;
}

const layerOf = ({ values }: Matrix, errors: Matrix): Layer => ({ values, errors: errors.values });

/** `w`, `s` and `p` are where the pair's terms start in the words', slots' and pairs' layers. */
function throughPair(layers: readonly Layer[], w: number, s: number, p: number, error: number): void {
  const { values: ofWords, errors: toWords } = layers[0];
  const { values: ofSlots, errors: toSlots } = layers[1];
  const { values: met, errors: toMet } = layers[2];
  const { values: votes, errors: toVotes } = layers[3];
  for (let k = 0; k < MEETING; k++) {
    const inner = +(met[p + k] > 0) * error * votes[k];
    toVotes[k] += error * met[p + k];
    toMet[p + k] = inner;
    toWords[w + k] += inner;
    toSlots[s + k] += inner;
    toWords[w + MEETING + k] += error * PRODUCT_SCALE * ofSlots[s + MEETING + k];
    toSlots[s + MEETING + k] += error * PRODUCT_SCALE * ofWords[w + MEETING + k];
  }
}

const crossEntropy = (logOdds: number, label: number): number => Math.log1p(Math.exp(label ? -logOdds : logOdds));

/**
 * The loss is the sum of three mean cross-entropies: of lost words, of gaps, and of the slot that a word fell from.
 * A word and slot whose probability is wrong by less than `negligible` are passed over.
 */
export async function gradientsOf(
  weights: GapWeights,
  texts: readonly GapInputs[],
  deletions: readonly Deletion[][],
  negligible = 0,
): Promise<{ loss: number; gradients: GapWeights }> {
  const { words, slots, pairs, deletion: deletionScores } = await activate(weights, texts);
  const outputs = [words.outputs, slots.outputs, pairs.hidden, weights.pairOut];
  const errors = outputs.map(({ rows, columns }) => zeros(rows, columns));
  const layers = outputs.map((output, k) => layerOf(output, errors[k]));
  const [{ values: ofWords, errors: toWords }, { values: ofSlots, errors: toSlots }] = layers;
  const { rows: wordCount, columns: width } = words.outputs;
  let loss = 0;

  texts
    .flatMap((text, k) =>
      Array.from({ length: text.slots.rows }, (_, at) => +deletions[k].some(({ slot }) => slot === at)),
    )
    .forEach((isGap, row, all) => {
      toSlots[row * width] = (sigmoid(ofSlots[row * width]) - isGap) / all.length;
      loss += crossEntropy(ofSlots[row * width], isGap) / all.length;
    });

  for (const rows of rowsOfWords(texts)) {
    const deletion = deletions[rows.text].find((one) => one.words.includes(rows.token));
    const own = deletionScores.subarray(rows.firstPair, rows.firstPair + rows.slots);
    const total = crossEntropy(logSumExp(own), 0);
    const w = rows.word * width + 1;
    toWords[w - 1] = (sigmoid(ofWords[w - 1]) - +Boolean(deletion)) / wordCount;
    loss +=
      (crossEntropy(ofWords[w - 1], +Boolean(deletion)) + total - (deletion ? own[deletion.slot] : 0)) / wordCount;
    for (let slot = 0; slot < rows.slots; slot++) {
      const error = Math.exp(own[slot] - total) - +(slot === deletion?.slot);
      if (Math.abs(error) < negligible) continue;
      const s = (rows.firstSlot + slot) * width + 1;
      throughPair(layers, w, s, (rows.firstPair + slot) * MEETING, error / wordCount);
    }
  }

  const [wordIn, wordOut] = await throughBranch(words, errors[0], weights.wordOut);
  const [slotIn, slotOut] = await throughBranch(slots, errors[1], weights.slotOut);
  const pairIn = await multiply(pairs.inputs, errors[2], 'left');
  return { loss, gradients: { wordIn, wordOut, slotIn, slotOut, pairIn, pairOut: errors[3] } };
}
