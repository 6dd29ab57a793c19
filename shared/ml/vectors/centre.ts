// Dense vectors share one direction, that of the commonest words, which makes any two texts look near.
import { addRow, type Clauses, type Embed, isZero, normalised, type Vector } from './vector.js';

/** The mean of fewer would stand for those few sentences, not for the language. */
const LEAST_SENTENCES = 100;
export const CENTRE_WORDS = 10_000;

/** The sample's mean vector. Undefined for sparse vectors, which have no shared direction. */
export function centreOf(embed: Embed, sample: readonly Clauses[]): Float32Array | undefined {
  if (sample.length < LEAST_SENTENCES || embed(sample[0]).whole().axes) return undefined;
  const vectors = sample.map((sentence) => embed(sentence).whole().values);
  const centre = new Float32Array(vectors[0].length);
  for (const values of vectors) addRow(centre, 1 / vectors.length, values, 0);
  return centre;
}

/** Changes the vector in place. */
export function centred(vector: Vector, centre: Float32Array | undefined): Vector {
  if (!centre || isZero(vector)) return vector;
  addRow(vector.values, -1, centre, 0);
  normalised(vector.values);
  return vector;
}
