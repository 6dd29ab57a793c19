const INTS_PER_SLOT = 4;
const FIRST_SLOTS = 1024;

/** A number for each pair of ids. Key and value share a cache line. */
export class PairTable {
  size = 0;
  /** A slot is the first id + 1 (0 if free), the second id, and the two halves of the value. */
  private keys = new Int32Array(FIRST_SLOTS * INTS_PER_SLOT);
  private values = new Float64Array(this.keys.buffer);

  /** 0 for a pair that was never added. */
  get(first: number, second: number): number {
    return this.values[(this.find(first, second) >> 1) + 1];
  }

  add(first: number, second: number, amount: number): void {
    const at = this.find(first, second);
    this.values[(at >> 1) + 1] += amount;
    if (this.keys[at] !== 0) return;
    this.keys[at] = first + 1;
    this.keys[at + 1] = second;
    if (++this.size * INTS_PER_SLOT * 1.6 > this.keys.length) this.grow();
  }

  /** Uses the table to number pairs, from 1, in the order that they are first seen. */
  intern(first: number, second: number): number {
    const known = this.get(first, second);
    if (known === 0) this.add(first, second, this.size + 1);
    return known || this.size;
  }

  forEach(visit: (first: number, second: number, value: number) => void): void {
    const { keys, values } = this;
    for (let at = 0; at < keys.length; at += INTS_PER_SLOT) {
      if (keys[at] !== 0) visit(keys[at] - 1, keys[at + 1], values[(at >> 1) + 1]);
    }
  }

  private find(first: number, second: number): number {
    const { keys } = this;
    const mask = keys.length - INTS_PER_SLOT;
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    let at = ((mixed ^ (mixed >>> 15)) << 2) & mask;
    while (keys[at] !== 0 && (keys[at] !== first + 1 || keys[at + 1] !== second)) at = (at + INTS_PER_SLOT) & mask;
    return at;
  }

  private grow(): void {
    const old = this.keys;
    this.keys = new Int32Array(old.length * 2);
    this.values = new Float64Array(this.keys.buffer);
    for (let from = 0; from < old.length; from += INTS_PER_SLOT) {
      if (old[from] === 0) continue;
      const to = this.find(old[from] - 1, old[from + 1]);
      for (let i = 0; i < INTS_PER_SLOT; i++) this.keys[to + i] = old[from + i];
    }
  }
}
