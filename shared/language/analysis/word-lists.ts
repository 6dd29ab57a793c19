import { memoise } from '../../base/text/memoise.js';
import type { Tag, Token } from '../language.js';

export const wordList = (words: string): string[] => words.trim().split(/\s+/);

function expand(entry: string): string[] {
  const [, before, choices, after] = /^(.*?)\(([^()]*)\)(.*)$/.exec(entry) ?? [];
  return choices === undefined ? [entry] : choices.split('|').flatMap((choice) => expand(before + choice + after));
}

/** Each entry of a profile's list, with its choices written out. */
export const spellings = (list = ''): string[] => [...new Set(wordList(list).flatMap(expand))].filter(Boolean);

export const wordSet = (words: string): Set<string> => new Set(spellings(words));

const setOf = memoise(wordSet);

export const isIn = (list: string | undefined, word: string): boolean => list !== undefined && setOf(list).has(word);

/** Gives each of some comma-separated lists its value, counting from `first` in steps. */
export const counting = (first: number, step: number, lists: string): Record<number, string> =>
  Object.fromEntries(lists.split(',').map((list, index) => [first + index * step, list.trim()]));

/** Reads comma-separated groups of a lemma and its forms, and maps each form to its lemma. */
export function lemmaTable(groups: string): Map<string, string> {
  return new Map(
    groups.split(',').flatMap((group) => {
      const [lemma, ...forms] = wordList(group);
      return forms.map((form) => [form, lemma]);
    }),
  );
}

const OPEN_CLASSES: ReadonlySet<Tag> = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ']);

/** Words in `always` are never content; those in `mostly` are when tagged as such ("a can", "in May"). */
export function contentTest(always: string, mostly: string): (token: Token) => boolean {
  const closed = wordSet(always);
  const ambiguous = wordSet(mostly);
  return ({ norm, tag }) => !closed.has(norm) && (!ambiguous.has(norm) || OPEN_CLASSES.has(tag));
}

/** Whether any of the `reach` tokens after `at` (before it, if negative) is in `norms`, with no punctuation between. */
export function isNear(sentence: readonly Token[], at: number, reach: number, norms: ReadonlySet<string>): boolean {
  const step = Math.sign(reach);
  for (let i = at + step; i !== at + reach + step && i >= 0 && i < sentence.length; i += step) {
    if (norms.has(sentence[i].norm)) return true;
    if (sentence[i].kind === 'punctuation' && !`-'"`.includes(sentence[i].norm)) return false;
  }
  return false;
}
