// Some repairs must come before a translation can be read at all. The checks then see the repaired text.
import type { Edit, Finding, Result, Settings, Span } from '../base/contract.js';
import { applyEdits, overlaps, type Splice } from '../base/text/spans.js';
import type { Precision, Proof } from '../steps/proof.js';
import { rounded } from './findings.js';
import type { Task } from './job.js';
import { isAutomatic } from './rules.js';

export interface EarlyRepair {
  finding: Omit<Finding, 'confidence'>;
  splices: Splice[];
}

export interface EarlyRules {
  settings: Settings;
  precision: Precision;
  task: Task;
}

export const splicesOf = (repairs: readonly EarlyRepair[]): Splice[] =>
  repairs.flatMap(({ splices }) => splices).sort((a, b) => a.start - b.start);

/** The result of a repaired text as a result of the text that was given. */
export function withEarlyRepairs(
  result: Result,
  mt: string,
  repairs: readonly EarlyRepair[],
  origin: Proof,
  { settings, precision, task }: EarlyRules,
): Result {
  const applies = task === 'edit' && settings.mode === 'apply';
  const confidence = rounded(precision[origin]);
  const splices = splicesOf(repairs);
  /** Text that was taken out stays outside a span, and a point at the very start comes after it. */
  function offsetOf(offset: number, side: keyof Span): number {
    let shift = 0;
    for (const { start, end, text } of splices) {
      const at = start - shift;
      if (offset < at || (offset === at && (text !== '' || side === 'end'))) break;
      if (offset < at + text.length) return side === 'start' ? start : end;
      shift += end - start - text.length;
    }
    return offset + shift;
  }
  function spanOf({ start, end }: Span): Span {
    if (start < end) return { start: offsetOf(start, 'start'), end: offsetOf(end, 'end') };
    const at = offsetOf(start, result.mt.slice(0, start).trim() ? 'end' : 'start');
    return { start: at, end: at };
  }
  const findings = result.findings.map(({ ...finding }) => {
    if (finding.target) finding.target = spanOf(finding.target);
    if (finding.at !== undefined) finding.at = spanOf({ start: finding.at, end: finding.at }).start;
    return finding;
  });
  const edits = result.edits.map((edit): Edit => ({ ...edit, ...spanOf(edit) }));
  let isLeft = !applies || result.verdict === 'review';
  for (const repair of repairs) {
    const finding = findings.push({ ...repair.finding, confidence }) - 1;
    const isFree =
      repair.splices.length > 0 && repair.splices.every((splice) => !edits.some((edit) => overlaps(edit, splice)));
    if (result.verdict !== 'retranslate' && isFree && isAutomatic(settings, findings[finding]))
      edits.push(
        ...repair.splices.map((splice): Edit => ({ kind: 'substitute', ...splice, confidence, origin, finding })),
      );
    else isLeft = true;
  }
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  // Links are into the output, where they hold only if it is the repaired text.
  const { links, ...rest } = result;
  const output = applies ? applyEdits(mt, edits) : mt;
  return {
    ...rest,
    ...(links && output === result.output ? { links } : {}),
    mt,
    output,
    verdict: result.verdict === 'retranslate' ? result.verdict : isLeft ? 'review' : 'edited',
    findings,
    edits,
  };
}
