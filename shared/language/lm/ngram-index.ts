// An n-gram is named by its first word and its suffix, the (n-1)-gram that remains without that word.

/** Mixes two ids into 32 bits (MurmurHash3's constants). Stored tables depend on it, so it must never change. */
export function hashNgram(first: number, suffix: number): number {
  let hash = Math.imul(first + 1, 0xcc9e2d51) ^ Math.imul(suffix + 1, 0x1b873593);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A copy with twice the room. */
export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** Numbers the distinct n-grams of one order while a model is built. */
export class NgramIndex {
  size = 0;
  private firsts: Int32Array = new Int32Array(1024);
  private suffixes: Int32Array = new Int32Array(1024);
  /** Open-addressed, holding id + 1. */
  private slots = new Int32Array(2048);

  /** -1 if the n-gram was never added. */
  find(first: number, suffix: number): number {
    return this.slots[this.slotOf(first, suffix)] - 1;
  }

  add(first: number, suffix: number): number {
    const slot = this.slotOf(first, suffix);
    if (this.slots[slot]) return this.slots[slot] - 1;
    this.firsts[this.size] = first;
    this.suffixes[this.size] = suffix;
    this.slots[slot] = ++this.size;
    if (this.size === this.firsts.length) this.grow();
    return this.size - 1;
  }

  /** Each n-gram's two parts, by its id. */
  columns(): { first: Int32Array; suffix: Int32Array } {
    return { first: this.firsts.slice(0, this.size), suffix: this.suffixes.slice(0, this.size) };
  }

  private slotOf(first: number, suffix: number): number {
    const { slots, firsts, suffixes } = this;
    const mask = slots.length - 1;
    let slot = hashNgram(first, suffix) & mask;
    while (slots[slot] && (firsts[slots[slot] - 1] !== first || suffixes[slots[slot] - 1] !== suffix)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private grow(): void {
    this.firsts = doubled(this.firsts);
    this.suffixes = doubled(this.suffixes);
    this.slots = new Int32Array(this.slots.length * 2);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOf(this.firsts[id], this.suffixes[id])] = id + 1;
  }
}
