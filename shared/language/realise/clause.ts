import type { Analysis } from '../language.js';
import { inserting, is, type Realisation, type Word } from './realisation.js';

/** A verb's clause, as far as punctuation and subordinating words show it. */
export interface Clause {
  verb: Word;
  /** Nearest to the verb first. */
  left: Word[];
  right: Word[];
  /** The mark or word that ends `left`, if any. */
  opener?: Word;
}

const isBoundary = (word: Word): boolean => /^[,;:.!?()]+$/.test(word.norm) || is(word, 'SCONJ');

function upToBoundary(words: Word[]): Word[] {
  const end = words.findIndex(isBoundary);
  return end < 0 ? words : words.slice(0, end);
}

/** Undefined in a question, where word order differs, and where the clause already has a negation. `imperative` matches verbs that the tagger may miss at the head of a clause. */
export function affirmativeClause(target: Analysis, index: number, imperative?: RegExp): Clause | undefined {
  const { before, after } = inserting(target, index);
  const sentence = target.sentences.find(({ to }) => index < to);
  const isQuestion = target.tokens.slice(index, sentence?.to).some(({ norm }) => norm === '?');
  const [left, [verb, ...right]] = [upToBoundary(before), upToBoundary(after)];
  if (!is(verb, 'VERB', 'AUX', 'ADJ') && !(left.length === 0 && imperative?.test(verb?.norm))) return undefined;
  if (isQuestion || [...left, ...right].some(({ index = 0 }) => target.tokens[index].negation)) return undefined;
  return { verb, left, right, opener: before[left.length] };
}

export const addBefore = (target: Analysis, { index = 0 }: Word, ...words: Word[]): Realisation =>
  inserting(target, index, ...words);

export const addAfter = (target: Analysis, { index = 0 }: Word, ...words: Word[]): Realisation =>
  inserting(target, index + 1, ...words);

/** The realisation's own copy of a word of the target, which is the one to rewrite. */
export const within = (realisation: Realisation, word: Word): Word =>
  [...realisation.before, ...realisation.after].find(({ index }) => index === word.index) ?? word;

/** The auxiliary that a verb's group starts with, looking across adverbs. */
export function firstAuxiliary({ verb, left }: Clause): Word | undefined {
  const end = left.findIndex((word) => !is(word, 'AUX', 'ADV'));
  return [verb, ...left.slice(0, end < 0 ? undefined : end)].findLast((word) => is(word, 'AUX'));
}
