// What a file's structure shows joins what the editor finds in the text.
import { isFailure, type Outcome, type Result } from '../base/contract.js';
import type { Unit } from '../formats/document.js';

/** A block that was dropped or added, which leaves the editor nothing to compare. */
export const isOneSided = ({ findings, segment }: Unit): boolean =>
  Boolean(findings?.length) && !(segment.source && segment.mt);

/** A second opinion may supply a dropped block that matters. */
export const isForEditor = (unit: Unit): boolean =>
  !isOneSided(unit) ||
  (unit.segment.source !== '' && (unit.findings ?? []).some(({ severity }) => severity !== 'minor'));

export function withUnitFindings({ findings = [] }: Unit, result: Result): Result {
  const isKnown = (kind: string): boolean =>
    kind === 'untranslated' && (result.verdict === 'retranslate' || result.findings.some((one) => one.kind === kind));
  const added = findings.filter(({ kind }) => !isKnown(kind));
  if (added.length === 0) return result;
  const grave = added.filter(({ severity }) => severity !== 'minor');
  return {
    ...result,
    verdict: result.verdict === 'retranslate' ? result.verdict : 'review',
    risk: Math.max(result.risk, ...grave.map(({ confidence }) => confidence)),
    // Last, since edits name their findings by index.
    findings: [...result.findings, ...added],
  };
}

export const oneSidedResult = (unit: Unit): Result =>
  withUnitFindings(unit, {
    ...unit.segment,
    output: unit.segment.mt,
    verdict: 'ok',
    risk: 0,
    signature: 'structure',
    findings: [],
    edits: [],
  });

/** The editor has something to say of a dropped block only if it sought a second opinion. */
export function droppedResult(unit: Unit, outcome: Outcome): Result {
  const own = oneSidedResult(unit);
  if (isFailure(outcome)) return own;
  const { edits, findings, signature, notices, secondOpinion } = outcome;
  if (edits.length > 0) return outcome;
  return secondOpinion ? { ...own, findings: [...own.findings, ...findings], signature, notices, secondOpinion } : own;
}
