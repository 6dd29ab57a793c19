// What the gap tagger reads of a source and its translation. The constants bring each input to about unit size.
import { addToRow } from '../../ml/vectors/vector.js';
import { type Matrix, multiply, zeros } from '../encoder/matrix.js';
import { type SoftLinks, softLinksOf } from './soft-links.js';

export interface EncodedText {
  /** A unit vector for each token. */
  vectors: Matrix;
  isContent: readonly boolean[];
}

/** The last column of each matrix is 1, which gives the next layer its bias. */
export interface GapInputs {
  /** The source's content words. */
  asked: number[];
  /** For each of them: its vector, how that differs from its matches', and how it and its neighbours are linked. */
  words: Matrix;
  /** For each slot of the translation, the vectors on either side. */
  slots: Matrix;
  /** For each word and then each slot, how the tokens round the one are linked to those round the other. */
  pairs: Matrix;
}

const VECTOR_SCALE = 10;
const NEIGHBOURS = [-3, -2, -1, 1, 2, 3];
/** Two target tokens on each side of a slot. */
const SIDE = 2;
const LINK_FEATURES = 14;

export const widthsFor = (dimensions: number): Record<'words' | 'slots' | 'pairs', number> => ({
  words: 2 * dimensions + LINK_FEATURES + 1,
  slots: 2 * dimensions + 1,
  pairs: (NEIGHBOURS.length + 2) * 2 * SIDE + 1,
});

const rowOf = ({ values, columns }: Matrix, row: number): Float32Array =>
  values.subarray(row * columns, (row + 1) * columns);

function copyVectors(into: Float32Array, own: Float32Array, match: Float32Array): void {
  const dimensions = own.length;
  for (let d = 0; d < dimensions; d++) {
    const value = own[d];
    into[d] = VECTOR_SCALE * value;
    into[dimensions + d] = VECTOR_SCALE * (value - match[d]);
  }
}

async function wordRows(source: Matrix, target: EncodedText, soft: SoftLinks, asked: number[]): Promise<Matrix> {
  const { columns: dimensions } = source;
  const { closest, behind, linked, claimed } = soft;
  const matches = await multiply(soft.shares, target.vectors);
  const usual = asked.reduce((sum, i) => sum + closest[i], 0) / asked.length;
  const linkage = (i: number): number[] =>
    i >= 0 && i < closest.length ? [10 * closest[i] - 6, 20 * behind[i], 4 * linked[i]] : [0, 0, 0];
  const words = zeros(asked.length, widthsFor(dimensions).words);
  asked.forEach((i, k) => {
    const [row, shares, links] = [rowOf(words, k), rowOf(soft.shares, i), rowOf(soft.links, i)];
    copyVectors(row, rowOf(source, i), rowOf(matches, i));
    let [strongest, largest, inContent] = [0, 0, 0];
    for (let j = 0; j < links.length; j++) {
      strongest = Math.max(strongest, links[j]);
      largest = Math.max(largest, shares[j]);
      if (target.isContent[j]) inContent += shares[j];
    }
    const features = [4 * strongest, 2 * largest, 2 * inContent, 2 * Math.min(3, claimed[i]), 10 * usual - 6];
    row.set([...linkage(i - 1), ...linkage(i), ...linkage(i + 1), ...features, 1], 2 * dimensions);
  });
  return words;
}

function slotRows({ values, rows, columns: dimensions }: Matrix): Matrix {
  const slots = zeros(rows + 1, widthsFor(dimensions).slots);
  const scaled = new Float32Array((rows + 2) * dimensions);
  addToRow(scaled, dimensions, VECTOR_SCALE, values);
  for (let slot = 0; slot <= rows; slot++) {
    slots.values.set(scaled.subarray(slot * dimensions, (slot + 2) * dimensions), slot * slots.columns);
    slots.values[(slot + 1) * slots.columns - 1] = 1;
  }
  return slots;
}

/** Gives each slot's row, from `at` on, the values of `line` at the target tokens round that slot. */
function spreadOverSlots({ values, columns }: Matrix, at: number, line: Float32Array): void {
  for (let j = 0; j < line.length; j++) {
    const value = 2 * line[j];
    const last = Math.min(j + SIDE, line.length);
    for (let slot = Math.max(0, j - SIDE + 1); slot <= last; slot++)
      values[at + slot * columns + j - slot + SIDE] = value;
  }
}

function pairRows({ cosines, links, taken }: SoftLinks, asked: number[]): Matrix {
  const slots = links.columns + 1;
  const pairs = zeros(asked.length * slots, widthsFor(0).pairs);
  const { values, columns } = pairs;
  asked.forEach((i, word) => {
    const neighbours = NEIGHBOURS.map((step) => rowOf(links, i + step < 0 ? links.rows : i + step));
    [...neighbours, rowOf(cosines, i), taken].forEach((line, k) => {
      spreadOverSlots(pairs, word * slots * columns + 2 * SIDE * k, line);
    });
  });
  for (let at = columns - 1; at < values.length; at += columns) values[at] = 1;
  return pairs;
}

export async function gapInputsOf(source: EncodedText, target: EncodedText): Promise<GapInputs> {
  const soft = await softLinksOf(source.vectors, target.vectors);
  const asked = source.isContent.flatMap((isContent, i) => (isContent ? i : []));
  const words = await wordRows(source.vectors, target, soft, asked);
  return { asked, words, slots: slotRows(target.vectors), pairs: pairRows(soft, asked) };
}
