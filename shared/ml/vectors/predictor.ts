// The network that CBOW (Mikolov and others 2013) and paragraph vectors (Le and Mikolov 2014) share: a word is
// predicted from the mean of its neighbours' vectors, against sampled noise words.
import { sigmoid } from '../boosted-trees.js';
import type { Random } from '../random.js';
import { addRow, addToRow, dot } from './vector.js';

/** Both from the paper. */
export const DIMENSIONS = 100;
const WINDOW = 5;
/** word2vec's defaults. */
const NOISE_WORDS = 5;
const NOISE_POWER = 0.75;
const NOISE_TABLE = 1 << 17;

export interface PredictorNetwork {
  /** The word vectors. */
  values: Float32Array;
  outputs: Float32Array;
  /** Word ids, each as often as it should be drawn as noise. */
  noise: Uint16Array;
}

export function createNetwork(counts: readonly number[], random: Random): PredictorNetwork {
  const shares = counts.map((count) => count ** NOISE_POWER);
  const total = shares.reduce((sum, share) => sum + share, 0);
  const noise = new Uint16Array(NOISE_TABLE);
  let filled = 0;
  shares.forEach((share, id) => {
    const end = filled + (share / total) * NOISE_TABLE;
    noise.fill(id, Math.round(filled), Math.round(end));
    filled = end;
  });
  const size = counts.length * DIMENSIONS;
  const values = Float32Array.from({ length: size }, () => (random() - 0.5) / DIMENSIONS);
  return { values, outputs: new Float32Array(size), noise };
}

function forEachNeighbour(ids: readonly number[], at: number, visit: (row: number) => void): void {
  const end = Math.min(ids.length, at + WINDOW + 1);
  for (let k = Math.max(0, at - WINDOW); k < end; k++) if (k !== at) visit(ids[k] * DIMENSIONS);
}

/** Sets `hidden` to the mean vector of the words around `at`. */
export function readContext(
  { values }: PredictorNetwork,
  ids: readonly number[],
  at: number,
  hidden: Float32Array,
): void {
  const neighbours = Math.min(at, WINDOW) + Math.min(ids.length - at - 1, WINDOW);
  hidden.fill(0);
  forEachNeighbour(ids, at, (row) => addRow(hidden, 1 / neighbours, values, row));
}

export function moveContext(
  { values }: PredictorNetwork,
  ids: readonly number[],
  at: number,
  step: Float32Array,
): void {
  forEachNeighbour(ids, at, (row) => addToRow(values, row, 1, step));
}

export interface TrainingPair {
  rate: number;
  random: Random;
  /** Inference leaves the network as it is. */
  frozen: boolean;
}

/** One step of gradient descent on predicting `word`. Sets `step` to how `hidden` should move. */
export function predict(
  network: PredictorNetwork,
  word: number,
  hidden: Float32Array,
  step: Float32Array,
  example: TrainingPair,
): void {
  const { outputs, noise } = network;
  step.fill(0);
  for (let draw = 0; draw <= NOISE_WORDS; draw++) {
    const id = draw === 0 ? word : noise[Math.floor(example.random() * noise.length)];
    if (draw > 0 && id === word) continue;
    const row = id * DIMENSIONS;
    const gradient = (Number(draw === 0) - sigmoid(dot(hidden, outputs, row))) * example.rate;
    addRow(step, gradient, outputs, row);
    if (!example.frozen) addToRow(outputs, row, gradient, hidden);
  }
}
