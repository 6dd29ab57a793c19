// What a fresh examination must show before an edit is kept: its issue is gone, and no grave one has come.
import { overlaps } from '../../base/text/spans.js';
import type { Issue } from '../detect/issue.js';
import type { ScoredEdit } from './scored-edits.js';

const count = (issues: readonly Issue[], counts: (issue: Issue) => boolean): number => issues.filter(counts).length;

export function cures({ kind, source }: ScoredEdit, before: readonly Issue[], after: readonly Issue[]): boolean {
  // An addition has no span in the source, so all that shows is that there is one fewer.
  const isIts = (issue: Issue): boolean =>
    issue.kind === kind && (source.start === source.end || overlaps(issue, source));
  const left = count(after, isIts);
  return left === 0 || left < count(before, isIts);
}

export function bringsIssue(before: readonly Issue[], after: readonly Issue[]): boolean {
  const grave = after.filter(({ severity }) => severity !== 'minor');
  const isAddition = ({ kind }: Issue): boolean => kind === 'addition';
  return (
    count(grave, isAddition) > count(before, isAddition) ||
    grave.some(
      (issue) =>
        issue.end > issue.start && !before.some((other) => other.kind === issue.kind && overlaps(other, issue)),
    )
  );
}
