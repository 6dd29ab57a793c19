import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/** Remembers slow look-ups. A cache never fails: when it is down, it misses. */
export interface Cache {
  /** Holds only the keys that were found. */
  getMany(keys: readonly string[]): Promise<Map<string, string>>;
  setMany(entries: ReadonlyMap<string, string>): Promise<void>;
}

/** `inputs` must hold everything that the value depends on: texts, versions and options. */
export const cacheKey = (...inputs: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(inputs)).digest('base64url');

const KEPT_CHARACTERS = 16_000_000;

export function memoryCache(): Cache {
  const values = new LRUCache<string, string>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (value, key) => key.length + value.length,
  });
  return {
    getMany: async (keys) => new Map(keys.flatMap((key) => (values.has(key) ? [[key, values.get(key) ?? '']] : []))),
    setMany: async (entries) => {
      for (const [key, value] of entries) values.set(key, value);
    },
  };
}
