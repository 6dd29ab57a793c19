import { StringTable, type StringTableData } from '../../base/models/string-table.js';
import { memoise } from '../../base/text/memoise.js';
import type { LanguageModelData } from '../lm/backoff-model.js';

/** For each key, how often it was written as each of its values. The commonest comes first. */
export interface CountTableData {
  keys: StringTableData;
  values: StringTableData;
  /** Where each key's rows start. */
  starts: Uint32Array;
  valueIds: Uint16Array;
  counts: Uint16Array;
}

export type Count = [value: string, count: number];

/** How the characters of one script are spelled in Latin letters, learned from names. */
export interface SpellingModelData {
  /** The most letters that one character is spelled with. */
  longestChunk: number;
  chunksByCharacter: CountTableData;
  chunksBySound: CountTableData;
  charactersByChunk: CountTableData;
  letterBigrams: Float32Array;
  /** Over pairs of a character and its chunk (Bisani and Ney's joint-sequence model). */
  sequences: LanguageModelData;
}

const MAX_COUNT = 0xffff;

export function countTable(pairs: Iterable<readonly [key: string, value: string]>): CountTableData {
  const byKey = new Map<string, Map<string, number>>();
  for (const [key, value] of pairs) {
    const counts = byKey.get(key) ?? new Map<string, number>();
    byKey.set(key, counts.set(value, (counts.get(value) ?? 0) + 1));
  }
  const starts = [0];
  const rows = [...byKey.values()].flatMap((counts) => {
    starts.push(starts[starts.length - 1] + counts.size);
    return [...counts].sort((a, b) => b[1] - a[1]);
  });
  const values = StringTable.of([...new Set(rows.map(([value]) => value))]);
  return {
    keys: StringTable.of([...byKey.keys()]).data,
    values: values.data,
    starts: Uint32Array.from(starts),
    valueIds: Uint16Array.from(rows, ([value]) => values.id(value)),
    counts: Uint16Array.from(rows, ([, count]) => Math.min(count, MAX_COUNT)),
  };
}

export function countReader(data: CountTableData): (key: string) => Count[] {
  const [keys, values] = [new StringTable(data.keys), new StringTable(data.values)];
  return memoise((key) => {
    const id = keys.id(key);
    if (id < 0) return [];
    const start = data.starts[id];
    const ids = data.valueIds.subarray(start, data.starts[id + 1]);
    return Array.from(ids, (valueId, i): Count => [values.text(valueId), data.counts[start + i]]);
  });
}

/** A word of the sequence model. */
export const graphone = (character: string, chunk: string): string => character + chunk;
