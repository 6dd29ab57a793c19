import { InputError } from '../base/errors.js';
import { parseLanguage } from '../language/parse-language.js';

/** The ISO 639 code of a language that a file names, or nothing if it names none. */
export function languageIn(spelling: string | undefined): string | undefined {
  try {
    return spelling ? parseLanguage(spelling) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const tagOf = (spelling = ''): string => spelling.trim().toLowerCase().replaceAll('_', '-');

/** The items in a language. Where some have just the variety asked for, such as `zh-TW`, only those. */
export function inLanguage<Item extends { language?: string }>(items: readonly Item[], wanted: string): Item[] {
  const exact = items.filter(({ language }) => tagOf(language) === tagOf(wanted));
  const code = languageIn(wanted);
  return exact.length > 0 ? exact : items.filter(({ language }) => code && languageIn(language) === code);
}
