// Runs the graph on ONNX Runtime.
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import type { EncoderData } from './file.js';
import { SPECIAL } from './pieces.js';
import { openSession } from './runtime.js';

/** For each window of piece ids, a vector for each piece. All the windows must have one `paddedLength`. */
export type Network = (windows: readonly (readonly number[])[]) => Promise<Float32Array[]>;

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

export async function openNetwork(data: EncoderData): Promise<Network> {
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
    return windows.map((ids, k) => states.slice(k * size + dimensions, k * size + (ids.length + 1) * dimensions));
  };
}
