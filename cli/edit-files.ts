import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { isFailure } from '../shared/base/contract.js';
import { InputError } from '../shared/base/errors.js';
import { STANDARD_STREAM } from '../shared/base/io/bytes.js';
import type { Document } from '../shared/formats/document.js';
import { formatOf, pairedFormatOf } from '../shared/formats/formats.js';
import { type EditedBlock, rowOf, type WriteOptions, writeEdited } from '../shared/tools/edit-document.js';
import type { EditorFlags } from './editor-options.js';
import { exitOnSignals } from './exit.js';
import { type FoundFile, isFolder, isInside, placeOf } from './find-files.js';
import { filesOf, type InputFlags, pathsRead } from './input-options.js';
import { checkOutput, protectInputs, writeOutput } from './output.js';
import { type Run, runFiles } from './run-files.js';
import { resultShower } from './show-result.js';
import { tell } from './terminal.js';

export interface EditFlags extends InputFlags, EditorFlags, WriteOptions {
  output?: string;
  json?: boolean;
  diff?: boolean;
}

type Edited = AsyncIterable<EditedBlock>;

async function* asRows(edited: Edited, file?: string): AsyncGenerator<Uint8Array> {
  for await (const { block, outcomes } of edited) {
    const rows = block.units.map((unit, at) => JSON.stringify({ file, line: unit.line, ...rowOf(unit, outcomes[at]) }));
    yield Buffer.from(rows.map((row) => `${row}\n`).join(''));
  }
}

/** Shows the changes as the blocks go by. */
async function* shown(edited: Edited, name: string): AsyncGenerator<EditedBlock> {
  const show = resultShower();
  for await (const one of edited) {
    const texts = one.outcomes.map((outcome, at) =>
      !outcome || isFailure(outcome) || outcome.verdict === 'ok' ? '' : show(name, one.block.units[at], outcome),
    );
    await writeOutput(undefined, texts.join(''));
    yield one;
  }
}

/** What an earlier run wrote to a folder inside the input folder is not input. */
function withoutOutputs(files: FoundFile[], output: string | undefined): FoundFile[] {
  if (!output) return files;
  const fresh = files.filter(
    ({ path, within }) =>
      !within || !isInside(path, output) || isInside(resolve(path).slice(0, -within.length), output),
  );
  if (fresh.length === 0) return files;
  if (fresh.length < files.length) tell(`lacuna: passing over the files in ${output}, which is the output.`);
  return fresh;
}

/** Where each file goes. Nothing stands for standard output. */
async function planOutputs(files: FoundFile[], { output, json, diff }: EditFlags): Promise<(string | undefined)[]> {
  const many = files.length > 1 || files[0].within !== undefined;
  if (!output || output === STANDARD_STREAM) {
    if (diff && (json || output))
      throw new InputError('--diff takes standard output. Name a file for the results with --output.');
    if (files.length > 1 && !json && !diff)
      throw new InputError('Several files need a folder to go to: add --output FOLDER, or --json or --diff.');
    return files.map(() => undefined);
  }
  const toFolder = /[/\\]$/.test(output) || (await isFolder(output));
  const isFileName = formatOf(output) ?? pairedFormatOf(output);
  if (!toFolder && (!many || (files.length === 1 && isFileName))) return [output];
  if (!toFolder && isFileName)
    throw new InputError(`Several files cannot go to ${output}. Name a folder, or use --json with no --output.`);
  if (files.some(({ path }) => path === STANDARD_STREAM))
    throw new InputError('Standard input has no name to take in a folder. Give --output a file.');
  const paths = files.map((file) =>
    join(output, json && (file.source || formatOf(file.path) !== 'jsonl') ? `${placeOf(file)}.jsonl` : placeOf(file)),
  );
  const twice = paths.find((path, at) => paths.indexOf(path) !== at);
  if (twice)
    throw new InputError(
      `Two inputs would both be written to ${twice}. Give their folder or a quoted pattern instead.`,
    );
  return paths;
}

function written(
  edited: Edited,
  { name, format }: Document,
  output: string | undefined,
  flags: EditFlags,
  many: boolean,
): AsyncIterable<Uint8Array> {
  const rows = flags.json || (formatOf(output ?? '') === 'jsonl' && pairedFormatOf(output ?? '')?.name !== format);
  if (rows) checkOutput(output, 'jsonl', 'JSON Lines');
  else checkOutput(output, format, `${name} is ${format} and`);
  return rows && format !== 'jsonl' ? asRows(edited, many ? name : undefined) : writeEdited(edited, flags);
}

/** Edits the inputs, writes them where the flags say, and sets the exit status. */
export async function editFiles(inputs: string[], flags: EditFlags, editor: Run['editor']): Promise<void> {
  const files = withoutOutputs(await filesOf(inputs, flags), flags.output);
  const outputs = await planOutputs(files, flags);
  await protectInputs(pathsRead(files, flags), outputs);
  exitOnSignals();
  const tally = await runFiles(files, {
    editor,
    flags,
    quiet: process.stdout.isTTY && (flags.diff || !outputs[0]),
    async consume(blocks, file, document) {
      const output = outputs[files.indexOf(file)];
      const edited = flags.diff ? shown(blocks, document.name) : blocks;
      if (flags.diff && !output) {
        for await (const _block of edited);
        return;
      }
      if (output && output !== flags.output) await mkdir(dirname(output), { recursive: true });
      await writeOutput(output, written(edited, document, output, flags, files.length > 1));
    },
  });
  process.exitCode = tally.finish();
  const { review, retranslate } = tally.segments;
  const bare = files.some(({ path, source }) => source || /^[ct]sv$/.test(formatOf(path) ?? ''));
  const told = flags.json || flags.diff || flags.notesColumn || formatOf(flags.output ?? '') === 'jsonl';
  if ((review || retranslate) && bare && !told)
    tell('To see what was found, add --diff or --json, or run lacuna check.');
}
