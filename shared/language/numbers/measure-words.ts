// The words that stand beside numbers, as patterns over folded text.
import { memoise } from '../../base/text/memoise.js';
import { conjunctionsOf } from '../analysis/conjunctions.js';
import { spellings } from '../analysis/word-lists.js';
import { profilesIn } from '../languages/index.js';
import type { MeasureWords, WordList } from '../profile.js';
import { fold } from './fold.js';

export const ALPHABETIC = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
/** Anywhere but inside a word. Other scripts have no spaces, or join particles to their words. */
export const EDGE = `(?!(?<=${ALPHABETIC})${ALPHABETIC})`;

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

export const foldedList = (list?: WordList): string[] =>
  spellings(list).map((entry) => fold(entry.replaceAll('_', ' ')));

/** Matches any of some words, the longest first. `*` stands for any letters. */
export const anyOf = (words: Iterable<string>): string =>
  `(?:${
    [...words]
      .sort((a, b) => b.length - a.length)
      .map((word) => word.split('*').map(escaped).join('\\p{L}*'))
      .join('|') || '(?!)'
  })`;

type ListName = Exclude<keyof MeasureWords, 'units' | 'currencies'> | 'and' | 'or';

/** Gives the pattern for each language tag. `build` gets the source of a pattern for any of a language's lists. */
export const measurePattern = (
  build: (words: (...lists: ListName[]) => string) => string,
  flags = '',
): ((tag: string) => RegExp) =>
  memoise((tag) => {
    const entriesOf = (list: ListName): string[] =>
      profilesIn(tag).flatMap((profile) =>
        list === 'and' || list === 'or'
          ? conjunctionsOf(profile)[list].map(fold)
          : foldedList(profile.measures?.[list]),
      );
    return new RegExp(
      build((...lists) => anyOf(lists.flatMap(entriesOf))),
      `u${flags}`,
    );
  });
