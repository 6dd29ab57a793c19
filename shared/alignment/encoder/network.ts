// Runs the graph on ONNX Runtime.
import { addRow } from '../../ml/vectors/vector.js';
import type { ReadWindow } from './batches.js';
import type { EncoderData } from './file.js';
import { optimised } from './optimise.js';
import { SPECIAL } from './pieces.js';
import { openSession, type Session } from './runtime.js';
import { encoderThreads } from './threads.js';

/** For each window of piece ids, its vectors. All the windows must be of one length, since none is padded. */
export type EncoderNetwork = (windows: readonly (readonly number[])[]) => Promise<Float32Array[]>;

/** A session's threads are fixed, so there is one for each number of them. */
function sessionOf(graph: Uint8Array): () => Promise<Session> {
  const sessions = new Map<number, Session>();
  return async () => {
    const threads = encoderThreads();
    const session = sessions.get(threads) ?? (await openSession(optimised(graph), threads));
    sessions.set(threads, session);
    return session;
  };
}

function lookUp({ dimensions, embeddings, positions }: EncoderData, ids: readonly number[], into: Float32Array): void {
  const { values, scales } = embeddings;
  for (let place = 0, at = 0; place < ids.length; place++) {
    const scale = scales[ids[place]];
    for (let k = ids[place] * dimensions, end = k + dimensions; k < end; k++, at++)
      into[at] = values[k] * scale + positions[at];
  }
}

/** Gives a vector for each piece, and for the two that open and close the window. */
export async function openNetwork(data: EncoderData): Promise<EncoderNetwork> {
  const session = sessionOf(data.graph);
  // A runtime that does not load must fail the opening, and not each row.
  await session();
  const { dimensions } = data;
  return async (windows) => {
    const length = windows[0].length + 2;
    const size = length * dimensions;
    const input = new Float32Array(windows.length * size);
    windows.forEach((ids, k) => {
      lookUp(data, [SPECIAL.start, ...ids, SPECIAL.end], input.subarray(k * size));
    });
    const states = await (await session())({ embeddings: [input, [windows.length, length, dimensions]] });
    return windows.map((_, k) => states.slice(k * size, (k + 1) * size));
  };
}

/** Carries on from the lower layers' vectors, and gives each window's mean, as the model was trained to. */
export function upperNetwork(graph: Uint8Array, dimensions: number, readLower: ReadWindow): EncoderNetwork {
  const session = sessionOf(graph);
  return async (windows) => {
    const length = windows[0].length + 2;
    const size = length * dimensions;
    const input = new Float32Array(windows.length * size);
    (await Promise.all(windows.map((ids) => readLower(ids)))).forEach((lower, k) => {
      input.set(lower, k * size);
    });
    const states = await (await session())({ embeddings: [input, [windows.length, length, dimensions]] });
    return windows.map((_, k) => {
      const mean = new Float32Array(dimensions);
      for (let place = 0; place < length; place++) addRow(mean, 1 / length, states, k * size + place * dimensions);
      return mean;
    });
  };
}
