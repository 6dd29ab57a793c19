// The last step: applies the accepted edits, and says what was found and what is left.
import type { Edit, Finding, Outcome, Result } from '../base/contract.js';
import { isFailure } from '../base/contract.js';
import { ownFields } from '../base/rows.js';
import { overlaps } from '../base/text/spans.js';
import { riskOf } from '../steps/detect/risk.js';
import { passes } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import { explain } from './explain.js';
import { findingOf, isAbout, issuesOf, rounded } from './findings.js';
import type { Job, Task } from './job.js';
import type { Repaired } from './repair.js';
import type { TextRevision } from './revision.js';

type Verdict = Pick<Result, 'output' | 'verdict' | 'reason' | 'risk'>;

export function resultOf({ segment, kit, notices }: Job, verdict: Verdict, findings: Finding[], edits: Edit[]): Result {
  return {
    ...ownFields(segment),
    ...verdict,
    signature: kit.signature,
    findings,
    edits,
    ...(notices.length > 0 ? { notices } : {}),
  };
}

export const rejectedResult = (job: Job, reason: string): Result =>
  resultOf(job, { output: job.segment.mt, verdict: 'retranslate', reason, risk: 1 }, [], []);

/** A finding is left if nothing touched it, or if the edited text still has an issue there. */
function isLeft(finding: Finding, { revision, last, made }: Repaired): boolean {
  const isStill = last.issues.some(
    (issue) => overlaps(issue, finding) || (issue.kind === 'addition' && finding.kind === 'addition'),
  );
  return (
    isStill || !(made.some((edit) => isAbout(edit, finding)) || revision.edits.some(({ kind }) => kind === 'replace'))
  );
}

export function editsOf({ edits }: TextRevision, findings: readonly Finding[]): Edit[] {
  return edits.map(({ repairs, ...edit }) => {
    const about = repairs ? findings.filter((finding) => isAbout(repairs, finding)) : [];
    const finding = about.find(({ kind }) => kind === repairs?.kind) ?? about[0];
    return { ...edit, confidence: rounded(edit.confidence), ...(finding && { finding: findings.indexOf(finding) }) };
  });
}

export function repairedResult(job: Job, task: Task, first: Examination, repaired: Repaired): Result {
  const { kit, segment } = job;
  const { revision, last, made } = repaired;
  const findings = issuesOf(kit, first, made).map((issue) => findingOf(kit, first, made, issue));
  const applies = task !== 'detect' && kit.settings.mode === 'apply';
  const isOpen = applies
    ? findings.some((finding) => isLeft(finding, repaired))
    : findings.length + revision.edits.length > 0;
  const verdict = isOpen ? 'review' : revision.edits.length > 0 ? 'edited' : 'ok';
  // An omission that has a repair is as likely as that repair, whether or not the user lets it be made.
  const repairableLosses = kit.isBold
    ? []
    : first.scoredEdits.flatMap((edit) =>
        edit.kind === 'omission' && passes(edit, kit.thresholds.edit) ? edit.confidence : [],
      );
  const risk = rounded(
    Math.max(
      riskOf(first.aligned, first.scores, first.issues, kit.classifiers),
      first.sentences.risk,
      ...repairableLosses,
    ),
  );
  const output = applies ? revision.text : segment.mt;
  const result = resultOf(job, { output, verdict, risk }, findings, editsOf(revision, findings));
  return kit.settings.explain ? { ...result, ...explain(first, applies ? last : first) } : result;
}

/** Marks the findings whose suggestion no edit makes, so that `insert` leaves them as `edit` does. */
export function withSuggestionsMarked(outcome: Outcome): Outcome {
  if (isFailure(outcome)) return outcome;
  const findings = outcome.findings.map((finding, index) =>
    finding.suggestions.length > 0 && !outcome.edits.some((edit) => edit.finding === index)
      ? { ...finding, suggestionOnly: true }
      : finding,
  );
  return { ...outcome, findings };
}
