import { functionWordsOf, listKey } from '../analysis/phrases.js';
import { wordList } from '../analysis/word-lists.js';
import { PROFILES } from '../languages/index.js';
import { UNLISTED_FUNCTION_WORDS } from '../languages/unlisted.js';

let languagesByWord: Map<string, string[]> | undefined;

function index(): Map<string, string[]> {
  const lists = [
    ...PROFILES.flatMap((profile) => (profile.unspaced ? [] : { code: profile.code, words: functionWordsOf(profile) })),
    ...Object.entries(UNLISTED_FUNCTION_WORDS).map(([code, words]) => ({ code, words: wordList(words) })),
  ];
  const found = new Map<string, string[]>();
  for (const { code, words } of lists) {
    // Single letters are also symbols.
    for (const word of words) if (word.length > 1) found.set(word, [...(found.get(word) ?? []), code]);
  }
  return found;
}

/** Whether a language can be known by its function words. */
export const hasFunctionWords = (code: string): boolean =>
  code in UNLISTED_FUNCTION_WORDS || PROFILES.some((profile) => profile.code === code && !profile.unspaced);

/** The languages in which a word, as written, is a function word. */
export function languagesOf(word: string): readonly string[] {
  languagesByWord ??= index();
  return languagesByWord.get(listKey(word)) ?? [];
}
