// Turns what the steps saw into the findings that users read.
import type { Finding, Span } from '../base/contract.js';
import { contains, overlaps } from '../base/text/spans.js';
import { spanOf, tokensIn, tokensOf } from '../language/analysis/ranges.js';
import type { Issue } from '../steps/detect/issue.js';
import { omissionIssue } from '../steps/detect/omissions.js';
import { placeText, type ScoredEdit } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import type { Toolkit } from './toolkit.js';

const SUGGESTIONS = 3;
/** A wrong name is worth a look even where its repair is in doubt. */
const NAME_REPORTED = 0.45;

export const rounded = (probability: number): number => Math.round(probability * 1e4) / 1e4;

function issueBehind(
  { aligned: { source } }: Examination,
  { source: span, kind, target, at, confidence }: ScoredEdit,
): Issue {
  const { severity } = omissionIssue(source, { ...tokensIn(source, span), confidence });
  return { kind, ...span, target, at, severity, confidence };
}

/** The issues that detection saw, and those that only showed because they had a good repair. */
export function issuesOf(first: Examination, made: readonly ScoredEdit[]): Issue[] {
  let issues = [...first.issues];
  const names = first.scoredEdits.filter(({ kind, confidence }) => kind === 'name' && confidence >= NAME_REPORTED);
  for (const scoredEdit of [...made, ...names]) {
    const isLesser = (issue: Issue): boolean =>
      scoredEdit.kind === 'name' && issue.kind === 'omission' && contains(scoredEdit.source, issue);
    if (issues.some((issue) => overlaps(issue, scoredEdit.source) && !isLesser(issue))) continue;
    issues = [...issues.filter((issue) => !isLesser(issue)), issueBehind(first, scoredEdit)];
  }
  return issues.sort((a, b) => a.start - b.start);
}

export function findingOf(kit: Toolkit, first: Examination, made: readonly ScoredEdit[], issue: Issue): Finding {
  const { aligned } = first;
  const { kind, start, end, severity } = issue;
  const range = tokensIn(aligned.source, issue);
  const words = tokensOf(aligned.source, range).filter(({ content }) => content);
  const coversAll = (span: Span): boolean => overlaps(span, issue) && words.every((word) => overlaps(span, word));
  const repair = made.find(({ source }) => overlaps(source, issue));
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
    range.to > range.from ? placeText(aligned, range, suggestions[0] ?? '', kit.ranker)?.at : undefined;
  const at = kind === 'omission' ? (target?.start ?? repair?.at ?? issue.at ?? best?.at ?? placed()) : undefined;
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
