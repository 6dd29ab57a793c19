import { stat } from 'node:fs/promises';
import { InputError } from '../shared/base/errors.js';
import type { Document, Input } from '../shared/formats/document.js';
import { type BatchEditor, type EditedBlock, editDocument } from '../shared/tools/edit-document.js';
import { withAlternativeFiles } from './alternative-files.js';
import type { FoundFile } from './find-files.js';
import { type InputFlags, isRegularFile, openFile } from './input-options.js';
import { startProgress } from './progress.js';
import { Tally } from './tally.js';
import { tell } from './terminal.js';

export interface Run {
  /** `expect` hears the size of the files before any is read. */
  editor: BatchEditor & { expect?(bytes: number): void };
  flags: InputFlags;
  /** Output goes to the terminal as it comes, where a bar would be in its way. */
  quiet?: boolean;
  /** Gives the bytes of a file or its source, in place of the disk. */
  inputOf?(path: string): Input;
  /** Hears the notices about a file, which are also shown. */
  onNotice?(notice: string): void;
  /** Changes what is edited of each file. */
  prepare?(document: Document, file: FoundFile): Document;
  /** Takes a file's blocks as they are edited. */
  consume(edited: AsyncIterable<EditedBlock>, file: FoundFile, document: Document): Promise<void>;
}

/** A bar needs a total, and reading a file is cheap beside editing it. */
async function countUnits(file: FoundFile, flags: InputFlags): Promise<number | undefined> {
  if (!(await isRegularFile(file.path)) || (file.source && !(await isRegularFile(file.source)))) return undefined;
  let count = 0;
  for await (const { units } of (await openFile(file, flags)).blocks) count += units.length;
  return count;
}

async function sizeOf(files: readonly FoundFile[]): Promise<number> {
  let bytes = 0;
  for (const path of files.flatMap(({ path, source }) => (source ? [path, source] : [path])))
    if (await isRegularFile(path)) bytes += (await stat(path)).size;
  return bytes;
}

export const tellNotice = (notice: string): void => tell(`lacuna: ${notice}`);

export async function runFile(file: FoundFile, run: Run, tally: Tally): Promise<void> {
  const { editor, flags, quiet, inputOf, onNotice, prepare, consume } = run;
  const document = await withAlternativeFiles(await openFile(file, flags, inputOf), file, flags);
  const shown = process.stderr.isTTY && !quiet;
  const progress = shown ? await startProgress(document.name, await countUnits(file, flags)) : undefined;
  try {
    const edited = editDocument(prepare?.(document, file) ?? document, editor, {
      onNotice(notice) {
        tellNotice(notice);
        onNotice?.(notice);
      },
      onUnit(unit, outcome) {
        tally.add(document.name, unit, outcome);
        progress?.advance();
      },
    });
    await consume(edited, file, document);
  } finally {
    progress?.stop();
  }
}

/** Wrong settings are refused here, once, before any file is read. */
export async function startEditor(editor: Run['editor'], files: readonly FoundFile[]): Promise<void> {
  await editor.editBatch([]);
  editor.expect?.(await sizeOf(files));
}

/** Takes each file in turn. Of several, one that cannot be read is reported and the others finish. */
export async function eachFile(
  files: readonly FoundFile[],
  take: (file: FoundFile, tally: Tally) => Promise<void>,
): Promise<Tally> {
  const tally = new Tally();
  for (const file of files) {
    try {
      await take(file, tally);
    } catch (error) {
      if (files.length === 1 || !(error instanceof InputError)) throw error;
      tally.refuse(error.message);
    }
  }
  return tally;
}

export async function runFiles(files: readonly FoundFile[], run: Run): Promise<Tally> {
  await startEditor(run.editor, files);
  return eachFile(files, (file, tally) => runFile(file, run, tally));
}
