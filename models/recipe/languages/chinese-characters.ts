import {
  type CharacterRole,
  Characters,
  FIRST_HAN,
  HAN_COUNT,
  prefixBits,
  ROLES,
} from '../../../shared/language/languages/chinese/characters.js';
import { WordCounts } from './entries.js';

export interface Headword {
  traditional: string;
  simplified: string;
  pinyin: string;
  senses: string;
}

/** A character folds if simplified words hardly use it. */
function foldsOf(headwords: readonly Headword[]): Map<string, string> {
  const pairs = new WordCounts();
  const asSimplified = new WordCounts();
  for (const { traditional, simplified } of headwords) {
    if (traditional.length !== simplified.length || /[\ud800-\udfff]/.test(traditional + simplified)) continue;
    [...simplified].forEach((character, at) => {
      asSimplified.add(character);
      if (traditional[at] !== character) pairs.add(traditional[at] + character);
    });
  }
  const folds = new Map<string, string>();
  for (const [[from, to], count] of [...pairs].sort((a, b) => b[1] - a[1])) {
    if (!folds.has(from) && asSimplified.of(from) * 8 < count) folds.set(from, to);
  }
  return new Map([...folds].map(([from, to]) => [from, folds.get(to) ?? to]));
}

function roleCosts(chineseNames: Iterable<string>, foreignNames: Iterable<string>): Record<CharacterRole, Uint8Array> {
  const counts = Object.fromEntries(ROLES.map((role) => [role, new WordCounts()])) as Record<CharacterRole, WordCounts>;
  for (const [surname, ...given] of chineseNames) {
    counts.surname.add(surname);
    for (const character of given) counts.given.add(character);
  }
  for (const [first, ...rest] of foreignNames) {
    counts.first.add(first);
    counts.last.add(rest.pop() as string);
    for (const character of rest) counts.middle.add(character);
  }
  // A rare character that no listed name has may still be a given name, but a foreign name keeps to a small set.
  const costs = (role: CharacterRole): Uint8Array =>
    Uint8Array.from({ length: HAN_COUNT }, (_, index) => {
      const character = String.fromCharCode(FIRST_HAN + index);
      const least = role === 'given' ? 0 : role === 'surname' ? 1 : 3;
      return counts[role].of(character) < least ? 0 : Math.round(counts[role].cost(character, 0.1));
    });
  return Object.fromEntries(ROLES.map((role) => [role, costs(role)])) as Record<CharacterRole, Uint8Array>;
}

export function buildCharacters(
  headwords: readonly Headword[],
  chineseNames: Iterable<string>,
  foreignNames: Iterable<string>,
): Characters {
  const folds = foldsOf(headwords);
  const fold = (word: string): string => [...word].map((character) => folds.get(character) ?? character).join('');
  const simplifiedWords = new Set(headwords.map(({ simplified }) => fold(simplified)));
  const respelt = headwords
    .map(({ traditional, simplified }) => [fold(traditional), fold(simplified)])
    .filter(([folded]) => !simplifiedWords.has(folded));
  return new Characters({
    traditional: [...folds.keys()].join(''),
    simplified: [...folds.values()].join(''),
    // Alone, 著 is nearly always the traditional aspect marker.
    respellings: { ...Object.fromEntries(respelt), 著: '着' },
    roles: roleCosts(chineseNames, foreignNames),
    // Until the words are known, anything may continue.
    prefixes: prefixBits([]).fill(0xff),
  });
}
