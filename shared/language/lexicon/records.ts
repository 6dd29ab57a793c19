// A lexicon holds one record of bytes for each stem. Numbers are LEB128, and a block is its length and its bytes.
//   record:      link rate | count | block of links | phrase...
//   link:        target id * 2 + listed | forward | backward
//   phrase:      number of stems | their ids, if more than one | block of translations
//   translation: origin + 4 * tag | forward | backward | count | block of UTF-8
// Ids fall with frequency, and a phrase is in the record of its rarest stem, so records stay short.
import type { StringTableData } from '../../base/models/string-table.js';
import type { TranslationOrigin } from './lexicon.js';

export interface SideData {
  stems: StringTableData;
  /** Where each stem's record starts, and the last one ends. */
  offsets: Uint32Array;
  records: Uint8Array;
}

export interface LexiconData {
  source: SideData;
  target: SideData;
}

export const ORIGINS: readonly TranslationOrigin[] = ['phrase-table', 'dictionary', 'names', 'background'];

/** A probability is one byte, in steps of 4.4% from 1 down to 0.00002. */
const STEPS_PER_HALVING = 16;
const PROBABILITIES = Float64Array.from({ length: 256 }, (_, byte) => 2 ** (-byte / STEPS_PER_HALVING));

export class RecordWriter {
  private buffer = Buffer.alloc(256);
  length = 0;

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  byte(value: number): void {
    this.reserve(1);
    this.buffer[this.length++] = value;
  }

  number(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.byte((rest % 0x80) | 0x80);
    this.byte(rest);
  }

  probability(value: number): void {
    this.byte(Math.min(255, Math.max(0, Math.round(-Math.log2(value) * STEPS_PER_HALVING))));
  }

  text(text: string): void {
    this.block(() => {
      this.reserve(Buffer.byteLength(text));
      this.length += this.buffer.write(text, this.length);
    });
  }

  /** Puts the length of what `write` writes before it. */
  block(write: () => void): void {
    const start = this.length;
    write();
    const end = this.length;
    this.number(end - start);
    const prefix = [...this.buffer.subarray(end, this.length)];
    this.buffer.copyWithin(start + prefix.length, start, end);
    this.buffer.set(prefix, start);
  }

  private reserve(bytes: number): void {
    if (this.length + bytes > this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * (this.length + bytes));
  }
}

export class RecordReader {
  constructor(
    private readonly buffer: Buffer,
    public at: number,
  ) {}

  byte(): number {
    return this.buffer[this.at++];
  }

  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.buffer[this.at++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value >>> 0;
    }
  }

  probability(): number {
    return PROBABILITIES[this.byte()];
  }

  /** Enters a block, and gives its end. */
  block(): number {
    const length = this.number();
    return this.at + length;
  }

  text(): string {
    const end = this.block();
    const text = this.buffer.toString('utf8', this.at, end);
    this.at = end;
    return text;
  }
}
