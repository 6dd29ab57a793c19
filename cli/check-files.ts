import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { isFailure, type Result, SEVERITIES, type Severity } from '../shared/base/contract.js';
import { InputError } from '../shared/base/errors.js';
import { writeAtomically } from '../shared/base/io/atomic.js';
import { formatJson } from '../shared/base/io/json.js';
import { readText } from '../shared/base/io/read-text.js';
import type { Unit } from '../shared/formats/document.js';
import { type Dismissal, parseBaseline, updatedBaseline } from '../shared/tools/check/baseline.js';
import { isAtLeast, type Problem, problemsOf, withProblems } from '../shared/tools/check/problems.js';
import type { EditorFlags } from './editor-options.js';
import { EXIT, exitOnSignals } from './exit.js';
import type { FoundFile } from './find-files.js';
import { filesOf, type InputFlags, pathsRead } from './input-options.js';
import { protectInputs, wantsJson, writeOutput } from './output.js';
import { type Run, runFiles } from './run-files.js';
import { resultShower } from './show-result.js';
import { counted, hasColour, tell } from './terminal.js';

export interface CheckFlags extends InputFlags, EditorFlags {
  minSeverity: Severity;
  failOn?: Severity;
  baseline?: string;
  updateBaseline?: boolean;
  json?: boolean;
  output?: string;
}

interface Flagged {
  file: string;
  unit: Pick<Unit, 'line' | 'segment'>;
  result: Result;
  problems: Problem[];
}

const worstOf = ({ problems }: Flagged): number =>
  Math.max(...problems.map(({ severity }) => SEVERITIES.indexOf(severity)));

async function readBaseline({ baseline, updateBaseline }: CheckFlags): Promise<Dismissal[]> {
  if (!baseline && updateBaseline)
    throw new InputError('--update-baseline needs a file to write: add --baseline FILE.');
  if (baseline && existsSync(baseline)) return parseBaseline(await readText(baseline), baseline);
  if (baseline && !updateBaseline)
    throw new InputError(`There is no baseline at ${baseline}. Make it with --update-baseline.`);
  return [];
}

async function gather(files: FoundFile[], flags: CheckFlags, editor: Run['editor']) {
  const flagged: Flagged[] = [];
  const errors: { file: string; line: number; message: string }[] = [];
  /** The files in which every row could be checked. */
  const complete: string[] = [];
  const tally = await runFiles(files, {
    editor,
    flags,
    async consume(edited, _found, { name: file }) {
      for await (const { block, outcomes } of edited) {
        for (const [at, result] of outcomes.entries()) {
          const { line, segment } = block.units[at];
          if (!result) continue;
          if (isFailure(result)) errors.push({ file, line, message: result.error.message });
          else if (problemsOf(result).length > 0)
            flagged.push({ file, unit: { line, segment }, result, problems: problemsOf(result) });
        }
      }
      if (errors.at(-1)?.file !== file) complete.push(file);
    },
  });
  return { flagged, errors, complete, tally };
}

async function saveBaseline(path: string, old: Dismissal[], flagged: Flagged[], complete: string[]): Promise<void> {
  const placeOf = (file: string): string => relative(dirname(path), file).replaceAll(sep, '/');
  const current = flagged.flatMap(({ file, problems }) =>
    problems.map(({ fingerprint, kind, text }) => ({ file: placeOf(file), fingerprint, kind, text })),
  );
  await writeAtomically(path, updatedBaseline(old, current, new Set(complete.map(placeOf))));
}

function* asText(shown: Flagged[], colour: boolean): Generator<Uint8Array> {
  const show = resultShower(colour);
  for (const { file, unit, result } of shown) yield Buffer.from(show(file, unit, result));
}

/** Reports what the inputs lack, riskiest first, and sets the exit status. */
export async function checkFiles(inputs: string[], flags: CheckFlags, editor: Run['editor']): Promise<void> {
  const { minSeverity, failOn, baseline, updateBaseline, output } = flags;
  const files = await filesOf(inputs, flags);
  await protectInputs(pathsRead(files, flags), [output]);
  const json = wantsJson(flags);
  const old = await readBaseline(flags);
  exitOnSignals();
  const { flagged, errors, complete, tally } = await gather(files, flags, editor);
  if (baseline && updateBaseline) await saveBaseline(baseline, old, flagged, complete);

  const known = new Set(old.map(({ fingerprint }) => fingerprint));
  const isDismissed = ({ fingerprint }: Problem): boolean => Boolean(updateBaseline) || known.has(fingerprint);
  // What fails the run is always shown.
  const fails = ({ severity }: Problem): boolean => failOn !== undefined && isAtLeast(severity, failOn);
  const shown = flagged
    .flatMap((one) => {
      const problems = one.problems.filter(
        (problem) => !isDismissed(problem) && (isAtLeast(problem.severity, minSeverity) || fails(problem)),
      );
      return problems.length > 0 ? { ...one, problems, result: withProblems(one.result, problems) } : [];
    })
    .sort((a, b) => worstOf(b) - worstOf(a) || b.result.risk - a.result.risk);

  const problems = shown.flatMap((one) => one.problems);
  const bySeverity = SEVERITIES.toReversed().map(
    (severity) => [severity, problems.filter((one) => one.severity === severity).length] as const,
  );
  const dismissed = flagged.flatMap((one) => one.problems).filter(isDismissed).length;
  const results = shown.map(({ file, unit, result }) => ({ file, line: unit.line, ...unit.segment, ...result }));
  const report = {
    segments: tally.segments,
    findings: { ...Object.fromEntries(bySeverity), dismissed },
    results,
    errors,
  };
  await writeOutput(output, json ? formatJson(report) : asText(shown, !output && hasColour(process.stdout)));

  const status = tally.finish();
  const parts = bySeverity.filter(([, count]) => count > 0).map(([severity, count]) => `${count} ${severity}`);
  tell(
    `${counted(problems.length, 'finding')}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.${baseline ? ` ${dismissed} dismissed in ${baseline}.` : ''}`,
  );
  process.exitCode = status === EXIT.ok && problems.some(fails) ? EXIT.rows : status;
}
