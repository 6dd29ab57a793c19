// A small network over the encoder's vectors. One branch asks whether a source word has a counterpart, another whether
// the translation has a gap at a slot, and the two meet to ask whether that word fell out of that slot.
import { type Matrix, multiply, stacked } from '../encoder/matrix.js';
import type { GapInputs } from './inputs.js';

export type GapWeights = Record<'wordIn' | 'wordOut' | 'slotIn' | 'slotOut' | 'pairIn' | 'pairOut', Matrix>;

/** A branch gives its own log-odds, then this many terms to add to a pair's, and as many to multiply by the other's. */
export const MEETING = 24;
export const PRODUCT_SCALE = 0.2;
/** Most words fell out of no slot. */
const PRIOR = -4;

export interface NetworkBranch {
  inputs: Matrix;
  hidden: Matrix;
  outputs: Matrix;
}

/** Every layer's values, with the texts' rows one under another. */
export interface Activations {
  words: NetworkBranch;
  slots: NetworkBranch;
  pairs: Omit<NetworkBranch, 'outputs'>;
  /** For each word and slot, the log-odds that it fell out there, against its not being lost. */
  deletion: Float32Array;
}

/** `Math.max` branches, and half of these values are negative, in no order that a processor could predict. */
const relu = (value: number): number => (value + Math.abs(value)) / 2;

function rectify({ values, columns }: Matrix): void {
  for (let at = 0; at < values.length; at++) values[at] = relu(values[at]);
  // The last unit is the next layer's bias.
  for (let at = columns - 1; at < values.length; at += columns) values[at] = 1;
}

async function branch(inputs: Matrix, first: Matrix, second: Matrix): Promise<NetworkBranch> {
  const hidden = await multiply(inputs, first);
  rectify(hidden);
  return { inputs, hidden, outputs: await multiply(hidden, second) };
}

/** Where one word's rows are in the activations. */
export interface WordRows {
  text: number;
  /** Its source token. */
  token: number;
  word: number;
  firstSlot: number;
  firstPair: number;
  slots: number;
}

export function rowsOfWords(texts: readonly GapInputs[]): WordRows[] {
  const rows: WordRows[] = [];
  let [firstSlot, firstPair] = [0, 0];
  texts.forEach(({ asked, slots: { rows: slots } }, text) => {
    for (const token of asked) {
      rows.push({ text, token, word: rows.length, firstSlot, firstPair, slots });
      firstPair += slots;
    }
    firstSlot += slots;
  });
  return rows;
}

/** Completes a pair's hidden units in `met`, from `p` on, and gives its log-odds. */
function scorePair(
  met: Float32Array,
  p: number,
  word: Float32Array,
  slots: Float32Array,
  s: number,
  votes: Float32Array,
): number {
  let sum = PRIOR;
  for (let k = 0; k < MEETING; k++) {
    met[p + k] = relu(met[p + k] + word[k] + slots[s + k]);
    sum += votes[k] * met[p + k] + PRODUCT_SCALE * word[MEETING + k] * slots[s + MEETING + k];
  }
  return sum;
}

/** Where the outputs of the two branches meet. */
export async function meet(
  weights: GapWeights,
  texts: readonly GapInputs[],
  words: Matrix,
  slots: Matrix,
): Promise<Pick<Activations, 'pairs' | 'deletion'>> {
  const inputs = stacked(texts.map((text) => text.pairs));
  const hidden = await multiply(inputs, weights.pairIn);
  const deletion = new Float32Array(inputs.rows);
  const width = words.columns;
  for (const rows of rowsOfWords(texts)) {
    const word = words.values.subarray(rows.word * width + 1);
    for (let slot = 0; slot < rows.slots; slot++) {
      const pair = rows.firstPair + slot;
      const s = (rows.firstSlot + slot) * width + 1;
      deletion[pair] = scorePair(hidden.values, pair * MEETING, word, slots.values, s, weights.pairOut.values);
    }
  }
  return { pairs: { inputs, hidden }, deletion };
}

/** For training, which needs every layer and changes the weights. */
export async function activate(weights: GapWeights, texts: readonly GapInputs[]): Promise<Activations> {
  const words = await branch(stacked(texts.map((text) => text.words)), weights.wordIn, weights.wordOut);
  const slots = await branch(stacked(texts.map((text) => text.slots)), weights.slotIn, weights.slotOut);
  return { words, slots, ...(await meet(weights, texts, words.outputs, slots.outputs)) };
}

export function logSumExp(values: Float32Array): number {
  let [peak, sum] = [Number.NEGATIVE_INFINITY, 0];
  for (let at = 0; at < values.length; at++) peak = Math.max(peak, values[at]);
  for (let at = 0; at < values.length; at++) sum += Math.exp(values[at] - peak);
  return peak + Math.log(sum);
}
