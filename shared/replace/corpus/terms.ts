import type { Span } from '../../base/contract.js';
import type { Language } from '../../language/language.js';
import type { IndexSettings } from './settings.js';

/** The comma of Latin, Chinese and Arabic script, unless it groups digits. */
const COMMA = /[，،]|(?<!\d),|,(?!\d)/g;
const WORDLIKE = /[\p{L}\p{N}]/u;
const CHARACTER_OR_RUN = /\p{sc=Han}|\P{sc=Han}+/gu;

/** The paper's segments: the stretches between commas. */
export function splitClauses(sentence: string): Span[] {
  const ends = [...[...sentence.matchAll(COMMA)].map(({ index }) => index + 1), sentence.length];
  return ends.map((end, ordinal) => ({ start: ends[ordinal - 1] ?? 0, end })).filter(({ start, end }) => start < end);
}

/** What a token's `norm` is indexed under: its stem, or its characters, or nothing for punctuation. */
export function termsOfWord(norm: string, language: Language, units: IndexSettings['units']): string[] {
  if (!WORDLIKE.test(norm)) return [];
  return units === 'characters' && !language.spaced ? [...(norm.match(CHARACTER_OR_RUN) ?? [])] : [language.stem(norm)];
}
