import { arabicLetters, arabicSound } from '../languages/arabic/transliteration.js';
import {
  type ChineseData,
  chineseWords,
  LONGEST_NATIVE_NAME,
  splitPlace,
} from '../languages/chinese/transliteration/index.js';
import { type Origin, originFeatures, trainOrigins } from '../languages/chinese/transliteration/name-origin.js';
import { Pinyin, type PinyinData } from '../languages/chinese/transliteration/pinyin.js';
import { latinLetters } from './latin.js';
import type { SpellingModelData } from './spelling-model.js';
import { trainSpelling } from './train-spelling.js';

/** A name in another script, and in Latin letters. It may be a translation: training sets those aside. */
export type NamePair = readonly [foreign: string, latin: string, ...unknown[]];

const LONGEST_WORD = 16;

/** The distinct pairs of words, from names that have as many words on both sides. */
function wordPairs(names: readonly NamePair[], wordsOf: (name: string) => string[]): [string, string][] {
  const pairs = new Map<string, [string, string]>();
  for (const [foreign, latin] of names) {
    const [words, spellings] = [wordsOf(foreign), latin.split(' ').map(latinLetters)];
    if (words.length !== spellings.length) continue;
    words.forEach((word, at) => {
      const fits = [word, spellings[at]].every(({ length }) => length > 0 && length <= LONGEST_WORD);
      if (fits) pairs.set(word + spellings[at], [word, spellings[at]]);
    });
  }
  return [...pairs.values()];
}

export function trainArabic(names: readonly NamePair[]): SpellingModelData {
  const pairs = wordPairs(names, (name) => name.split(' ').map(arabicLetters));
  return trainSpelling(pairs, { soundOf: arabicSound, longestChunk: 3, order: 4, maxBytes: 400_000 });
}

function originOf(name: string, latin: string, pinyin: Pinyin): Origin {
  const words = latin.split(/[ ,]+/).map(latinLetters);
  if ([splitPlace(name).base, name].some((place) => pinyin.spells(place, words[0]))) return 'place';
  const surname = pinyin.surname(name);
  const inOrder = surname && words.length > 1 && pinyin.spells(name, words.join(''));
  return inOrder && pinyin.spells(surname, words[0]) ? 'person' : 'other';
}

/** The characters that are used for their sound: those of dotted names, which are always foreign. */
function soundCharacters(names: readonly NamePair[]): Set<string> {
  const dotted = names.filter(
    ([name, latin]) => name.includes('·') && chineseWords(name).length === latin.split(' ').length,
  );
  const uses = new Map<string, number>();
  for (const character of [...new Set(dotted.flatMap(([name]) => chineseWords(name)))].join(''))
    uses.set(character, (uses.get(character) ?? 0) + 1);
  return new Set([...uses].flatMap(([character, count]) => (count >= 2 ? [character] : [])));
}

/** `wholeNames` are people and places as they are written in a text; `nameParts` only teach spelling. */
export function trainChinese(
  readings: PinyinData,
  wholeNames: readonly NamePair[],
  nameParts: readonly NamePair[],
): ChineseData {
  const pinyin = new Pinyin(readings);
  const examples = wholeNames.flatMap(([name, latin]) => {
    const { base, suffix } = splitPlace(name);
    if (chineseWords(name)[0] !== name || base.length > LONGEST_NATIVE_NAME) return [];
    return [{ features: originFeatures(base, suffix, pinyin), origin: originOf(name, latin, pinyin) }];
  });
  const forSound = soundCharacters(wholeNames);
  const foreign = wordPairs([...wholeNames, ...nameParts], (name) => chineseWords(splitPlace(name).base)).filter(
    ([word, letters]) => [...word].every((character) => forSound.has(character)) && !pinyin.spells(word, letters),
  );
  const soundOf = (character: string): string => pinyin.syllable(character);
  return {
    pinyin: readings,
    origins: trainOrigins(examples),
    spelling: trainSpelling(foreign, { soundOf, longestChunk: 5, order: 3, maxBytes: 330_000 }),
  };
}
