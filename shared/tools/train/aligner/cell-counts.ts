import { LimitError } from '../../../base/errors.js';
import { LIMITS } from '../../../base/limits.js';
import type { PairTable } from './pair-table.js';

/** Word ids, from 1 to `LIMITS.trainingSentenceTokens` of them on each side. */
export interface SentencePair {
  source: Int32Array;
  target: Int32Array;
  weight: number;
}

/** Turns counts by key into the place where each key's items start. */
function startsOf(counts: Int32Array): Int32Array {
  const starts = new Int32Array(counts.length + 1);
  for (let key = 0; key < counts.length; key++) starts[key + 1] = starts[key] + counts[key];
  return starts;
}

/**
 * A number for each meeting of a source word and a target word in the corpus. Summing them one source word at a time,
 * in a dense row, takes the place of a hash table of word pairs, whose look-ups would be most of training's time.
 */
export class CellCounts {
  /** Each sentence pair's matrix in turn, a row a source word. */
  readonly cells: Float32Array;
  readonly sentenceStarts: Int32Array;
  private readonly targets: Int32Array;
  /** For each source word's occurrences: where its row starts, where its target sentence starts, and that one's length. */
  private readonly rows: Int32Array;
  private readonly rowStarts: Int32Array;
  private readonly priors: [target: number, count: number][][] = [];
  private readonly sums: Float64Array;

  constructor(corpus: readonly SentencePair[], sourceWords: number, targetWords: number, priors: PairTable) {
    const size = corpus.reduce((sum, { source, target }) => sum + source.length * target.length, 0);
    if (size > LIMITS.trainingWordPairs) {
      throw new LimitError(
        `The parallel text has ${size} pairs of words to align, and the limit is ${LIMITS.trainingWordPairs}. Train on a sample of it.`,
      );
    }
    this.cells = new Float32Array(size);
    this.sentenceStarts = startsOf(Int32Array.from(corpus, ({ source, target }) => source.length * target.length));
    const targetStarts = startsOf(Int32Array.from(corpus, ({ target }) => target.length));
    this.targets = new Int32Array(targetStarts[corpus.length]);
    const sizes = new Int32Array(sourceWords);
    for (const { source } of corpus) for (const word of source) sizes[word] += 3;
    this.rowStarts = startsOf(sizes);
    const rows = new Int32Array(this.rowStarts[sourceWords]);
    const next = this.rowStarts.slice();
    corpus.forEach(({ source, target }, sentence) => {
      this.targets.set(target, targetStarts[sentence]);
      for (let i = 0; i < source.length; i++) {
        rows[next[source[i]]++] = this.sentenceStarts[sentence] + i * target.length;
        rows[next[source[i]]++] = targetStarts[sentence];
        rows[next[source[i]]++] = target.length;
      }
    });
    this.rows = rows;
    this.sums = new Float64Array(targetWords);
    this.priors = Array.from({ length: sourceWords }, () => []);
    priors.forEach((source, target, count) => {
      if (source < sourceWords && target < targetWords) this.priors[source].push([target, count]);
    });
  }

  /** Gives each cell the prior and the sum of all cells of the same two words, less `leftOut` times its own value. */
  pool(leftOut: number): void {
    const { cells, targets, rows, rowStarts, sums } = this;
    for (let word = 0; word < this.priors.length; word++) {
      const [first, end] = [rowStarts[word], rowStarts[word + 1]];
      for (const [target, count] of this.priors[word]) sums[target] = count;
      for (let row = first; row < end; row += 3) {
        for (let j = rows[row + 2] - 1; j >= 0; j--) sums[targets[rows[row + 1] + j]] += cells[rows[row] + j];
      }
      for (let row = first; row < end; row += 3) {
        for (let j = rows[row + 2] - 1; j >= 0; j--) {
          cells[rows[row] + j] = sums[targets[rows[row + 1] + j]] - leftOut * cells[rows[row] + j];
        }
      }
      if ((end - first) * 8 > sums.length) sums.fill(0);
      else this.clear(first, end);
      for (const [target] of this.priors[word]) sums[target] = 0;
    }
  }

  private clear(first: number, end: number): void {
    const { targets, rows, sums } = this;
    for (let row = first; row < end; row += 3) {
      for (let j = rows[row + 2] - 1; j >= 0; j--) sums[targets[rows[row + 1] + j]] = 0;
    }
  }
}
