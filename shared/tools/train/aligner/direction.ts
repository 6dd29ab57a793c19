import { LIMITS } from '../../../base/limits.js';
import { Fertility } from './fertility.js';
import { JumpModel } from './hmm.js';

/** Pseudo-counts of the other language's unigrams for every word, so that a rare word explains little. */
export const SMOOTHING = 3;
/** The share of the empty word's distribution that stays with the unigrams. */
const UNIGRAM_SHARE = 0.1;
/** How strongly the passes before the HMM prefer the diagonal. */
const DIAGONAL = 3;
const LONGEST = LIMITS.trainingSentenceTokens;

function normalised(counts: Float64Array): Float64Array {
  const total = counts.reduce((sum, count) => sum + count, Number.MIN_VALUE);
  return counts.map((count) => count / total);
}

/** The model that explains one language's words by the other's, and its work space for one sentence. */
export class Direction {
  /** A row for each word of the sentence: emission probabilities, which `infer` turns into posteriors. */
  readonly cells = new Float64Array(LONGEST * LONGEST);
  readonly unigrams: Float64Array;
  /** What each word's counts with the other language's words must be multiplied by to be probabilities. */
  inverseTotals: Float64Array;
  /** What the dictionaries say of each word, and what this pass has found so far. */
  readonly priorTotals: Float64Array;
  readonly linked: Float64Array;
  private readonly jumps: JumpModel;
  private readonly fertility: Fertility;
  private readonly emissions = new Float64Array(LONGEST * LONGEST);
  private readonly empty = new Float64Array(LONGEST);
  private emptyRates: Float64Array;

  /** How often each word occurs, in this language and in the other. */
  constructor(
    private readonly counts: Float64Array,
    givenCounts: Float64Array,
  ) {
    this.jumps = new JumpModel(counts, givenCounts);
    this.fertility = new Fertility(givenCounts);
    this.unigrams = normalised(counts);
    this.emptyRates = this.unigrams;
    this.priorTotals = new Float64Array(counts.length);
    this.linked = new Float64Array(counts.length);
    this.inverseTotals = new Float64Array(counts.length);
  }

  /** Without `ordered`, words are placed independently, with a lean to the diagonal as in IBM Model 2. */
  infer(sentence: Int32Array, givens: Int32Array, ordered: boolean): void {
    const { cells, empty, emissions } = this;
    const [words, positions] = [sentence.length, givens.length];
    for (let word = 0; word < words; word++) empty[word] = this.emptyRates[sentence[word]];
    if (ordered) {
      emissions.set(cells.subarray(0, words * positions));
      this.jumps.infer(cells, empty, sentence, givens, true);
      this.fertility.weigh(cells, emissions, words, givens);
      this.jumps.infer(cells, empty, sentence, givens, false);
      this.fertility.count(cells, words, givens);
      return;
    }
    const slope = DIAGONAL / positions;
    for (let word = 0, row = 0; word < words; word++, row += positions) {
      const centre = ((word + 0.5) * positions) / words - 0.5;
      let total = empty[word];
      for (let at = 0; at < positions; at++) {
        cells[row + at] /= 1 + slope * Math.abs(at - centre);
        total += cells[row + at];
      }
      const scale = 1 / total;
      for (let at = row; at < row + positions; at++) cells[at] *= scale;
    }
  }

  update(ordered: boolean): void {
    const { counts, linked, priorTotals, unigrams } = this;
    if (ordered) {
      this.jumps.update();
      this.fertility.update();
    }
    const rates = normalised(counts.map((count, word) => Math.max(0, count - linked[word])));
    this.emptyRates = rates.map((rate, word) => rate + UNIGRAM_SHARE * (unigrams[word] - rate));
    this.inverseTotals = linked.map((count, word) => 1 / (count + priorTotals[word] + SMOOTHING));
    linked.fill(0);
  }
}
