import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../shared/base/errors.js';
import { STANDARD_STREAM } from '../shared/base/io/bytes.js';
import { parseEncoding } from '../shared/base/io/text.js';
import { LIMITS } from '../shared/base/limits.js';
import { type Document, type FormatOptions, formatOptionsSchema } from '../shared/formats/document.js';
import { FORMAT_NAMES } from '../shared/formats/formats.js';
import { fileInput, formatOf, openDocument } from '../shared/formats/open.js';
import type { ProjectSettings } from '../shared/tools/project/patterns.js';
import { loadEncoder } from './encoder.js';
import { type FoundFile, findFiles, placeOf } from './find-files.js';

export interface InputFlags extends Omit<FormatOptions, 'source' | 'encoder' | 'alignmentModel' | 'loadEncoder'> {
  source?: string;
  mt?: string;
  alternative?: string[];
  /** From the configuration file. */
  project?: ProjectSettings;
}

/** How to read a file. */
export const addFormatOptions = (command: Command): Command =>
  command
    .addOption(new Option('--format <name>', 'the format, where the name does not tell it').choices(FORMAT_NAMES))
    .option('--encoding <name>', 'the encoding of a legacy file, such as windows-1252 or gb18030', parseEncoding)
    .option('--source-column <column>', "a table's source column, by header, number or letter")
    .option('--mt-column <column>', "a table's translation column");

/** The files to read, and how. The action's first argument goes to `filesOf`. */
export const addInputOptions = (command: Command): Command =>
  addFormatOptions(
    command
      .argument('[input...]', 'files, folders or patterns, or - for standard input')
      .optionsGroup('Input:')
      .option('--source <file>', 'the file or folder that was translated, where the layout does not tell it')
      .option('--mt <file>', 'its machine translation'),
  ).optionsGroup('Options:');

export async function filesOf(inputs: readonly string[], flags: InputFlags): Promise<FoundFile[]> {
  const { source, mt, from, to, format, sourceOptional, project } = flags;
  if (mt && inputs.length > 0) throw new InputError('Give either input files or --source and --mt, not both.');
  const paths = mt ? [mt] : inputs.length > 0 ? inputs : [STANDARD_STREAM];
  if (!mt && inputs.length === 0 && process.stdin.isTTY)
    throw new InputError('Name a file to read, or pipe one in. Add --help for examples.');
  if (source === STANDARD_STREAM && paths.includes(source))
    throw new InputError('The source and the translation cannot both be standard input. Name a file with --mt.');
  return findFiles(paths, { ...project, source, from, to, format, sourceOptional });
}

interface Resources {
  glossary?: string[];
  doNotTranslate?: string[];
  corpus?: string;
  reference?: string[];
  baseline?: string;
  alternative?: string[];
}

/** Every file that a run reads, which no output may be written over. */
export const pathsRead = (
  files: readonly FoundFile[],
  { glossary, doNotTranslate, corpus, reference, baseline, alternative = [] }: Resources,
): (string | undefined)[] =>
  [
    files.flatMap(({ path, source }) => [path, source]),
    glossary,
    doNotTranslate,
    corpus,
    reference,
    baseline,
    alternative,
    alternative.flatMap((folder) => files.map((file) => join(folder, placeOf(file)))),
  ].flat();

export const isRegularFile = async (path: string): Promise<boolean> =>
  path !== STANDARD_STREAM && ((await stat(path).catch(() => undefined))?.isFile() ?? false);

/** Whether plain text may be too long to align. Each line takes a byte at least. */
async function isLong(...paths: string[]): Promise<boolean> {
  if (!(await Promise.all(paths.map(isRegularFile))).every(Boolean)) return false;
  return (await Promise.all(paths.map((path) => stat(path)))).some(({ size }) => size > LIMITS.documentBlocks);
}

/** Languages that came with the file, from its path or from Amazon Translate, stand in its units. */
function withLanguages(document: Document, { from, to }: FoundFile): Document {
  async function* blocks(): Document['blocks'] {
    for await (const block of document.blocks) {
      for (const { segment } of block.units) {
        segment.sourceLang ??= from;
        segment.targetLang ??= to;
      }
      yield block;
    }
  }
  return to ? { ...document, blocks: blocks() } : document;
}

/** `inputOf` gives the bytes of the file and of its source. */
export async function openFile(
  file: FoundFile,
  flags: InputFlags & Pick<FormatOptions, 'lineByLine'>,
  inputOf = fileInput,
): Promise<Document> {
  const options = {
    ...formatOptionsSchema.parse(flags),
    sourceOptional: flags.sourceOptional,
    lineByLine: flags.lineByLine,
  };
  if (flags.mt === file.path && !file.source && !formatOf(file.path)) options.format ??= 'text';
  if (file.source) [options.from, options.to] = [file.from ?? options.from, file.to ?? options.to];
  const open = (): Promise<Document> =>
    openDocument(inputOf(file.path), {
      ...options,
      loadEncoder,
      source: file.source ? inputOf(file.source) : undefined,
    });
  // Long texts of unequal length are refused before any output, unless one is a pipe and can be read only once.
  const document = await open();
  if (document.format === 'text' && file.source && (await isLong(file.source, file.path))) {
    for await (const _block of (await open()).blocks);
  }
  const { from = options.from, to = options.to } = file;
  return withLanguages(document, { ...file, from, to: file.source ? to : file.to });
}
