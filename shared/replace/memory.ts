// What a bilingual memory's own source says about its translation.

import type { Analysis } from '../language/language.js';
import { compareMarkup } from '../language/markup/compare.js';
import type { Family } from '../language/markup/items.js';
import type { Entry } from './corpus/entries.js';
import type { SentenceIndex, SentenceMatch } from './corpus/sentence-index.js';
import { sourceKey } from './corpus/source-key.js';
import { quantitiesOf } from './verifier/exact-checks.js';

/** The most entries that are read for one source. */
const ENTRIES = 8;
const READ_BY_PROGRAMS: readonly Family[] = ['tag', 'braces', 'printf', 'variable'];

/** The marks that `sourceKey` drops, where they do carry meaning: "No, more" and "No more", 5' and 5". */
const tellingMarks = ({ tokens }: Analysis): string =>
  tokens
    .filter(({ norm }, at) => {
      const before = tokens[at - 1];
      return before?.negation
        ? /^[,.;:!]$/.test(norm) && at + 1 < tokens.length
        : before?.kind === 'number' && /^["']$/.test(norm);
    })
    .map(({ norm }) => (/["']/.test(norm) ? norm : ','))
    .join('');

/** The entries whose source is this one, but for case, spacing and punctuation that carries no meaning. Best first. */
export const entriesFor = (index: SentenceIndex, source: Analysis): Entry[] =>
  index
    .translationsOf(source.text)
    .slice(0, ENTRIES)
    .filter((entry) => tellingMarks(source.language.analyse(entry.source ?? '')) === tellingMarks(source));

/**
 * Memories hold mistakes too. An entry is not trusted with a tag or placeholder that would break the program round it,
 * or with a changed number that the translation has right.
 */
export function isDamaged(source: Analysis, mt: Analysis, match: Analysis): boolean {
  const { lost, added, altered } = compareMarkup(source, match);
  const changed = altered.flatMap(({ source: item, change }) => (change === 'localised' ? [] : item));
  if ([...lost, ...added, ...changed].some(({ family }) => READ_BY_PROGRAMS.includes(family))) return true;
  return quantitiesOf(source, match).altered.length > quantitiesOf(source, mt).altered.length;
}

/** Whether the memory says that a match translates something else. Part of an entry needs only part of its source. */
export function translatesOther(source: Analysis, { text, entry }: SentenceMatch): boolean {
  if (!entry.source) return false;
  return text === entry.text || !` ${sourceKey(entry.source)} `.includes(` ${sourceKey(source.text)} `);
}
