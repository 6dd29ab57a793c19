import { hashText } from '../text/hash.js';

export interface StringTableData {
  /** The strings end to end, in UTF-8. */
  bytes: Uint8Array;
  offsets: Uint32Array;
  /** An open-addressed hash table of id + 1. */
  slots: Uint32Array;
}

const SLOTS_PER_STRING = 1.4;
const SHORT_WORD = 12;

/** A string's last byte in UTF-8 and its last unit in UTF-16 have these bits in common. It is never 0. */
const markOf = (last: number): number => (last & 0x3f) + 1;

/** Strings and their ids, usable straight from a file's typed arrays with nothing to parse. */
export class StringTable {
  private readonly bytes: Buffer;
  private marks?: Uint8Array;

  constructor(readonly data: StringTableData) {
    this.bytes = Buffer.from(data.bytes.buffer, data.bytes.byteOffset, data.bytes.length);
  }

  /** A string's id is its position in `strings`, which must be distinct. */
  static of(strings: readonly string[]): StringTable {
    const offsets = new Uint32Array(strings.length + 1);
    strings.forEach((text, id) => {
      offsets[id + 1] = offsets[id] + Buffer.byteLength(text);
    });
    const bytes = Buffer.alloc(offsets[strings.length]);
    const slots = new Uint32Array(Math.ceil(strings.length * SLOTS_PER_STRING) + 1);
    strings.forEach((text, id) => {
      bytes.write(text, offsets[id]);
      let slot = hashText(text) % slots.length;
      while (slots[slot]) slot = (slot + 1) % slots.length;
      slots[slot] = id + 1;
    });
    return new StringTable({ bytes, offsets, slots });
  }

  get size(): number {
    return this.data.offsets.length - 1;
  }

  text(id: number): string {
    const { bytes } = this;
    const start = this.data.offsets[id];
    const end = this.data.offsets[id + 1];
    // A short ASCII word is spelled out faster than a call into Node decodes it.
    let text = '';
    for (let at = start; at < end && end - start <= SHORT_WORD && bytes[at] < 0x80; at++)
      text += String.fromCharCode(bytes[at]);
    return text.length === end - start ? text : bytes.toString('utf8', start, end);
  }

  /** -1 if the table lacks the string, or the given part of it. */
  id(text: string, from = 0, to = text.length): number {
    const { slots } = this.data;
    const marks = this.marks ?? this.markSlots();
    const mark = markOf(to > from ? text.charCodeAt(to - 1) : 0);
    // The shifts keep the division in integers.
    let slot = (hashText(text, from, to) >>> 0) % (slots.length >>> 0);
    while (marks[slot]) {
      if (marks[slot] === mark && this.holds(slots[slot] - 1, text, from, to)) return slots[slot] - 1;
      if (++slot === slots.length) slot = 0;
    }
    return -1;
  }

  /** One function for the table's life, so that callers can remember its answers. */
  readonly has = (text: string): boolean => this.id(text) >= 0;

  /** A byte a slot, which rules out most other strings without the two cache misses of reading them. */
  private markSlots(): Uint8Array {
    const { slots, offsets, bytes } = this.data;
    const marks = new Uint8Array(slots.length);
    for (let slot = 0; slot < slots.length; slot++) {
      const next = slots[slot];
      if (next) marks[slot] = markOf(offsets[next] > offsets[next - 1] ? bytes[offsets[next] - 1] : 0);
    }
    this.marks = marks;
    return marks;
  }

  /** Compares without making a string of the stored bytes, since look-ups are in every hot path. */
  private holds(id: number, text: string, from: number, to: number): boolean {
    const { bytes } = this;
    const end = this.data.offsets[id + 1];
    let at = this.data.offsets[id];
    for (let i = from; i < to; i++) {
      if (at >= end) return false;
      const lead = bytes[at++];
      if (lead >= 0xf0) return this.text(id) === text.slice(from, to);
      let unit = lead;
      if (lead >= 0xe0) unit = ((lead & 0x0f) << 12) | ((bytes[at++] & 0x3f) << 6) | (bytes[at++] & 0x3f);
      else if (lead >= 0xc0) unit = ((lead & 0x1f) << 6) | (bytes[at++] & 0x3f);
      if (unit !== text.charCodeAt(i)) return false;
    }
    return at === end;
  }
}
