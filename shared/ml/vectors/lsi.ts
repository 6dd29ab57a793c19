// Latent semantic indexing by randomised SVD (Halko, Martinsson and Tropp 2011): only a small dense core is
// decomposed, since a full SVD of the term-sentence matrix would take hours.
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { seededRandom } from '../random.js';
import { heaviestWords } from './tfidf.js';
import { addRow, addToRow, type Clauses, normalised, type Weighting } from './vector.js';
import { vocabularyOf, type WordVectors } from './word-vectors.js';

const TOPICS = 20;
/** The topics, oversampled. */
const WIDTH = 32;
const POWER_ITERATIONS = 5;
const NEGLIGIBLE = 1e-9;

/** One sentence's column of the term-sentence matrix A. */
interface Column {
  rows: number[];
  values: Float32Array;
}

/** A Aᵀ times a basis that has WIDTH values for each word. */
function spread(columns: readonly Column[], basis: Float32Array): Float32Array {
  const product = new Float32Array(basis.length);
  const projection = new Float32Array(WIDTH);
  for (const { rows, values } of columns) {
    projection.fill(0);
    for (let k = 0; k < rows.length; k++) addRow(projection, values[k], basis, rows[k] * WIDTH);
    for (let k = 0; k < rows.length; k++) addToRow(product, rows[k] * WIDTH, values[k], projection);
  }
  return product;
}

/** The eigenvectors of the symmetric core leftᵀ right, largest eigenvalue first. */
function decomposeCore(left: Float32Array, right: Float32Array): { value: number; vector: number[] }[] {
  const core = new Float64Array(WIDTH * WIDTH);
  for (let at = 0; at < left.length; at += WIDTH) {
    for (let i = 0; i < WIDTH; i++) for (let j = 0; j < WIDTH; j++) core[i * WIDTH + j] += left[at + i] * right[at + j];
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(Matrix.from1DArray(WIDTH, WIDTH, core), {
    assumeSymmetric: true,
  });
  return realEigenvalues
    .map((value, k) => ({ value, vector: eigenvectorMatrix.getColumn(k) }))
    .sort((a, b) => b.value - a.value);
}

/** Each word's row, expressed on new axes. */
function rotated(basis: Float32Array, axes: readonly number[][]): Float32Array {
  const result = new Float32Array((basis.length / WIDTH) * axes.length);
  let next = 0;
  for (let at = 0; at < basis.length; at += WIDTH) {
    for (const axis of axes) {
      let sum = 0;
      for (let k = 0; k < WIDTH; k++) sum += basis[at + k] * axis[k];
      result[next++] = sum;
    }
  }
  return result;
}

/** Directions that a tiny corpus does not span become zero. */
function orthonormal(basis: Float32Array): Float32Array {
  const pairs = decomposeCore(basis, basis);
  const scaleOf = (value: number): number => (value > pairs[0].value * NEGLIGIBLE ? value ** -0.5 : 0);
  return rotated(
    basis,
    pairs.map(({ value, vector }) => vector.map((part) => part * scaleOf(value))),
  );
}

/** Each word's coordinates on the leading left singular vectors of the sample's TF-IDF matrix. */
export function trainLsi(sample: readonly Clauses[], weighting: Weighting): WordVectors {
  const { words } = vocabularyOf(sample);
  const columns = sample.map((sentence): Column => {
    const cells = heaviestWords(sentence.flat(), weighting).filter(([term]) => words.id(term) >= 0);
    return {
      rows: cells.map(([term]) => words.id(term)),
      values: normalised(new Float32Array(cells.map(([, weight]) => weight))),
    };
  });
  const random = seededRandom(1);
  let basis: Float32Array = Float32Array.from({ length: words.size * WIDTH }, () => random() - 0.5);
  for (let round = 0; round < POWER_ITERATIONS; round++) basis = orthonormal(spread(columns, basis));
  const topics = decomposeCore(basis, spread(columns, basis)).slice(0, TOPICS);
  const axes = topics.map(({ vector }) => vector);
  return { words: words.data, dimensions: TOPICS, values: rotated(basis, axes) };
}
