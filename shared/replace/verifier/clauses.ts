// A corpus may be cut into sentences differently from the source, so that a match says a clause more or less.
// Word by word, that looks like free wording.
import { isAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { clausesOf } from '../../language/analysis/clauses.js';
import { contentWords } from '../../language/analysis/ranges.js';
import type { Analysis } from '../../language/language.js';
import { FIRM } from './match-alignment.js';
import type { SourcedAlignment } from './word-features.js';

/** With fewer content words than these, a clause is often a turn of phrase: "he said", "meanwhile". */
const LEAST_LOST = 3;
const LEAST_ADDED = 2;

const wordsByClause = (analysis: Analysis): number[][] =>
  clausesOf(analysis).map((clause) => contentWords(analysis, clause));

/** Whether the match has every clause of the source that the translation has, and none that neither has. */
export function clausesAgree({ mt, match }: SourcedAlignment): boolean {
  const { source, links } = match.aligned;
  const isLost = (words: number[]): boolean => {
    const rendered = words.filter((at) => isAligned(mt.aligned.links.sourceSupport[at]));
    const kept = words.filter((at) => isWeaklyAligned(links.sourceSupport[at]));
    return rendered.length >= LEAST_LOST && kept.length * LEAST_LOST <= rendered.length;
  };
  const isAdded = (words: number[]): boolean =>
    words.length >= LEAST_ADDED &&
    words.every((at) => !isWeaklyAligned(match.support[at]) && match.similarity[at] < FIRM);
  return !wordsByClause(source).some(isLost) && !wordsByClause(match.analysis).some(isAdded);
}
