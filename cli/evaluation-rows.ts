import type { Command } from 'commander';
import { InputError, LimitError } from '../shared/base/errors.js';
import { nameOf } from '../shared/base/io/bytes.js';
import { readLines } from '../shared/base/io/lines.js';
import { LIMITS } from '../shared/base/limits.js';
import type { Unit } from '../shared/formats/document.js';
import { readUnits } from '../shared/formats/open.js';
import { type EvaluationRow, parseEvaluationRow } from '../shared/tools/evaluate/rows.js';
import { EXIT } from './exit.js';
import type { FoundFile } from './find-files.js';
import { type InputFlags, openFile } from './input-options.js';
import { collect } from './parsers.js';
import { tell } from './terminal.js';

export interface ReferenceFlags extends InputFlags {
  reference?: string[];
}

/** After this many, bad rows are only counted. */
const SHOWN_FAILURES = 10;

export const addReferenceOption = (command: Command): Command =>
  command.addOption(
    command
      .createOption('--reference <file>', 'a human translation, line by line; may be repeated')
      .argParser(collect)
      .helpGroup('Input:'),
  );

async function readAll<Item>(items: AsyncIterable<Item>, room: number): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) {
    if (all.push(item) <= room) continue;
    throw new LimitError(`There are more rows than the limit of ${LIMITS.evaluationRows}. Use a sample of them.`);
  }
  return all;
}

/** Empty lines at the end of either file do not count. */
async function addReferences(units: Unit[], name: string, path: string, flags: InputFlags): Promise<void> {
  const lines = await readAll(readLines(path, flags), LIMITS.evaluationRows);
  const unmatched = units.slice(lines.length).some(({ segment }) => segment.source || segment.mt);
  if (unmatched || lines.slice(units.length).some((line) => line.trim())) {
    throw new InputError(
      `The files differ in length: ${name} has ${units.length} segments and ${nameOf(path)} has ${lines.length} lines.`,
    );
  }
  for (const [index, { segment }] of units.entries()) {
    segment.references = [segment.references ?? [], lines[index] ?? ''].flat();
  }
}

/** A bad row is reported and left out, and the exit status says so. */
export async function readEvaluationRows(files: readonly FoundFile[], flags: ReferenceFlags): Promise<EvaluationRow[]> {
  if (flags.reference && files.length > 1) throw new InputError('--reference goes with one input file, not several.');
  const rows: EvaluationRow[] = [];
  let failures = 0;
  for (const file of files) {
    const document = await openFile(file, { ...flags, lineByLine: true });
    const units = await readAll(readUnits(document), LIMITS.evaluationRows - rows.length);
    for (const path of flags.reference ?? []) await addReferences(units, document.name, path, flags);
    for (const { segment, line, error } of units) {
      try {
        if (error) throw new InputError(error);
        rows.push(parseEvaluationRow(segment, flags));
      } catch (cause) {
        if (!(cause instanceof InputError)) throw cause;
        if (++failures <= SHOWN_FAILURES) tell(`${document.name}, line ${line}: ${cause.message}`);
      }
    }
  }
  if (failures > 0) {
    tell(`Left out because of errors: ${failures} of ${failures + rows.length} rows.`);
    process.exitCode = EXIT.rows;
  }
  return rows;
}
