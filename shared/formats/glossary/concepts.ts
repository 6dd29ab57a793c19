import type { Term } from '../../base/contract.js';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { inLanguage, languageIn } from '../languages.js';

export interface Designation {
  text: string;
  language?: string;
  /** It may stand on this side only: a column headed "source", or a deprecated term, which is never put in. */
  side?: 'source' | 'target';
}

/** The terms for one thing, in any number of languages. Within a language, the preferred term comes first. */
export type Concept = Designation[];

export interface GlossaryLanguages {
  from?: string;
  to?: string;
}

/** With `only`, just the direction of `from` and `to`. Either way, the variety that `to` names is preferred. */
function* pairsOf(concept: Concept, { from, to }: GlossaryLanguages, only: boolean): Generator<Term> {
  const on = (terms: Concept, side: Designation['side'], language?: string): Concept =>
    terms.filter(
      (one) =>
        (one.side ?? side) === side &&
        (!only || !language || languageIn(one.language ?? language) === languageIn(language)),
    );
  const targets = on([...new Set([...(to ? inLanguage(concept, to) : []), ...concept])], 'target', to);
  for (const source of on(concept, 'source', from)) {
    for (const target of targets) {
      const [sourceLang, targetLang] = [languageIn(source.language), languageIn(target.language)];
      if (source !== target && (!sourceLang || sourceLang !== targetLang))
        yield { source: source.text, target: target.text, sourceLang, targetLang };
    }
  }
}

function withinLimit(concepts: readonly Concept[], languages: GlossaryLanguages, only: boolean): Term[] | undefined {
  const terms: Term[] = [];
  for (const concept of concepts) {
    for (const term of pairsOf(concept, languages, only)) if (terms.push(term) > LIMITS.glossaryTerms) return undefined;
  }
  return terms;
}

/** Terms for every direction, since a file may name its own languages; if those are too many, for `languages`. */
export function termsOf(concepts: readonly Concept[], languages: GlossaryLanguages): Term[] {
  const terms = withinLimit(concepts, languages, false) ?? withinLimit(concepts, languages, true);
  if (terms) return terms;
  throw new LimitError(
    `The glossary has more than the limit of ${LIMITS.glossaryTerms} pairs of terms. Choose one direction with --from and --to, or split it.`,
  );
}

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize();
