import { LIMITS } from '../../../base/limits.js';
import { Distribution } from './distribution.js';

/** Jumps of up to this many words have their own probability. Longer ones share one, which keeps the cost linear. */
const NEAR = 6;
/** The kinds of jump are the near ones, from the furthest back, and then this. */
const FAR = 2 * NEAR + 1;
const KINDS = FAR + 1;
const FIRST_WEIGHTS = [...Array.from({ length: FAR }, (_, k) => 0.005 + 0.25 * 0.6 ** Math.abs(k - NEAR - 1)), 0.005];
/** Left alone, training makes the jumps so sure of themselves that they overrule the words. */
const FLATTENING = 0.8;
const DOUBT = 100;
/** The chance that a word translates nothing. */
const NULL_RATE = 0.2;
/** Near jumps are followed only where a position holds this share of the mass, which few do. */
const BEAM = 0.005;
const LONGEST = LIMITS.trainingSentenceTokens;

/**
 * One direction of the HMM alignment model (Vogel, Ney and Tillmann 1996, with Och and Ney's empty word): each of
 * `words` is emitted by a position in `givens`, reached by a jump from the last. Position 0 is before the sentence.
 * A jump depends on the word that it leaves and on the word that it emits.
 */
export class JumpModel {
  private readonly weights = Float64Array.from(FIRST_WEIGHTS);
  private readonly byWord: Distribution;
  private readonly byGiven: Distribution;
  private wordCount = 0;
  private farChances = 0;

  // For each position of the sentence: its row in `byGiven`, and its jumps' weights and their total.
  private readonly givenRows = new Int32Array(LONGEST + 1);
  private readonly jumps = new Float64Array((LONGEST + 1) * KINDS);
  private readonly inverseTotals = new Float64Array(LONGEST + 1);
  // For each word and position, from the forward pass: the mass that jumps from it, and the mass that it emits.
  private readonly leaving = new Float64Array(LONGEST * (LONGEST + 1));
  private readonly emitted = new Float64Array(LONGEST * (LONGEST + 1));
  private readonly mass = new Float64Array(LONGEST + 1);
  private readonly arriving = new Float64Array(LONGEST + 1);

  constructor(wordSightings: Float64Array, givenSightings: Float64Array) {
    this.byWord = new Distribution(wordSightings, FIRST_WEIGHTS, DOUBT);
    this.byGiven = new Distribution(givenSightings, FIRST_WEIGHTS, DOUBT);
  }

  /**
   * Forward-backward. `cells[word * givens.length + position]` holds emission probabilities, and gets the posteriors;
   * `empty[word]` is the empty word's emission probability.
   */
  infer(cells: Float64Array, empty: Float64Array, words: Int32Array, givens: Int32Array, learning: boolean): void {
    this.weighJumps(givens);
    this.forward(cells, empty, words, givens.length);
    this.backward(cells, empty, words, givens.length, learning);
    if (!learning) return;
    this.wordCount += words.length;
    this.farChances += words.length * Math.max(0, givens.length - 1.5 * NEAR);
  }

  /** Re-estimates the jumps from the sentences learnt since the last call. */
  update(): void {
    this.byWord.update();
    this.byGiven.update();
    const farPositions = Math.max(1, this.farChances / (this.wordCount + 1));
    this.weights.set(this.byWord.shares.map((share, k) => (k === FAR ? share / farPositions : share) ** FLATTENING));
    this.wordCount = 0;
    this.farChances = 0;
  }

  private weighJumps(givens: Int32Array): void {
    const { jumps, weights, givenRows } = this;
    const { rows, leanings } = this.byGiven;
    for (let from = 0, own = 0; from <= givens.length; from++, own += KINDS) {
      givenRows[from] = rows[from === 0 ? rows.length - 1 : givens[from - 1]];
      for (let k = 0; k < KINDS; k++) jumps[own + k] = weights[k] * leanings[givenRows[from] + k];
      let total = jumps[own + FAR] * givens.length;
      const last = Math.min(givens.length, from + NEAR);
      for (let to = Math.max(1, from - NEAR); to <= last; to++)
        total += jumps[own + to - from + NEAR] - jumps[own + FAR];
      this.inverseTotals[from] = (1 - NULL_RATE) / total;
    }
  }

