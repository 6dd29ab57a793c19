// The words in which a match differs from the translation. Another form of a word is another word.
import { groupBy } from '../../base/text/groups.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { wordSet } from '../../language/analysis/word-lists.js';
import type { Analysis, Token } from '../../language/language.js';
import type { LanguageProfile } from '../../language/profile.js';
import { type MatchAlignment, positions } from './match-alignment.js';

export interface Differences {
  /** Positions in the match. */
  added: number[];
  /** Positions in the translation. */
  removed: number[];
  /** For each token of the match, the very same one in the translation, or -1. */
  kept: number[];
}

/** Marks that only give a sentence its shape. Signs, such as % and +, count as words. */
export const isSeparator = ({ kind, norm }: Token): boolean =>
  kind === 'punctuation' && /^[.,;:!?¿¡"'()[\]《》·-]+$/.test(norm);

/** The most neighbours on one side that are compared. */
const CONTEXT = 3;

/** Of several copies of a word, those with the most neighbours in common are paired first. */
export function differencesOf({ mt, match }: MatchAlignment): Differences {
  const run = (own: number, theirs: number, step: number): number => {
    let length = 0;
    const isSame = (offset: number): boolean => match.tokens[own + offset]?.norm === mt.tokens[theirs + offset]?.norm;
    while (length < CONTEXT && isSame(step * (length + 1))) length++;
    return length;
  };
  const copies = groupBy(mt.tokens.keys(), (at) => mt.tokens[at].norm);
  const pairs = match.tokens.flatMap(({ norm }, own) =>
    (copies.get(norm) ?? []).map((theirs) => {
      const apart = Math.abs(own / match.tokens.length - theirs / mt.tokens.length);
      return { own, theirs, score: run(own, theirs, -1) + run(own, theirs, 1) - apart };
    }),
  );
  const [kept, taken] = [match.tokens.map(() => -1), new Set<number>()];
  for (const { own, theirs } of pairs.sort((a, b) => b.score - a.score)) {
    if (kept[own] >= 0 || taken.has(theirs)) continue;
    kept[own] = theirs;
    taken.add(theirs);
  }
  return {
    added: positions(match.tokens, (token, at) => !isSeparator(token) && kept[at] < 0),
    removed: positions(mt.tokens, (token, at) => !isSeparator(token) && !taken.has(at)),
    kept,
  };
}

const lightWordsOf = memoiseWeakly(({ lightWords = '' }: LanguageProfile) => wordSet(lightWords));

/** An article or a linking word, which a translation may have or lack. German "ein" at a clause's end is none. */
export function isLight({ tokens, language }: Analysis, at: number): boolean {
  const next = tokens[at + 1];
  const isAttached = !language.spaced || (next !== undefined && !/^[.,;:!?]$/.test(next.norm) && next.tag !== 'CCONJ');
  return isAttached && lightWordsOf(language.profile).has(tokens[at].norm);
}
