import type { Edit, Finding, Result } from '../base/contract.js';
import { applyEdits, contains } from '../base/text/spans.js';

/** A sentence that is swapped for one finding takes its other findings with it. */
const isSwappedOut = ({ target, at }: Finding, edit: Edit): boolean =>
  edit.kind === 'replace' && contains(edit, target ?? { start: at ?? -1, end: at ?? -1 });

/** A result with other findings and edits, and the output and verdict that follow from them. */
export function withFindings(result: Result, findings: Finding[], edits: Edit[], applied: boolean): Result {
  const output = applied ? applyEdits(result.mt, edits) : result.mt;
  const left = findings.some(
    (finding, index) => !edits.some((edit) => edit.finding === index || isSwappedOut(finding, edit)),
  );
  const verdict = left || (edits.length > 0 && !applied) ? 'review' : edits.length > 0 ? 'edited' : 'ok';
  return { ...result, output, findings, edits, verdict: result.verdict === 'retranslate' ? result.verdict : verdict };
}

/** A result with some of its findings, and without the edits that repair the others. */
export function withOnlyFindings(result: Result, findings: Finding[]): Result {
  const edits = result.edits
    .map((edit) =>
      edit.finding === undefined ? edit : { ...edit, finding: findings.indexOf(result.findings[edit.finding]) },
    )
    .filter((edit) => edit.finding !== -1);
  return withFindings(result, findings, edits, result.output !== result.mt);
}
