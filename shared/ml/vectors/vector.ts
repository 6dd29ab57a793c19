export const VECTOR_NAMES = ['tfidf', 'lsi', 'cbow', 'seg-sen'] as const;

/** Of unit length, or all zeros for a text with no known word. A sparse vector names its axes, in rising order. */
export interface Vector {
  values: Float32Array;
  axes?: Uint32Array;
}

/** A sentence as the terms of each of its clauses. */
export type Clauses = readonly (readonly string[])[];

interface SentenceVectors {
  whole(): Vector;
  clause(ordinal: number): Vector;
}

export type Embed = (sentence: Clauses) => SentenceVectors;

/** What the index knows that vectors depend on. */
export interface Weighting {
  idf(term: string): number;
  tfidfFloor: number;
  alpha: number;
}

/** The distance between opposite vectors. A zero vector is this far from everything. */
export const MAX_DISTANCE = 2;

/** Scales in place. */
export function normalised(values: Float32Array): Float32Array {
  const length = Math.sqrt(dot(values, values, 0));
  if (length > 0) for (let k = 0; k < values.length; k++) values[k] /= length;
  return values;
}

/** The dot product of `vector` with the row of `matrix` that starts at `at`. */
export function dot(vector: Float32Array, matrix: Float32Array, at = 0): number {
  let sum = 0;
  for (let k = 0; k < vector.length; k++) sum += vector[k] * matrix[at + k];
  return sum;
}

/** Adds `scale` times the row of `matrix` that starts at `at` to `vector`. */
export function addRow(vector: Float32Array, scale: number, matrix: Float32Array, at: number): void {
  for (let k = 0; k < vector.length; k++) vector[k] += scale * matrix[at + k];
}

/** Adds `scale` times `vector` to the row of `matrix` that starts at `at`. */
export function addToRow(matrix: Float32Array, at: number, scale: number, vector: Float32Array): void {
  for (let k = 0; k < vector.length; k++) matrix[at + k] += scale * vector[k];
}

function cosine(a: Vector, b: Vector): number {
  if (!a.axes || !b.axes) return dot(a.values, b.values, 0);
  let sum = 0;
  for (let i = 0, j = 0; i < a.axes.length && j < b.axes.length; ) {
    if (a.axes[i] < b.axes[j]) i++;
    else if (a.axes[i] > b.axes[j]) j++;
    else sum += a.values[i++] * b.values[j++];
  }
  return sum;
}

export const isZero = ({ values }: Vector): boolean => values.every((value) => value === 0);

/** Euclidean, from 0 to 2. */
export function distance(a: Vector, b: Vector): number {
  const similarity = cosine(a, b);
  if (similarity === 0 && (isZero(a) || isZero(b))) return MAX_DISTANCE;
  return Math.sqrt(Math.max(0, 2 - 2 * similarity));
}

/** For vectors that ignore word order and context. */
export const embedAsBag =
  (vectorOf: (terms: readonly string[]) => Vector): Embed =>
  (sentence) => ({ whole: () => vectorOf(sentence.flat()), clause: (ordinal) => vectorOf(sentence[ordinal]) });
