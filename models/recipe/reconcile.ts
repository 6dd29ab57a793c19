// The embedded dictionaries were joined through WordNet and Wikipedia, and hold senses that no translator uses. The
// phrase table has its own fault: words that took their capital from a longer name. Each corrects the other.
import type { Language } from '../../shared/language/language.js';
import type { SideDraft } from '../../shared/language/lexicon/draft.js';
import type { LexiconTranslation } from '../../shared/language/lexicon/lexicon.js';

/** With this many sightings of a word, a sense that none of them shows is rare. */
const ENOUGH_SIGHTINGS = 8;
const UNUSED_SHARE = 0.3;
const LEAST_UNUSED_FORWARD = 0.04;

const lowered = (text: string): string => text.replace(/^\p{Lu}(?=\p{Ll}+$)/u, (letter) => letter.toLowerCase());

function reconciled(translations: LexiconTranslation[], into: Language): LexiconTranslation[] {
  const learnt = translations.filter(({ origin }) => origin === 'phrase-table');
  if (learnt.length === 0 || learnt.length === translations.length) return translations;
  const stemsOf = ({ text }: LexiconTranslation): string => into.words(text).map(into.stem).join(' ');
  const isWellKnown = learnt.reduce((sum, { count }) => sum + count, 0) >= ENOUGH_SIGHTINGS;
  const used = new Set(isWellKnown ? learnt.map(stemsOf) : []);
  // A German noun has its capital even where a verb is spelled the same.
  const spellings = new Set((into.code === 'de' ? learnt : translations).map(({ text }) => text));
  return translations.flatMap((found) => {
    const text = found.origin !== 'names' && spellings.has(lowered(found.text)) ? lowered(found.text) : found.text;
    if (!isWellKnown || used.has(stemsOf(found))) return { ...found, text };
    const forward = found.forward * UNUSED_SHARE;
    return forward >= LEAST_UNUSED_FORWARD ? { ...found, text, forward } : [];
  });
}

/** `into` is the language of the side's translations. */
export function reconcile({ phrases }: SideDraft, into: Language): void {
  for (const [key, translations] of phrases) phrases.set(key, reconciled(translations, into));
}
