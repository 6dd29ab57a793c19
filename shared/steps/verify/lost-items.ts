// A list that lacks an item says something else, however slight the word.
import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { overlaps } from '../../base/text/spans.js';
import { tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Issue } from '../detect/issue.js';
import { hintsFor } from '../propose/hints.js';
import type { ScoredEdit } from './scored-edits.js';

/** One word may cover two items, so an item must be this likely lost, or be all that the translation lacks. */
const LIKELY_LOST = 0.6;

/** The issue, made major if it is a list's lost item. */
export function gradedAsItem(aligned: AlignedSegment, issue: Issue, edits: readonly ScoredEdit[]): Issue {
  if (issue.kind !== 'omission' || issue.severity !== 'minor' || issue.target) return issue;
  const range = tokensIn(aligned.source, issue);
  // Two verbs often name one act, as in "try and steal".
  if (tokensOf(aligned.source, range).every(({ tag, content }) => !content || tag === 'VERB')) return issue;
  const isItem =
    edits.some(({ isLostItem, source }) => isLostItem && overlaps(source, issue)) ||
    (issue.confidence >= LIKELY_LOST && hintsFor(aligned, range).list !== undefined);
  return isItem ? { ...issue, severity: 'major' } : issue;
}
