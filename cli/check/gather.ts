import { isFailure, type Outcome, type Result } from '../../shared/base/contract.js';
import type { Unit } from '../../shared/formats/document.js';
import { type Problem, problemsOf } from '../../shared/tools/check/problems.js';
import { Summary } from '../../shared/tools/check/summary.js';
import type { FoundFile } from '../find-files.js';
import type { Run } from '../run-files.js';
import type { Tally } from '../tally.js';

/** As much of a file as a check needs. */
export type CheckedUnit = Pick<Unit, 'line' | 'segment' | 'locate' | 'skip' | 'absent'>;

export interface CheckedBlock {
  block: { units: readonly CheckedUnit[] };
  outcomes: readonly (Outcome | undefined)[];
}

export interface CheckRun extends Pick<Run, 'flags' | 'prepare'> {
  consume(checked: AsyncIterable<CheckedBlock>, file: FoundFile, document: { name: string }): Promise<void>;
}

/** `runFiles` with an editor, and perhaps a cache. */
export type Checker = (files: readonly FoundFile[], run: CheckRun) => Promise<Tally>;

export interface Flagged {
  file: string;
  unit: Pick<Unit, 'line' | 'segment' | 'locate'>;
  result: Result;
  problems: Problem[];
}

/** Checks the files, and keeps what is to be reported. */
export async function gather(files: FoundFile[], checker: Checker, run: Omit<CheckRun, 'consume'>) {
  const flagged: Flagged[] = [];
  const errors: { file: string; line: number; message: string }[] = [];
  /** The files in which every row could be checked. */
  const complete: string[] = [];
  const summary = new Summary(run.flags.to);
  const tally = await checker(files, {
    ...run,
    async consume(edited, { source }, { name: file }) {
      for await (const { block, outcomes } of edited) {
        for (const [at, result] of outcomes.entries()) {
          const { line, segment, locate } = block.units[at];
          if (result && isFailure(result)) errors.push({ file, line, message: result.error.message });
          else summary.addUnit(file, source, block.units[at]);
          if (!result || isFailure(result)) continue;
          const problems = problemsOf(result);
          if (problems.length > 0) flagged.push({ file, unit: { line, segment, locate }, result, problems });
        }
      }
      if (errors.at(-1)?.file !== file) complete.push(file);
    },
  });
  return { flagged, errors, complete, summary, tally };
}
