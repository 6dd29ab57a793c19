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

async function branch(inputs: Matrix, first: Matrix, second: Matrix): Promise<NetworkBranch> {
  const hidden = await multiply(inputs, first);
  const { values, columns } = hidden;
  for (let at = 0; at < values.length; at++) values[at] = Math.max(0, values[at]);
  // The last unit is the next layer's bias.
  for (let at = columns - 1; at < values.length; at += columns) values[at] = 1;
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
  const [ofWords, ofSlots, met, votes] = [words, slots, hidden, weights.pairOut].map((m) => m.values);
  const width = words.columns;
  for (const rows of rowsOfWords(texts)) {
    const w = rows.word * width + 1;
    for (let slot = 0; slot < rows.slots; slot++) {
      const s = (rows.firstSlot + slot) * width + 1;
      const p = (rows.firstPair + slot) * MEETING;
      let sum = PRIOR;
      for (let k = 0; k < MEETING; k++) {
        met[p + k] = Math.max(0, met[p + k] + ofWords[w + k] + ofSlots[s + k]);
        sum += votes[k] * met[p + k] + PRODUCT_SCALE * ofWords[w + MEETING + k] * ofSlots[s + MEETING + k];
      }
      deletion[rows.firstPair + slot] = sum;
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
  const peak = values.reduce((a, b) => Math.max(a, b));
  return peak + Math.log(values.reduce((sum, value) => sum + Math.exp(value - peak), 0));
}
