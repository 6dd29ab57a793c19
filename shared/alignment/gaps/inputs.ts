// What the gap tagger reads of a source and its translation. The constants bring each input to about unit size.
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

async function wordRows(source: Matrix, target: EncodedText, soft: SoftLinks, asked: number[]): Promise<Matrix> {
  const { columns: dimensions } = source;
  const { closest, behind, linked, claimed } = soft;
  const matches = await multiply(soft.shares, target.vectors);
  const usual = asked.reduce((sum, i) => sum + closest[i], 0) / asked.length;
  const linkage = (i: number): number[] =>
    i in closest ? [10 * closest[i] - 6, 20 * behind[i], 4 * linked[i]] : [0, 0, 0];
  const words = zeros(asked.length, widthsFor(dimensions).words);
  asked.forEach((i, k) => {
    const [row, own, match, shares] = [rowOf(words, k), rowOf(source, i), rowOf(matches, i), rowOf(soft.shares, i)];
    for (let d = 0; d < dimensions; d++) {
      row[d] = VECTOR_SCALE * own[d];
      row[dimensions + d] = VECTOR_SCALE * (own[d] - match[d]);
    }
    let [strongest, largest, inContent] = [0, 0, 0];
    rowOf(soft.links, i).forEach((link, j) => {
      strongest = Math.max(strongest, link);
      largest = Math.max(largest, shares[j]);
      if (target.isContent[j]) inContent += shares[j];
    });
    const features = [4 * strongest, 2 * largest, 2 * inContent, 2 * Math.min(3, claimed[i]), 10 * usual - 6];
    row.set([...linkage(i - 1), ...linkage(i), ...linkage(i + 1), ...features, 1], 2 * dimensions);
  });
  return words;
}

function slotRows({ values, rows, columns: dimensions }: Matrix): Matrix {
  const slots = zeros(rows + 1, widthsFor(dimensions).slots);
  for (let slot = 0, at = 0; slot <= rows; slot++, at += slots.columns) {
    const first = (slot - 1) * dimensions;
    const end = Math.min(2 * dimensions, values.length - first);
    for (let d = slot === 0 ? dimensions : 0; d < end; d++) slots.values[at + d] = VECTOR_SCALE * values[first + d];
    slots.values[at + 2 * dimensions] = 1;
  }
  return slots;
}

function pairRows({ cosines, links, taken }: SoftLinks, asked: number[]): Matrix {
  const slots = links.columns + 1;
  const pairs = zeros(asked.length * slots, widthsFor(0).pairs);
  const { values, columns } = pairs;
  asked.forEach((i, word) => {
    const lines = [...NEIGHBOURS.map((step) => (i + step < 0 ? [] : rowOf(links, i + step))), rowOf(cosines, i), taken];
    lines.forEach((line, k) => {
      for (let j = 0; j < line.length; j++) {
        for (let slot = Math.max(0, j - SIDE + 1); slot <= j + SIDE && slot < slots; slot++)
          values[(word * slots + slot) * columns + 2 * SIDE * k + j - slot + SIDE] = 2 * line[j];
      }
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
