// Turns what the steps saw into the findings that users read.
import type { Finding, Span } from '../base/contract.js';
import { LIMITS } from '../base/limits.js';
import { contains, overlaps } from '../base/text/spans.js';
import { spanOf, tokensIn, tokensOf } from '../language/analysis/ranges.js';
import type { Issue } from '../steps/detect/issue.js';
import { omissionIssue } from '../steps/detect/omissions.js';
import { gradedAsItem } from '../steps/verify/lost-items.js';
import { passes, placeText, type ScoredEdit } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import type { Toolkit } from './toolkit.js';

const SUGGESTIONS = 3;
/** A wrong name, or a word left untranslated, is worth a look where its repair is this likely to help. */
const SUBSTITUTE_REPORTED = 0.45;

export const rounded = (probability: number): number => Math.round(probability * 1e4) / 1e4;

/** Whether an edit repairs an issue. An addition has no span in the source, and is known by its text. */
export const isAbout = (
  { source, target }: Pick<ScoredEdit, 'source' | 'target'>,
  issue: Span & { target?: Span },
): boolean =>
  issue.end > issue.start ? overlaps(source, issue) : Boolean(target && issue.target && overlaps(target, issue.target));

function issueBehind({ aligned: { source } }: Examination, edit: ScoredEdit, isProved: boolean): Issue {
  const { source: span, kind, target, at, confidence } = edit;
  // Today's engines mostly have a reason for a name that they change or a word that they keep.
  const severity = isProved ? omissionIssue(source, { ...tokensIn(source, span), confidence }).severity : 'minor';
  return { kind, ...span, target, at, severity, confidence };
}

/** The issues that detection saw, and those that only showed because they have a good repair, made or not. */
export function issuesOf({ thresholds }: Toolkit, first: Examination, made: readonly ScoredEdit[]): Issue[] {
  let issues = [...first.issues];
  const likely = first.scoredEdits.filter(
    (edit) =>
      passes(edit, thresholds.edit) ||
      edit.isLostItem ||
      edit.confidence >= (edit.target ? SUBSTITUTE_REPORTED : thresholds.edit),
  );
  for (const edit of [...made, ...likely]) {
    const isLesser = (issue: Issue): boolean =>
      edit.kind === 'name' && issue.kind === 'omission' && contains(edit.source, issue);
    if (issues.some((issue) => isAbout(edit, issue) && !isLesser(issue))) continue;
    const issue = issueBehind(first, edit, made.includes(edit) || passes(edit, thresholds.edit));
    issues = [...issues.filter((other) => !isLesser(other)), issue];
  }
  return issues.map((issue) => gradedAsItem(first.aligned, issue, likely)).sort((a, b) => a.start - b.start);
}

export function findingOf(kit: Toolkit, first: Examination, made: readonly ScoredEdit[], issue: Issue): Finding {
  const { aligned } = first;
  const { kind, start, end, severity } = issue;
  const range = tokensIn(aligned.source, issue);
  const words = tokensOf(aligned.source, range).filter(({ content }) => content);
  const coversAll = (span: Span): boolean => overlaps(span, issue) && words.every((word) => overlaps(span, word));
  const repair = made.find((edit) => isAbout(edit, issue));
  const best =
    repair ??
    first.scoredEdits.filter(({ source }) => coversAll(source)).sort((a, b) => b.confidence - a.confidence)[0];
  const offered = first.choices.filter(({ candidate }) =>
    coversAll(spanOf(aligned.source, candidate.candidateSpan.range)),
  );
  const texts = [
    best?.text ?? [],
    issue.suggestions ?? [],
    offered.map(({ candidate }) => candidate.correction.text),
  ].flat();
  const suggestions = [...new Set(texts)].slice(0, SUGGESTIONS);
  const target = issue.target ?? repair?.target;
  const placed = (): number | undefined =>
    range.to > range.from && first.issues.length <= LIMITS.candidateSpans
      ? placeText(aligned, range, suggestions[0] ?? '', kit.ranker)?.at
      : undefined;
  const at = kind === 'omission' ? (target?.start ?? repair?.at ?? issue.at ?? best?.at ?? placed()) : issue.at;
  return {
    kind,
    start,
    end,
    text: aligned.source.text.slice(start, end),
    ...(at === undefined ? {} : { at }),
    ...(target ? { target } : {}),
    severity,
    confidence: rounded(Math.max(issue.confidence, repair?.confidence ?? 0)),
    suggestions,
  };
}
