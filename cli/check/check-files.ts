import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { SEVERITIES, type Severity } from '../../shared/base/contract.js';
import { InputError } from '../../shared/base/errors.js';
import { writeAtomically } from '../../shared/base/io/atomic.js';
import { formatJson } from '../../shared/base/io/json.js';
import { withLocks } from '../../shared/base/io/lock.js';
import { readText } from '../../shared/base/io/read-text.js';
import { githubAnnotation, githubError } from '../../shared/tools/check/annotations.js';
import { type Dismissal, parseBaseline, updatedBaseline } from '../../shared/tools/check/baseline.js';
import { isAtLeast, type Problem, withProblems } from '../../shared/tools/check/problems.js';
import { sarifOf } from '../../shared/tools/check/sarif.js';
import { summaryTable } from '../../shared/tools/check/summary.js';
import type { EditorFlags } from '../editor-options.js';
import { EXIT, exitOnSignals } from '../exit.js';
import { filesOf, type InputFlags, pathsRead } from '../input-options.js';
import { protectInputs, wantsJson, writeOutput } from '../output.js';
import { resultShower } from '../show-result.js';
import { counted, hasColour, tell } from '../terminal.js';
import { annotate } from './annotate.js';
import { type Checker, type Flagged, gather } from './gather.js';
import { changedSince } from './since.js';
import { tellPairs, tellSummary } from './tell-summary.js';

export interface CheckFlags extends InputFlags, EditorFlags {
  minSeverity: Severity;
  failOn?: Severity;
  baseline?: string;
  updateBaseline?: boolean;
  failOnMissing?: boolean;
  since?: string;
  json?: boolean;
  annotations?: boolean;
  sarif?: string;
  summary?: string;
  output?: string;
}

const worstOf = ({ problems }: Flagged): number =>
  Math.max(...problems.map(({ severity }) => SEVERITIES.indexOf(severity)));

async function readBaseline({ baseline, updateBaseline }: Partial<CheckFlags>): Promise<Dismissal[]> {
  if (!baseline && updateBaseline)
    throw new InputError('--update-baseline needs a file to write: add --baseline FILE.');
  if (baseline && existsSync(baseline)) return parseBaseline(await readText(baseline), baseline);
  if (baseline && !updateBaseline)
    throw new InputError(`There is no baseline at ${baseline}. Make it with --update-baseline.`);
  return [];
}

async function saveBaseline(path: string, flagged: Flagged[], complete: string[]): Promise<void> {
  const placeOf = (file: string): string => relative(dirname(path), file).replaceAll(sep, '/');
  const current = flagged.flatMap(({ file, problems }) =>
    problems.map(({ fingerprint, kind, text }) => ({ file: placeOf(file), fingerprint, kind, text })),
  );
  await withLocks([path], async () => {
    // Another run may have written it since this one began.
    const old = await readBaseline({ baseline: path, updateBaseline: true });
    await writeAtomically(path, updatedBaseline(old, current, new Set(complete.map(placeOf))));
  });
}

function* asText(shown: Flagged[], colour: boolean): Generator<Uint8Array> {
  const show = resultShower(colour);
  for (const { file, unit, result } of shown) yield Buffer.from(show(file, unit, result));
}

/** Reports what the inputs lack, riskiest first, and sets the exit status. */
export async function checkFiles(inputs: string[], flags: CheckFlags, checker: Checker): Promise<void> {
  const { minSeverity, failOn, baseline, updateBaseline, output, since, sarif } = flags;
  const files = await filesOf(inputs, flags);
  await protectInputs(pathsRead(files, flags), [output, ...[sarif, flags.summary].filter(Boolean)]);
  const json = wantsJson(flags);
  const old = await readBaseline(flags);
  exitOnSignals();
  const prepare = since ? await changedSince(since, files, flags) : undefined;
  if (!flags.source) tellPairs(files);
  const { flagged, errors, complete, summary, tally } = await gather(files, checker, { flags, prepare });
  if (baseline && updateBaseline) await saveBaseline(baseline, flagged, complete);

  const known = new Set(old.map(({ fingerprint }) => fingerprint));
  const isDismissed = ({ fingerprint }: Problem): boolean => Boolean(updateBaseline) || known.has(fingerprint);
  // What fails the run is always shown.
  const fails = ({ severity }: Pick<Problem, 'severity'>): boolean =>
    failOn !== undefined && isAtLeast(severity, failOn);
  const shown = flagged
    .flatMap((one) => {
      const problems = one.problems.filter(
        (problem) => !isDismissed(problem) && (isAtLeast(problem.severity, minSeverity) || fails(problem)),
      );
      return problems.length > 0 ? { ...one, problems, result: withProblems(one.result, problems) } : [];
    })
    .sort((a, b) => worstOf(b) - worstOf(a) || b.result.risk - a.result.risk);

  for (const { file, unit, problems } of shown)
    for (const { severity } of problems) summary.addProblem(file, unit.segment, severity);
  const problems = shown.flatMap((one) => one.problems);
  const bySeverity = SEVERITIES.toReversed().map(
    (severity) => [severity, problems.filter((one) => one.severity === severity).length] as const,
  );
  const dismissed = flagged.flatMap((one) => one.problems).filter(isDismissed).length;
  const results = shown.map(({ file, unit, result }) => ({ file, line: unit.line, ...unit.segment, ...result }));
  const report = {
    segments: tally.segments,
    findings: { ...Object.fromEntries(bySeverity), dismissed },
    languages: summary.languages,
    files: summary.files,
    results,
    errors,
    unread: tally.refusals,
  };
  const annotations = sarif || flags.annotations ? await annotate(shown, flags.encoding) : [];
  const failures = [...tally.refusals, ...errors.map(({ file, line, message }) => `${file}, line ${line}: ${message}`)];
  const commands = (): string =>
    [...annotations.map((one) => githubAnnotation(one, fails(one))), ...failures.map(githubError)].join('');
  await writeOutput(
    output,
    flags.annotations ? commands() : json ? formatJson(report) : asText(shown, !output && hasColour(process.stdout)),
  );
  if (sarif) await writeOutput(sarif, formatJson(sarifOf(annotations, failures)));
  if (flags.summary) await writeOutput(flags.summary, `${summaryTable(summary.languages)}\n`);

  tellSummary(summary);
  const status = tally.finish();
  const parts = bySeverity.filter(([, count]) => count > 0).map(([severity, count]) => `${count} ${severity}`);
  tell(
    `${counted(problems.length, 'finding')}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.${baseline ? ` ${dismissed} dismissed in ${baseline}.` : ''}`,
  );
  const lacks = flags.failOnMissing && summary.files.some(({ missing, empty }) => missing + empty > 0);
  process.exitCode = status === EXIT.ok && (lacks || problems.some(fails)) ? EXIT.rows : status;
}
