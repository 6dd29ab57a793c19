// Finds the entries of a profile's word lists among tokens.

import { matchesOf } from '../../base/text/matches.js';
import { memoise, memoiseWeakly } from '../../base/text/memoise.js';
import { normalise } from '../../base/text/normalise.js';
import type { Analysis, Range, Token } from '../language.js';
import { type LanguageProfile, LIMIT_MEANINGS, type Limit, type WordList } from '../profile.js';
import { spellings } from './word-lists.js';

/** Letters that writers interchange: the dot that lower-casing İ leaves, ё, and the cedilla for a comma below. */
const VARIANTS: Record<string, string> = { '\u0307': '', ё: 'е', ş: 'ș', ţ: 'ț' };
const VARIANT = /[\u0307ёşţ]/g;

/** The key by which a token's `norm` is looked up in a list. */
export const listKey = (norm: string): string =>
  norm.search(VARIANT) < 0 ? norm : norm.replace(VARIANT, (letter) => VARIANTS[letter]);

/** By `listKey`. */
export const functionWordsOf = memoiseWeakly(({ functionWords, proclitics }: LanguageProfile): ReadonlySet<string> => {
  const words = spellings(functionWords).map((word) => listKey(normalise(word)));
  // Joined to a short word, a proclitic often spells some other word.
  const joined = spellings(proclitics).flatMap((prefix) =>
    words.flatMap((word) => (word.length > 2 ? prefix + word : [])),
  );
  return new Set([...words, ...joined]);
});

const SYNTAX: Record<string, string> = {
  '*': '[^ ]*',
  '+': '[^ ]{2,}',
  _: ' ',
  '?': '\\?',
  '-': ' ?- ?',
  '.': ' ?\\.',
  "'": " ?' ?",
};

function compile(list: WordList, { unspaced, proclitics }: LanguageProfile): RegExp {
  // Where no spaces are written, an entry may have been cut anywhere.
  const letter = (character: string, at: number, entry: string[]): string =>
    SYNTAX[character] ?? (unspaced && at > 0 && !SYNTAX[entry[at - 1]] ? ` ?${character}` : character);
  const entries = spellings(list)
    .sort((a, b) => b.length - a.length)
    .map((entry) => [...listKey(normalise(entry))].map(letter).join(''));
  const prefix = proclitics ? `(?:${spellings(proclitics).join('|')})?` : '';
  return new RegExp(`(?<![^ ])${prefix}(?:${entries.join('|') || '(?!)'})(?![^ ])`, 'gu');
}

const patternsOf = memoiseWeakly((profile: LanguageProfile) => memoise((list) => compile(list, profile)));

const lineOf = memoiseWeakly((tokens: readonly Token[]) => listKey(tokens.map(({ norm }) => norm).join(' ')));

/** The runs of tokens that are entries of a list, in order and the longest first. */
export function findPhrases(tokens: readonly Token[], list: WordList | undefined, profile: LanguageProfile): Range[] {
  if (!list) return [];
  const line = lineOf(tokens);
  let [offset, token] = [0, 0];
  const tokenAt = (index: number): number => {
    for (; offset < index; offset++) if (line[offset] === ' ') token++;
    return token;
  };
  return matchesOf(line, patternsOf(profile)(list)).map(({ 0: found, index }) => ({
    from: tokenAt(index),
    to: tokenAt(index + found.length) + 1,
  }));
}

/** The limiting words of a text, in order. A phrase that is listed under two meanings is given with each. */
export const limitsOf = memoiseWeakly(({ tokens, language: { profile } }: Analysis): (Range & { limit: Limit })[] => {
  const found = LIMIT_MEANINGS.flatMap((limit) =>
    findPhrases(tokens, profile.limits[limit], profile).map((range) => ({ ...range, limit })),
  );
  const reach = new Int32Array(tokens.length);
  for (const { from, to } of found) for (let at = from; at < to; at++) reach[at] = Math.max(reach[at], to - from);
  // The "all" of "all but" is no limit of its own.
  return found.filter(({ from, to }) => reach[from] === to - from).sort((a, b) => a.from - b.from);
});
