const SIZE = 2048;

/** Lets through the ids that it was given, and a few others. A common word has hundreds of links that no text needs. */
export class BloomFilter {
  private readonly bits = new Uint8Array(SIZE);

  /** The first `leading` links of a word pass whatever their ids. */
  constructor(readonly leading: number) {}

  /** Forgets the earlier ids. */
  hold(ids: Iterable<number>): void {
    this.bits.fill(0);
    for (const id of ids) this.bits[id & (SIZE - 1)] = 1;
  }

  passes(id: number): boolean {
    return this.bits[id & (SIZE - 1)] === 1;
  }
}
