import { LIMITS } from '../../../base/limits.js';
import { Distribution } from './distribution.js';

/** The chance that a word is translated by no word, by one, by two, and by more. */
const FIRST_SHARES = [0.25, 0.6, 0.12, 0.03];
/** How much less likely a fourth word is than a third. */
const FOURTH = 0.3;
const DOUBT = 5;
const SUREST = 0.999;

/**
 * How many words each word is translated by, which an HMM cannot know. It corrects the HMM by one round of belief
 * propagation. Matrices have a row for each of `words` and a column for each of `givens`, as in `JumpModel`.
 */
export class Fertility {
  private readonly distribution: Distribution;
  private readonly odds = new Float64Array(LIMITS.trainingSentenceTokens);

  constructor(sightings: Float64Array) {
    this.distribution = new Distribution(sightings, FIRST_SHARES, DOUBT);
  }

  /** Turns each posterior into its emission probability, weighed by the room that the other words leave for the link. */
  weigh(cells: Float64Array, emissions: Float64Array, words: number, givens: Int32Array): void {
    const { odds } = this;
    const { shares, leanings, rows } = this.distribution;
    const positions = givens.length;
    for (let position = 0; position < positions; position++) {
      const row = rows[givens[position]];
      const none = shares[0] * leanings[row];
      const one = shares[1] * leanings[row + 1];
      const two = shares[2] * leanings[row + 2];
      const three = shares[3] * leanings[row + 3];
      // The odds that one, two and three words take this position, against none.
      let singles = 0;
      let pairs = 0;
      let triples = 0;
      for (let word = 0; word < words; word++) {
        const posterior = Math.min(SUREST, cells[word * positions + position]);
        odds[word] = posterior / (1 - posterior);
        triples += pairs * odds[word];
        pairs += singles * odds[word];
        singles += odds[word];
      }
      for (let word = 0; word < words; word++) {
        const otherSingles = Math.max(0, singles - odds[word]);
        const otherPairs = Math.max(0, pairs - odds[word] * otherSingles);
        const otherTriples = Math.max(0, triples - odds[word] * otherPairs);
        const linked = one + two * otherSingles + three * (otherPairs + FOURTH * otherTriples);
        const unlinked = none + one * otherSingles + two * otherPairs + three * otherTriples;
        const cell = word * positions + position;
        cells[cell] = (emissions[cell] * linked) / unlinked;
      }
    }
  }

  count(posteriors: Float64Array, words: number, givens: Int32Array): void {
    const { counts, rows } = this.distribution;
    for (let position = 0; position < givens.length; position++) {
      let none = 1;
      let one = 0;
      let two = 0;
      let more = 0;
      for (let word = 0; word < words; word++) {
        const posterior = Math.min(1, posteriors[word * givens.length + position]);
        more += two * posterior;
        two += (one - two) * posterior;
        one += (none - one) * posterior;
        none -= none * posterior;
      }
      const row = rows[givens[position]];
      counts[row] += none;
      counts[row + 1] += one;
      counts[row + 2] += two;
      counts[row + 3] += more;
    }
  }

  update(): void {
    this.distribution.update();
  }
}
