// One segment's way from triage to its result.
import type { Edit, Finding, Insertion, Result, Span } from '../base/contract.js';
import { ownFields } from '../base/rows.js';
import { overlaps } from '../base/text/spans.js';
import type { Analysis } from '../language/language.js';
import { riskOf } from '../steps/detect/risk.js';
import { isUnrelated } from '../steps/detect/unrelated.js';
import { PLAIN_CONFIDENCE } from '../steps/verify/plain-cases.js';
import { passes, type ScoredEdit } from '../steps/verify/scored-edits.js';
import { type Examination, type Extras, examine } from './examine.js';
import { explain } from './explain.js';
import { findingOf, issuesOf, rounded } from './findings.js';
import { placeOwnWords } from './own-words.js';
import { ASKED_SHARE } from './question.js';
import { type Repaired, type RepairRules, repair } from './repair.js';
import { Revision } from './revision.js';
import type { Toolkit } from './toolkit.js';

/** `detect` reports what `edit` would, and changes nothing. `insert` repairs only what its row names. */
export type Task = 'edit' | 'detect' | 'insert' | 'replace';

/** A segment that has been analysed. */
export interface Job {
  kit: Toolkit;
  segment: Insertion;
  source: Analysis;
  target: Analysis;
  alternatives: Extras['alternatives'];
  /** Why it is beyond repair, if triage says so. */
  rejection?: string;
  /** Sentences from a corpus, which go in before anything is inserted. */
  replacements: Edit[];
  /** Its edits are listed and not made, whatever the mode. */
  suggestsOnly?: boolean;
  /** Set where a corpus or a translator can supply them. */
  repairClauses?(start: Repaired, rules: RepairRules): Promise<Repaired>;
  notices: string[];
}

const UNRELATED = 'The translation has next to nothing in common with the source.';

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

const rejected = (job: Job, reason: string): Result =>
  resultOf(job, { output: job.segment.mt, verdict: 'retranslate', reason, risk: 1 }, [], []);

function lookerFor(
  { kit, segment, source, alternatives }: Job,
  task: Task,
): (target: Analysis) => Promise<Examination> {
  const claimed = task === 'insert' ? segment.findings?.filter(({ kind }) => kind === 'omission') : undefined;
  return (target) => examine(kit, source, target, { alternatives, claimed });
}

/** A finding is left if nothing touched it, or if the edited text still has an issue there. */
function isLeft(finding: Finding, { revision, last, made }: Repaired): boolean {
  if (
    last.issues.some((issue) => overlaps(issue, finding) || (issue.kind === 'addition' && finding.kind === 'addition'))
  )
    return true;
  return (
    !made.some(({ source }) => overlaps(source, finding)) && !revision.edits.some(({ kind }) => kind === 'replace')
  );
}

function editsOf({ edits }: Revision, findings: readonly Finding[]): Edit[] {
  return edits.map(({ repairs, ...edit }) => {
    const finding = repairs ? findings.findIndex((other) => overlaps(other, repairs)) : -1;
    return { ...edit, confidence: rounded(edit.confidence), ...(finding < 0 ? {} : { finding }) };
  });
}

/** A sure repair of an omission shows that something was lacking, whatever the classifier made of the segment. */
const surestLoss = (made: readonly ScoredEdit[]): number =>
  made.reduce(
    (risk, { kind, confidence }) =>
      kind === 'omission' && confidence >= PLAIN_CONFIDENCE ? Math.max(risk, confidence) : risk,
    0,
  );

export async function editSegment(job: Job, task: Task): Promise<Result> {
  const { kit, segment, replacements } = job;
  const { settings, thresholds, pair, isAsked } = kit;
  if (job.rejection) return rejected(job, job.rejection);
  const lookAt = lookerFor(job, task);
  const look = (text: string): Promise<Examination> => lookAt(pair.target.analyse(text));
  const first = await lookAt(job.target);
  if (replacements.length === 0 && isUnrelated(first.aligned)) return rejected(job, UNRELATED);

  const named = task === 'insert' ? (segment.findings ?? (segment.insert && [])) : undefined;
  const isNamed = (span: Span): boolean => named?.some((finding) => overlaps(finding, span)) ?? true;
  const isWanted = (scoredEdit: ScoredEdit): boolean =>
    passes(scoredEdit, thresholds.edit * (isAsked(scoredEdit) ? ASKED_SHARE : 1)) && isNamed(scoredEdit.source);
  const rules = { look, isNamed, isWanted, isAsked };
  const replaced = new Revision(segment.mt, replacements);
  const start = { revision: replaced, last: replacements.length > 0 ? await look(replaced.text) : first, made: [] };
  // Whole clauses go first, or single words would fill their gaps piecemeal.
  let repaired = await repair((await job.repairClauses?.(start, rules)) ?? start, rules);
  if (task === 'insert') repaired = await placeOwnWords(kit, repaired, segment.insert ?? [], look);

  const { revision, last, made } = repaired;
  const issues = issuesOf(named ? { ...first, issues: named, scoredEdits: [] } : first, made);
  const findings = issues.map((issue) => findingOf(kit, first, made, issue));
  const applies = task !== 'detect' && settings.mode === 'apply' && !job.suggestsOnly;
  const isOpen = applies
    ? findings.some((finding) => isLeft(finding, repaired))
    : findings.length + revision.edits.length > 0;
  const verdict = isOpen ? 'review' : revision.edits.length > 0 ? 'edited' : 'ok';
  const risk = rounded(Math.max(riskOf(first.aligned, first.scores, first.issues, kit.classifiers), surestLoss(made)));
  const result = resultOf(
    job,
    { output: applies ? revision.text : segment.mt, verdict, risk },
    findings,
    task === 'detect' ? [] : editsOf(revision, findings),
  );
  return settings.explain ? { ...result, ...explain(first, applies ? last : first) } : result;
}
