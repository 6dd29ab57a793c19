/** Words seen less often than this share one distribution, which also keeps the tables small. */
const FEWEST_SIGHTINGS = 4;
/** Sightings' worth of the first estimate that stays, so that a tiny corpus rules nothing out. */
const INERTIA = 20;

/** How often each of a few outcomes comes, such as jumps of each length, and how each word departs from that. */
export class Distribution {
  /** Of each outcome, over all words. */
  readonly shares: Float64Array;
  /** Where a word's row starts in `leanings` and `counts`. The last is for the start of a sentence. */
  readonly rows: Int32Array;
  /** An outcome's probability for a word, over its share. */
  readonly leanings: Float64Array;
  /** What this pass has found so far. */
  readonly counts: Float64Array;

  /** A word's own counts weigh as much as the common ones once it has been seen `doubt` times. */
  constructor(
    sightings: Float64Array,
    private readonly firstShares: readonly number[],
    private readonly doubt: number,
  ) {
    this.shares = Float64Array.from(firstShares);
    let last = 0;
    const nextRow = (): number => ++last * firstShares.length;
    this.rows = Int32Array.from([...sightings, FEWEST_SIGHTINGS], (seen) => (seen < FEWEST_SIGHTINGS ? 0 : nextRow()));
    this.counts = new Float64Array(nextRow());
    this.leanings = new Float64Array(this.counts.length).fill(1);
  }

  update(): void {
    const { shares, leanings, counts, doubt } = this;
    const outcomes = shares.length;
    shares.set(this.firstShares.map((share) => share * INERTIA));
    for (let at = 0; at < counts.length; at++) shares[at % outcomes] += counts[at];
    const total = shares.reduce((sum, count) => sum + count);
    shares.set(shares.map((count) => count / total));
    for (let row = 0; row < counts.length; row += outcomes) {
      let seen = doubt;
      for (let k = 0; k < outcomes; k++) seen += counts[row + k];
      for (let k = 0; k < outcomes; k++) leanings[row + k] = (Math.max(0, counts[row + k]) / shares[k] + doubt) / seen;
    }
    counts.fill(0);
  }
}
