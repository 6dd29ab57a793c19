// Runs the graph on ONNX Runtime.
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { addRow } from '../../ml/vectors/vector.js';
import type { ReadWindow } from './batches.js';
import type { EncoderData } from './file.js';
import { SPECIAL } from './pieces.js';
import { openSession, type Session } from './runtime.js';

/** For each window of piece ids, its vectors. All the windows must have one `paddedLength`. */
export type EncoderNetwork = (windows: readonly (readonly number[])[]) => Promise<Float32Array[]>;

/** The matrices are too small to keep more threads busy. */
const MOST_THREADS = 4;

/** It depends on the window alone, so a text gives the same bits in any batch. */
export const paddedLength = (ids: readonly number[]): number => Math.ceil((ids.length + 2) / 4) * 4;

function threads(): number {
  const asked = Number(process.env.LACUNA_ENCODER_THREADS);
  if (Number.isInteger(asked) && asked > 0) return Math.min(asked, availableParallelism());
  return isMainThread ? Math.min(MOST_THREADS, availableParallelism()) : 1;
}

function lookUp({ dimensions, embeddings, positions }: EncoderData, ids: readonly number[], into: Float32Array): void {
  const { values, scales } = embeddings;
  for (let place = 0, at = 0; at < into.length; place++) {
    const id = ids[place] ?? SPECIAL.padding;
    const scale = scales[id];
    for (let k = id * dimensions, end = k + dimensions; k < end; k++, at++)
      into[at] = values[k] * scale + positions[at];
  }
}

/** Gives a vector for each piece, and for the two that open and close the window. */
export async function openNetwork(data: EncoderData): Promise<EncoderNetwork> {
  const run = await openSession(data.graph, threads());
  const { dimensions } = data;
  return async (windows) => {
    const length = paddedLength(windows[0]);
    const size = length * dimensions;
    const input = new Float32Array(windows.length * size);
    windows.forEach((ids, k) => {
      lookUp(data, [SPECIAL.start, ...ids, SPECIAL.end], input.subarray(k * size, (k + 1) * size));
    });
    const states = await run({
      embeddings: [input, [windows.length, length, dimensions]],
      lengths: [Int32Array.from(windows, (ids) => ids.length + 2), [windows.length]],
    });
    return windows.map((ids, k) => states.slice(k * size, k * size + (ids.length + 2) * dimensions));
  };
}

/** Carries on from the lower layers' vectors, and gives each window's mean, as the model was trained to. */
export function upperNetwork(graph: Uint8Array, dimensions: number, readLower: ReadWindow): EncoderNetwork {
  let session: Session | undefined;
  return async (windows) => {
    session ??= await openSession(graph, threads());
    const length = paddedLength(windows[0]);
    const size = length * dimensions;
    // Padding is masked, but quantising a row of zeros would divide by zero.
    const input = new Float32Array(windows.length * size).fill(1);
    (await Promise.all(windows.map((ids) => readLower(ids)))).forEach((lower, k) => {
      input.set(lower, k * size);
    });
    const states = await session({
      embeddings: [input, [windows.length, length, dimensions]],
      lengths: [Int32Array.from(windows, (ids) => ids.length + 2), [windows.length]],
    });
    return windows.map((ids, k) => {
      const [mean, count] = [new Float32Array(dimensions), ids.length + 2];
      for (let place = 0; place < count; place++) addRow(mean, 1 / count, states, k * size + place * dimensions);
      return mean;
    });
  };
}
