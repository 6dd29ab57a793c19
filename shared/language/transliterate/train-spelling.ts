import { trainLanguageModel } from '../lm/train.js';
import { WordIds } from '../lm/vocabulary.js';
import { alignLetters } from './align-letters.js';
import { letterBigrams } from './latin.js';
import { countTable, graphone, type SpellingModelData } from './spelling-model.js';

export interface SpellingOptions {
  /** What characters that sound alike share, so that a rare one can borrow from the others. */
  soundOf(character: string): string;
  longestChunk: number;
  /** The order and size of the sequence model. */
  order: number;
  maxBytes: number;
}

const FEWEST_USES = 4;

/** Each pair is one word in the other script, and its `latinLetters`. */
export function trainSpelling(
  pairs: readonly (readonly [foreign: string, letters: string])[],
  { soundOf, longestChunk, order, maxBytes }: SpellingOptions,
): SpellingModelData {
  const sounds = new WordIds();
  const bigrams = letterBigrams(pairs.map(([, letters]) => letters));
  const names = pairs.map(([foreign, letters]) => ({
    sounds: Array.from(foreign, (character) => sounds.add(soundOf(character))),
    letters,
  }));
  const mined = alignLetters(names, longestChunk, bigrams).map((chunks, i) =>
    chunks ? Array.from(pairs[i][0], (character, at) => [character, chunks[at]] as const) : [],
  );
  // A translation gets through as a name with a spelling that hardly any other name has.
  const uses = new Map<string, number>();
  const keyOf = ([character, chunk]: readonly [string, string]): string => `${soundOf(character)} ${chunk}`;
  for (const key of mined.flat().map(keyOf)) uses.set(key, (uses.get(key) ?? 0) + 1);
  const aligned = mined.filter((name) => name.every((link) => (uses.get(keyOf(link)) ?? 0) >= FEWEST_USES));
  const links = aligned.flat();
  const sequences = aligned.map((name) => name.map(([character, chunk]) => graphone(character, chunk)));
  return {
    longestChunk,
    chunksByCharacter: countTable(links),
    chunksBySound: countTable(links.map(([character, chunk]) => [soundOf(character), chunk])),
    charactersByChunk: countTable(links.map(([character, chunk]) => [chunk, character])),
    letterBigrams: bigrams,
    sequences: trainLanguageModel(sequences, { order, maxBytes }),
  };
}
