import { memoise } from '../../base/text/memoise.js';
import { chunkKey, LETTER_BASE, letterAt, letterChances } from './latin.js';
import { type Count, countReader, type SpellingModelData } from './spelling-model.js';

/** No name is longer, and the cost of a match grows with the product of the lengths. */
export const LONGEST_NAME = 40;

/** The most that a character's own counts weigh against those of its sound. */
const CHARACTER_WEIGHT = 0.7;
/** A character that no name in training has is seldom used for its sound. */
const UNSEEN_CHARACTER = 0.1;
/** The odds of a letter, or a character, that nothing accounts for. */
const STRAY_LETTER = 0.05;
const STRAY_CHARACTER = 0.003;
/** A path whose odds fall below this is dropped, which ends most comparisons at the first or second character. */
const HOPELESS = 0.01;

const total = (counts: Count[]): number => counts.reduce((sum, [, count]) => sum + count, 0);

/** Weighs whether Latin letters spell a word of another script. */
export class SoundMatcher {
  private readonly spellingsOf: (word: string) => Map<number, number>[];
  private readonly chancesOf: (letters: string) => number[];
  private readonly rows = [new Float64Array(LONGEST_NAME + 1), new Float64Array(LONGEST_NAME + 1)];

  constructor(
    private readonly data: SpellingModelData,
    soundOf: (character: string) => string,
  ) {
    const [byCharacter, bySound] = [countReader(data.chunksByCharacter), countReader(data.chunksBySound)];
    const spellings = memoise((character) => mix(byCharacter(character), bySound(soundOf(character))));
    this.spellingsOf = memoise((word) => Array.from(word, spellings));
    this.chancesOf = memoise((letters) => letterChances(letters, data.letterBigrams));
  }

  /** How many times likelier `letters` is as a spelling of `word` than as an unrelated word. */
  odds(word: string, letters: string): number {
    const { length } = letters;
    if (length > LONGEST_NAME || length > (word.length + 1) * this.data.longestChunk || word.length > 2 * length)
      return 0;
    const chances = this.chancesOf(letters);
    let [row, next] = this.rows;
    row.fill(0, 0, length + 1)[0] = 1;
    for (const spellings of this.spellingsOf(word)) {
      if (!this.advance(row, next, spellings, letters, chances)) return 0;
      [row, next] = [next, row];
    }
    for (let at = 0; at < length; at++) row[at + 1] += row[at] * STRAY_LETTER;
    return row[length] / chances[length];
  }

  /** Spells one more character from each place reached in `row`. False if no place is worth going on from. */
  private advance(
    row: Float64Array,
    next: Float64Array,
    spellings: Map<number, number>,
    letters: string,
    chances: number[],
  ): boolean {
    const { length } = letters;
    let alive = false;
    next.fill(0, 0, length + 1);
    for (let from = 0; from <= length; from++) {
      let odds = row[from];
      if (odds < HOPELESS) continue;
      alive = true;
      if (from < length) row[from + 1] += odds * STRAY_LETTER;
      next[from] += odds * (spellings.get(0) ?? STRAY_CHARACTER);
      for (let to = from, key = 0; to < length; to++) {
        key = key * LETTER_BASE + letterAt(letters, to);
        const probability = spellings.get(key);
        if (probability === undefined) break;
        odds /= chances[to];
        next[to + 1] += odds * probability;
        if (to + 1 - from === this.data.longestChunk) break;
      }
    }
    return alive;
  }
}

/** P(chunk | character) by `chunkKey`. The beginnings of chunks are there too, so that a search knows when to stop. */
function mix(own: Count[], shared: Count[]): Map<number, number> {
  const [ownTotal, sharedTotal] = [total(own), total(shared)];
  const ownWeight = Math.min(CHARACTER_WEIGHT, ownTotal / (ownTotal + 10));
  const spellings = new Map<number, number>();
  const add = (chunk: string, probability: number): void => {
    const key = chunkKey(chunk);
    spellings.set(key, (spellings.get(key) ?? 0) + probability);
    if (chunk.length > 1) add(chunk.slice(0, -1), 0);
  };
  for (const [chunk, count] of own) add(chunk, (ownWeight * count) / ownTotal);
  for (const [chunk, count] of shared)
    add(chunk, ((ownTotal > 0 ? 1 - ownWeight : UNSEEN_CHARACTER) * count) / (sharedTotal + 1));
  return spellings;
}

/** Maps odds to a similarity that is 0.5 at `evenAt`. The root allows for the model's being too sure. */
export const similarityOfOdds = (odds: number, evenAt: number): number =>
  odds > 0 ? 1 / (1 + (evenAt / odds) ** 0.7) : 0;
