import type { Matches } from './matches.js';

/** Whole numbers, so that ties are exact. */
export interface EditCosts {
  /** Of a hypothesis word that the reference lacks. */
  extra: number;
  /** Of a reference word that the hypothesis lacks. */
  missing: number;
  shift: number;
  /** Of one word standing for another, by `MATCH`. */
  substitution: readonly number[];
}

/** The cheapest path through the matrix. */
export interface Trace {
  /** For each reference word, the last hypothesis position at or before it on the path. */
  positions: Int32Array;
  hypothesisErrors: Uint8Array;
  referenceErrors: Uint8Array;
}

/** How far from the diagonal a path may stray, as in sacreBLEU. It keeps the work linear. */
const BEAM = 25;
const UNREACHABLE = 2 ** 29;

/**
 * The banded edit distance from hypotheses of one length to one reference. It keeps the costs from both ends,
 * so that a hypothesis that differs in a few words needs only those words' rows.
 */
export class EditDistance {
  /** Row i holds the columns from `first[i]` up to `end[i]`; column j is at `origin[i] + j`. */
  private readonly first: Int32Array;
  private readonly end: Int32Array;
  private readonly origin: Int32Array;
  private readonly forward: Int32Array;
  private readonly backward: Int32Array;
  private readonly trial: Int32Array;

  constructor(
    private readonly matches: Matches,
    private readonly costs: EditCosts,
  ) {
    const rows = matches.hypothesis.length + 1;
    const columns = matches.reference.length + 1;
    const slope = (columns - 1) / Math.max(1, rows - 1);
    const beam = slope / 2 > BEAM ? Math.ceil(slope / 2 + BEAM) : BEAM;
    [this.first, this.end, this.origin] = [new Int32Array(rows), new Int32Array(rows), new Int32Array(rows)];
    let cells = 0;
    for (let i = 0; i < rows; i++) {
      const diagonal = Math.floor(i * slope);
      this.first[i] = Math.max(0, diagonal - beam);
      this.end[i] = i === 0 || i === rows - 1 ? columns : Math.min(columns, diagonal + beam);
      this.origin[i] = cells - this.first[i];
      cells += this.end[i] - this.first[i];
    }
    [this.forward, this.backward, this.trial] = [new Int32Array(cells), new Int32Array(cells), new Int32Array(cells)];
    for (let j = 0; j < columns; j++) this.forward[j] = j * costs.missing;
  }

  /** The distance. `trace` and `measureChange` then refer to these words. */
  measure(words: readonly number[]): number {
    for (let i = 1; i <= words.length; i++) this.fillForward(i, words[i - 1], this.forward, this.forward);
    const [last, columns] = [words.length, this.matches.reference.length];
    for (let j = this.first[last]; j <= columns; j++) {
      this.backward[this.origin[last] + j] = (columns - j) * this.costs.missing;
    }
    for (let i = last - 1; i >= 0; i--) this.fillBackward(i, words[i]);
    return this.backward[0];
  }

  /** The distance if the words from `from` on gave way to as many others. */
  measureChange(from: number, words: readonly number[]): number {
    const { trial, backward, origin } = this;
    let row = from;
    for (const word of words) this.fillForward(++row, word, row === from + 1 ? this.forward : trial, trial);
    let best = UNREACHABLE;
    for (let at = origin[row] + this.first[row]; at < origin[row] + this.end[row]; at++) {
      best = Math.min(best, trial[at] + backward[at]);
    }
    return best;
  }

  /** On a tie it takes a substitution, then an extra word, as sacreBLEU does. */
  trace(words: readonly number[]): Trace {
    const { reference, table, width } = this.matches;
    const positions = new Int32Array(reference.length).fill(-1);
    const hypothesisErrors = new Uint8Array(words.length).fill(1);
    const referenceErrors = new Uint8Array(reference.length).fill(1);
    for (let i = words.length, j = reference.length; i > 0 && j > 0; ) {
      const match = table[words[i - 1] * width + reference[j - 1]];
      const cost = this.costAt(i, j);
      if (cost === this.costAt(i - 1, j - 1) + this.costs.substitution[match]) {
        positions[--j] = --i;
        if (match) hypothesisErrors[i] = referenceErrors[j] = 0;
      } else if (cost === this.costAt(i - 1, j) + this.costs.extra) i--;
      else positions[--j] = i - 1;
    }
    return { positions, hypothesisErrors, referenceErrors };
  }

  private costAt(i: number, j: number): number {
    return j >= this.first[i] && j < this.end[i] ? this.forward[this.origin[i] + j] : UNREACHABLE;
  }

  private fillForward(i: number, word: number, above: Int32Array, cells: Int32Array): void {
    const { reference, table, width } = this.matches;
    const { extra, missing, substitution } = this.costs;
    const aboveFirst = this.first[i - 1];
    const aboveEnd = this.end[i - 1];
    const aboveOrigin = this.origin[i - 1];
    let cost = UNREACHABLE;
    for (let j = this.first[i], end = this.end[i], origin = this.origin[i]; j < end; j++) {
      cost += missing;
      if (j < aboveEnd) cost = Math.min(cost, above[aboveOrigin + j] + extra);
      if (j > aboveFirst && j <= aboveEnd) {
        cost = Math.min(cost, above[aboveOrigin + j - 1] + substitution[table[word * width + reference[j - 1]]]);
      }
      cells[origin + j] = cost;
    }
  }

  private fillBackward(i: number, word: number): void {
    const { reference, table, width } = this.matches;
    const { extra, missing, substitution } = this.costs;
    const cells = this.backward;
    const belowFirst = this.first[i + 1];
    const belowEnd = this.end[i + 1];
    const belowOrigin = this.origin[i + 1];
    let cost = UNREACHABLE;
    for (let j = this.end[i] - 1, first = this.first[i], origin = this.origin[i]; j >= first; j--) {
      cost += missing;
      if (j >= belowFirst && j < belowEnd) cost = Math.min(cost, cells[belowOrigin + j] + extra);
      if (j + 1 >= belowFirst && j + 1 < belowEnd) {
        cost = Math.min(cost, cells[belowOrigin + j + 1] + substitution[table[word * width + reference[j]]]);
      }
      cells[origin + j] = cost;
    }
  }
}
