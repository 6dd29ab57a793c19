// What an index remembers of each line, paragraph or translation unit that went into it.

import { hash } from 'node:crypto';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { firstPassing } from '../../base/text/bisect.js';
import { hashText } from '../../base/text/hash.js';
import { List } from './list.js';
import { sourceKey } from './source-key.js';

export interface Entry {
  text: string;
  /** A file or a web address. */
  origin: string;
  /** The line, paragraph or pair within its origin, counted from 1. */
  position?: number;
  /** What a bilingual memory says that `text` translates. */
  source?: string;
}

interface TextsData {
  bytes: Uint8Array;
  ends: Uint32Array;
}

export interface EntriesData {
  texts: TextsData;
  origins: string[];
  originOf: Uint32Array;
  positions: Uint32Array;
  /** Empty for an entry that has none. */
  sources: TextsData;
  /** Release 0.1.0 stored another table, by the exact source. Its indexes get this one when it is first needed. */
  bySourceKey?: SourceTable;
}

/** The entries that have a source, in the order of the hashes of their `sourceKey`. */
interface SourceTable {
  ids: Uint32Array;
  hashes: Uint32Array;
}

export const collapseSpace = (text: string): string => text.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' ').trim();

class TextsWriter {
  private bytes = Buffer.alloc(4096);
  private size = 0;
  private readonly ends = new List();

  add(text: string): void {
    const needed = this.size + Buffer.byteLength(text);
    if (needed > LIMITS.indexTextBytes) {
      throw new LimitError(`The corpus is larger than the limit of ${LIMITS.indexTextBytes / 1e6} MB. Split it.`);
    }
    if (needed > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * needed);
    this.size += this.bytes.write(text, this.size);
    this.ends.push(this.size);
  }

  finish(): TextsData {
    return { bytes: this.bytes.subarray(0, this.size), ends: this.ends.view() };
  }
}

const textAt = ({ bytes, ends }: TextsData, id: number): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('utf8', ends[id - 1] ?? 0, ends[id]);

function sourceTableOf(sources: TextsData): SourceTable {
  const sourced: [hash: number, id: number][] = [];
  sources.ends.forEach((end, id) => {
    if (end > (sources.ends[id - 1] ?? 0)) sourced.push([hashText(sourceKey(textAt(sources, id))), id]);
  });
  sourced.sort((a, b) => a[0] - b[0]);
  return { ids: Uint32Array.from(sourced, ([, id]) => id), hashes: Uint32Array.from(sourced, ([key]) => key) };
}

/** Takes entries one at a time and holds them compactly, each text once. */
export class EntriesWriter {
  readonly tally = { added: 0, duplicates: 0, tooLong: 0 };
  private readonly texts = new TextsWriter();
  private readonly sources = new TextsWriter();
  private readonly origins = new Map<string, number>();
  private readonly originOf = new List();
  private readonly positions = new List();
  private readonly seen = new Set<string>();

  add(entry: Entry): void {
    const [text, source] = [collapseSpace(entry.text), collapseSpace(entry.source ?? '').normalize()];
    if (!text) return;
    if (Math.max(text.length, source.length) > LIMITS.segmentCharacters) this.tally.tooLong++;
    else if (this.seen.size === this.seen.add(hash('sha1', `${source}\n${text.normalize()}`, 'base64')).size) {
      this.tally.duplicates++;
    } else this.append(entry, text, source);
  }

  private append({ origin, position = 0 }: Entry, text: string, source: string): void {
    if (this.tally.added++ === LIMITS.indexEntries) {
      throw new LimitError(`The corpus has more than the limit of ${LIMITS.indexEntries} lines. Split it.`);
    }
    if (!this.origins.has(origin)) this.origins.set(origin, this.origins.size);
    this.originOf.push(this.origins.get(origin) as number);
    this.positions.push(position);
    this.texts.add(text);
    this.sources.add(source);
  }

  finish(): EntriesData {
    const sources = this.sources.finish();
    return {
      texts: this.texts.finish(),
      origins: [...this.origins.keys()],
      originOf: this.originOf.view(),
      positions: this.positions.view(),
      sources,
      bySourceKey: sourceTableOf(sources),
    };
  }
}

export const countOf = (data: EntriesData): number => data.originOf.length;

export function entryAt(data: EntriesData, id: number): Entry {
  return {
    text: textAt(data.texts, id),
    origin: data.origins[data.originOf[id]],
    position: data.positions[id] || undefined,
    source: textAt(data.sources, id) || undefined,
  };
}

/** The entries whose source has the same `sourceKey`: those with exactly this source first, and then the latest. */
export function entriesWithSource(data: EntriesData, source: string): Entry[] {
  const key = sourceKey(source);
  const wanted = hashText(key);
  data.bySourceKey ??= sourceTableOf(data.sources);
  const { ids, hashes } = data.bySourceKey;
  const [first, end] = [wanted, wanted + 1].map((least) => firstPassing(hashes.length, (at) => hashes[at] >= least));
  const exact = collapseSpace(source).normalize();
  return Array.from(ids.subarray(first, end), (id) => entryAt(data, id))
    .filter((entry) => sourceKey(entry.source ?? '') === key)
    .reverse()
    .sort((a, b) => +(b.source === exact) - +(a.source === exact));
}

export function* allEntries(data: EntriesData): Generator<Entry> {
  for (let id = 0; id < countOf(data); id++) yield entryAt(data, id);
}

/** Of two equal entries, the first keeps its origin. */
export function joinEntries(...parts: EntriesData[]): EntriesData {
  const writer = new EntriesWriter();
  for (const part of parts) for (const entry of allEntries(part)) writer.add(entry);
  return writer.finish();
}
