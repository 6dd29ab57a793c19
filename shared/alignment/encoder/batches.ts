// Gathers the windows that callers ask for into batches of one length, and remembers the answers.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { EmbedOptions } from './embedding.js';
import type { EncoderNetwork } from './network.js';

/** What the network gives for one window. */
export type ReadWindow = (ids: readonly number[], options?: EmbedOptions) => Promise<Float32Array>;

/** Larger batches fall out of the processor's cache, and keep the event loop waiting. */
const BATCH_PIECES = 128;
/**
 * A translation is wanted again only while its row is edited, and a source for each language of a project. So they are
 * kept apart: about 700 recent sentences, and the sources of 2,000 sentences or 8,000 labels.
 */
const REMEMBERED_BYTES = { recent: 32_000_000, sources: 96_000_000 };

const statesCache = (maxSize: number): LRUCache<string, Float32Array> =>
  new LRUCache({ maxSize, sizeCalculation: (states) => states.byteLength });

interface Request {
  key: string;
  ids: readonly number[];
  callers: { signal?: AbortSignal; resolve(states: Float32Array): void; reject(reason: unknown): void }[];
}

export function batched(network: EncoderNetwork, recentBytes = REMEMBERED_BYTES.recent): ReadWindow {
  const [recent, sources] = [statesCache(recentBytes), statesCache(REMEMBERED_BYTES.sources)];
  const waiting = new Map<string, Request>();
  /** By length. */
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
        recent.set(batch[k].key, states);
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
      const batch = queue.splice(0, Math.ceil(BATCH_PIECES / (length + 2))).filter(isWanted);
      if (batch.length > 0) await answer(batch);
      // To the back of the line, so that no length waits for ever.
      queues.delete(length);
      if (queue.length > 0) queues.set(length, queue);
    }
  }

  function enqueue(key: string, ids: readonly number[]): Request {
    const request: Request = { key, ids, callers: [] };
    if (queues.size === 0) void drain();
    const queue = queues.get(ids.length) ?? [];
    queue.push(request);
    queues.set(ids.length, queue);
    waiting.set(key, request);
    return request;
  }

  return async (ids, { signal, isSource } = {}) => {
    const key = ids.join();
    const states =
      sources.get(key) ??
      recent.get(key) ??
      (await new Promise<Float32Array>((resolve, reject) =>
        (waiting.get(key) ?? enqueue(key, ids)).callers.push({ signal, resolve, reject }),
      ));
    if (isSource) sources.set(key, states);
    return states;
  };
}
