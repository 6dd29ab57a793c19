// How the tokens of two texts share themselves among each other, by the encoder's vectors alone.
import { type Matrix, multiply, zeros } from '../encoder/matrix.js';

const TEMPERATURE = 0.05;

export interface SoftLinks {
  /** These three have a row for each source token and a column for each target token. */
  cosines: Matrix;
  /** Each row sums to 1. */
  shares: Matrix;
  /** High only where both tokens prefer each other. */
  links: Matrix;
  /** By source token: its closest cosine, how far a rival is closer to the same tokens, and how much links to it. */
  closest: Float32Array;
  behind: Float32Array;
  linked: Float32Array;
  /** By source token: the target tokens' own shares in it. */
  claimed: Float32Array;
  /** By target token. */
  taken: Float32Array;
}

export async function softLinksOf(source: Matrix, target: Matrix): Promise<SoftLinks> {
  const cosines = await multiply(source, target, 'right');
  const { rows, columns, values } = cosines;
  const [shares, links] = [zeros(rows, columns), zeros(rows, columns)];
  const [closest, behind, linked, claimed, rowSums] = Array.from({ length: 5 }, () => new Float32Array(rows));
  const [taken, columnBest, columnSums] = Array.from({ length: 3 }, () => new Float32Array(columns));
  const odds = shares.values;
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, at++) {
      odds[at] = Math.exp(values[at] / TEMPERATURE);
      rowSums[i] += odds[at];
      columnSums[j] += odds[at];
      if (values[at] > closest[i]) closest[i] = values[at];
      if (values[at] > columnBest[j]) columnBest[j] = values[at];
    }
  }
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, at++) {
      const share = odds[at] / rowSums[i];
      const back = odds[at] / columnSums[j];
      shares.values[at] = share;
      links.values[at] = Math.sqrt(share * back);
      behind[i] += share * (columnBest[j] - closest[i]);
      claimed[i] += back;
      linked[i] += links.values[at];
      taken[j] += links.values[at];
    }
  }
  return { cosines, shares, links, closest, behind, linked, claimed, taken };
}
