import { isFailure, type Result } from '../../shared/base/contract.js';
import type { Unit } from '../../shared/formats/document.js';
import { type Problem, problemsOf } from '../../shared/tools/check/problems.js';
import { Summary } from '../../shared/tools/check/summary.js';
import type { FoundFile } from '../find-files.js';
import { type Run, runFiles } from '../run-files.js';

export interface Flagged {
  file: string;
  unit: Pick<Unit, 'line' | 'segment' | 'locate'>;
  result: Result;
  problems: Problem[];
}

/** Checks the files, and keeps what is to be reported. */
export async function gather(files: FoundFile[], run: Omit<Run, 'consume'>) {
  const flagged: Flagged[] = [];
  const errors: { file: string; line: number; message: string }[] = [];
  /** The files in which every row could be checked. */
  const complete: string[] = [];
  const summary = new Summary(run.flags.to);
  const tally = await runFiles(files, {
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
