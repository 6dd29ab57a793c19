// Gathers the windows that callers ask for into batches of one length, and remembers the answers.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type EncoderNetwork, paddedLength } from './network.js';

/** What the network gives for one window. */
export type ReadWindow = (ids: readonly number[], signal?: AbortSignal) => Promise<Float32Array>;

/** Larger batches fall out of the processor's cache, and keep the event loop waiting. */
const BATCH_PIECES = 256;
/** About 1,400 sentences. */
const REMEMBERED_BYTES = 64_000_000;

interface Request {
  key: string;
  ids: readonly number[];
  callers: { signal?: AbortSignal; resolve(states: Float32Array): void; reject(reason: unknown): void }[];
}

export function batched(network: EncoderNetwork, rememberedBytes = REMEMBERED_BYTES): ReadWindow {
  const remembered = new LRUCache<string, Float32Array>({
    maxSize: rememberedBytes,
    sizeCalculation: (states) => states.byteLength,
  });
  const waiting = new Map<string, Request>();
  /** By padded length. */
  const queues = new Map<number, Request[]>();

  function isWanted({ key, callers }: Request): boolean {
    if (callers.some(({ signal }) => !signal?.aborted)) return true;
    waiting.delete(key);
    for (const { signal, reject } of callers) reject(signal?.reason);
    return false;
  }

  async function answer(batch: Request[]): Promise<void> {
    try {
      (await network(batch.map(({ ids }) => ids))).forEach((states, k) => {
        remembered.set(batch[k].key, states);
        for (const { resolve } of batch[k].callers) resolve(states);
      });
    } catch (error) {
      for (const { reject } of batch.flatMap(({ callers }) => callers)) reject(error);
    }
    for (const { key } of batch) waiting.delete(key);
  }

  async function drain(): Promise<void> {
    await nextTurn();
    for (const [length, queue] of queues) {
      const batch = queue.splice(0, Math.ceil(BATCH_PIECES / length)).filter(isWanted);
      if (batch.length > 0) await answer(batch);
      // To the back of the line, so that no length waits for ever.
      queues.delete(length);
      if (queue.length > 0) queues.set(length, queue);
    }
  }

  function enqueue(key: string, ids: readonly number[]): Request {
    const request: Request = { key, ids, callers: [] };
    if (queues.size === 0) void drain();
    const queue = queues.get(paddedLength(ids)) ?? [];
    queue.push(request);
    queues.set(paddedLength(ids), queue);
    waiting.set(key, request);
    return request;
  }

  return async (ids, signal) => {
    const key = ids.join();
    return (
      remembered.get(key) ??
      new Promise((resolve, reject) =>
        (waiting.get(key) ?? enqueue(key, ids)).callers.push({ signal, resolve, reject }),
      )
    );
  };
}
