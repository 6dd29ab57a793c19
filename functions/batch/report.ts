import { isFailure, type Outcome } from '../../shared/base/contract.js';
import { noCounts, type OutcomeCounts } from '../counts.js';

/** Each list and table has at most a thousand entries. */
export interface ReportData {
  counts: OutcomeCounts & { skipped: number };
  /** By kind. */
  findings: Record<string, number>;
  signatures: Record<string, number>;
  notices: Record<string, number>;
  failures: { line?: number; message: string }[];
}

const LISTED = 1_000;

function tally(counts: Map<string, number>, key: string): void {
  if (counts.has(key) || counts.size < LISTED) counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** What happened to a file's units. It stays small whatever their number. */
export class Report {
  readonly counts: OutcomeCounts = noCounts();
  private skipped = 0;
  private readonly findings = new Map<string, number>();
  private readonly signatures = new Map<string, number>();
  private readonly notices = new Map<string, number>();
  private readonly failures: ReportData['failures'] = [];

  add(outcome: Outcome | undefined): void {
    if (!outcome) this.skipped++;
    else if (isFailure(outcome)) {
      if (++this.counts.failed <= LISTED) this.failures.push(outcome.error);
    } else {
      this.counts[outcome.verdict]++;
      tally(this.signatures, outcome.signature);
      for (const { kind } of outcome.findings) tally(this.findings, kind);
      for (const notice of outcome.notices ?? []) tally(this.notices, notice);
    }
  }

  toJSON(): ReportData {
    const { counts, skipped, failures } = this;
    const [findings, signatures, notices] = [this.findings, this.signatures, this.notices].map(Object.fromEntries);
    return { counts: { ...counts, skipped }, findings, signatures, notices, failures };
  }
}
