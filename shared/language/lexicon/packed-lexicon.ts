import { StringTable } from '../../base/models/string-table.js';
import { TAGS } from '../language.js';
import type { BloomFilter } from './bloom-filter.js';
import type { Lexicon, LexiconTranslation, LinkVisitor } from './lexicon.js';
import { type LexiconData, ORIGINS, RecordReader } from './records.js';

/** Reads a lexicon where it lies, in the bytes that `records.ts` describes. */
export class PackedLexicon implements Lexicon {
  readonly sourceStems: StringTable;
  readonly targetStems: StringTable;
  readonly reversed: PackedLexicon;
  private readonly offsets: Uint32Array;
  private readonly records: Buffer;

  constructor({ source, target }: LexiconData, reversed?: PackedLexicon) {
    this.sourceStems = reversed?.targetStems ?? new StringTable(source.stems);
    this.targetStems = reversed?.sourceStems ?? new StringTable(target.stems);
    this.offsets = source.offsets;
    this.records = Buffer.from(source.records.buffer, source.records.byteOffset, source.records.length);
    this.reversed = reversed ?? new PackedLexicon({ source: target, target: source }, this);
  }

  linkRate(sourceId: number): number {
    return sourceId < 0 ? 0 : this.records[this.offsets[sourceId]] / 255;
  }

  count(sourceId: number): number {
    return sourceId < 0 ? 0 : this.atCount(sourceId).number();
  }

  forEachLink(sourceId: number, visit: LinkVisitor, filter?: BloomFilter): void {
    if (sourceId < 0) return;
    const reader = this.atLinks(sourceId);
    for (let rank = 0, end = reader.block(); reader.at < end; rank++) {
      const head = reader.number();
      if (filter && rank >= filter.leading && !filter.passes(head >>> 1)) reader.at += 2;
      else visit(head >>> 1, reader.probability(), reader.probability(), (head & 1) === 1);
    }
  }

  /** Likeliest first. */
  translations(stems: readonly string[]): LexiconTranslation[] {
    const ids: number[] = [];
    for (const stem of stems) ids.push(this.sourceStems.id(stem));
    if (ids.length === 0 || ids.includes(-1)) return [];
    const rarest = ids.reduce((a, b) => Math.max(a, b));
    const reader = this.atPhrases(rarest);
    while (reader.at < this.offsets[rarest + 1]) {
      const key = readKey(reader, rarest);
      if (key.length === ids.length && key.every((id, i) => id === ids[i])) return readTranslations(reader);
      reader.at = reader.block();
    }
    return [];
  }

  /** Every source word or phrase that has translations. */
  *phrases(): Generator<[stems: string[], translations: LexiconTranslation[]]> {
    for (let id = 0; id < this.sourceStems.size; id++) {
      for (const reader = this.atPhrases(id); reader.at < this.offsets[id + 1]; ) {
        yield [readKey(reader, id).map((stem) => this.sourceStems.text(stem)), readTranslations(reader)];
      }
    }
  }

  private atCount(id: number): RecordReader {
    return new RecordReader(this.records, this.offsets[id] + 1);
  }

  private atLinks(id: number): RecordReader {
    const reader = this.atCount(id);
    reader.number();
    return reader;
  }

  private atPhrases(id: number): RecordReader {
    const reader = this.atLinks(id);
    reader.at = reader.block();
    return reader;
  }
}

function readKey(reader: RecordReader, owner: number): number[] {
  const length = reader.number();
  if (length === 1) return [owner];
  const ids: number[] = [];
  while (ids.length < length) ids.push(reader.number());
  return ids;
}

function readTranslations(reader: RecordReader): LexiconTranslation[] {
  const translations: LexiconTranslation[] = [];
  for (const end = reader.block(); reader.at < end; ) {
    const head = reader.byte();
    const translation: LexiconTranslation = {
      origin: ORIGINS[head % ORIGINS.length],
      forward: reader.probability(),
      backward: reader.probability(),
      count: reader.number(),
      text: reader.text(),
    };
    if (head >= ORIGINS.length) translation.tag = TAGS[Math.floor(head / ORIGINS.length) - 1];
    translations.push(translation);
  }
  return translations;
}
