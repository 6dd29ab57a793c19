import { hash } from 'node:crypto';
import { type Finding, type Result, SEVERITIES, type Severity } from '../../base/contract.js';
import { withOnlyFindings } from '../../pipeline/with-findings.js';
import { SHIFTED_TOO } from '../shifted-reason.js';

/** A finding, or the verdict that a segment must be translated again, which is critical. */
export interface Problem {
  /** It follows from the texts and not from their place, so it holds when a file is reordered. */
  fingerprint: string;
  kind: string;
  severity: Severity;
  text: string;
  finding?: Finding;
}

export const isAtLeast = (severity: Severity, least: Severity): boolean =>
  SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(least);

export function problemsOf({ source, mt, verdict, reason, findings, targetLang }: Result): Problem[] {
  const fingerprint = (...parts: unknown[]): string =>
    hash('sha256', JSON.stringify([source, mt, ...parts])).slice(0, 16);
  const whole: Problem = { fingerprint: fingerprint(verdict), kind: verdict, severity: 'critical', text: source };
  return [
    // A run of shifted rows is one problem, at its first row.
    ...(verdict === 'retranslate' && reason !== SHIFTED_TOO ? [whole] : []),
    ...findings.map((finding) => {
      const { kind, severity, start, target } = finding;
      const text = finding.text || mt.slice(target?.start, target?.end);
      // A dropped block or a copy reads the same in every language, and dismissing it in one must not hide it in all.
      const language = mt === '' || kind === 'untranslated' ? [targetLang] : [];
      return { fingerprint: fingerprint(kind, start, text, ...language), kind, severity, text, finding };
    }),
  ];
}

/** The result with only these of its problems, and the edits that belong to them. */
export function withProblems(result: Result, problems: readonly Problem[]): Result {
  const findings = problems.flatMap(({ finding }) => finding ?? []);
  return withOnlyFindings(
    problems.length > findings.length ? result : { ...result, verdict: 'review', reason: undefined },
    findings,
  );
}