  // Both passes let a far jump reach every position, and then put the near ones right.
  private forward(cells: Float64Array, empty: Float64Array, words: Int32Array, positions: number): void {
    const { leaving, emitted, mass, arriving, jumps, inverseTotals } = this;
    const { rows, leanings } = this.byWord;
    for (let at = 0; at <= positions; at++) mass[at] = arriving[at] = 0;
    mass[0] = 1;
    for (let word = 0, scale = 1; word < words.length; word++) {
      const row = word * (positions + 1);
      const probability = rows[words[word]];
      const stay = NULL_RATE * empty[word];
      let all = 0;
      for (let from = 0; from <= positions; from++) {
        const here = mass[from] * scale;
        const left = here * inverseTotals[from];
        const far = jumps[from * KINDS + FAR] * leanings[probability + FAR];
        leaving[row + from] = left;
        all += left * far;
        mass[from] = here * stay;
        if (here < BEAM) continue;
        const last = Math.min(positions, from + NEAR);
        for (let to = Math.max(1, from - NEAR); to <= last; to++) {
          const k = to - from + NEAR;
          arriving[to] += left * (jumps[from * KINDS + k] * leanings[probability + k] - far);
        }
      }
      let total = stay;
      for (let to = 1; to <= positions; to++) {
        const here = Math.max(0, arriving[to] + all) * cells[word * positions + to - 1];
        arriving[to] = 0;
        emitted[row + to] = here;
        mass[to] += here;
        total += here;
      }
      scale = 1 / total;
    }
  }

  private backward(
    cells: Float64Array,
    empty: Float64Array,
    words: Int32Array,
    positions: number,
    learning: boolean,
  ): void {
    const { leaving, emitted, mass, arriving, jumps, inverseTotals } = this;
    const { rows, leanings } = this.byWord;
    for (let from = 0; from <= positions; from++) mass[from] = this.weights[Math.min(FAR, positions + 1 - from + NEAR)];
    for (let word = words.length - 1; word >= 0; word--) {
      const row = word * (positions + 1);
      const probability = rows[words[word]];
      const stay = NULL_RATE * empty[word];
      // Each word's posteriors are normalised by themselves, which absorbs what the beam leaves out.
      let total = (stay * leaving[row] * mass[0]) / inverseTotals[0];
      for (let at = 1; at <= positions; at++)
        total += (emitted[row + at] + (stay * leaving[row + at]) / inverseTotals[at]) * mass[at];
      const scale = 1 / total;
      let all = 0;
      for (let to = 1; to <= positions; to++) {
        const cell = word * positions + to - 1;
        const onward = cells[cell] * mass[to] * scale;
        const posterior = emitted[row + to] * mass[to] * scale;
        cells[cell] = posterior;
        all += onward;
        if (posterior < BEAM) continue;
        const last = Math.min(positions, to + NEAR);
        for (let from = Math.max(0, to - NEAR); from <= last; from++) {
          const k = to - from + NEAR;
          const near = onward * jumps[from * KINDS + k] * leanings[probability + k];
          const far = onward * jumps[from * KINDS + FAR] * leanings[probability + FAR];
          arriving[from] += near - far;
          if (!learning) continue;
          this.count(probability, from, k, leaving[row + from] * near);
          this.count(probability, from, FAR, -leaving[row + from] * far);
        }
      }
      for (let from = 0; from <= positions; from++) {
        const far = all * jumps[from * KINDS + FAR] * leanings[probability + FAR];
        if (learning) this.count(probability, from, FAR, leaving[row + from] * far);
        mass[from] = mass[from] * stay * scale + Math.max(0, arriving[from] + far) * inverseTotals[from];
        arriving[from] = 0;
      }
    }
  }

  private count(probability: number, from: number, kind: number, amount: number): void {
    this.byWord.counts[probability + kind] += amount;
    this.byGiven.counts[this.givenRows[from] + kind] += amount;
  }
}
