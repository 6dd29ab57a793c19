import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { InputError } from '../shared/base/errors.js';
import { STANDARD_STREAM } from '../shared/base/io/bytes.js';
import { LIMITS } from '../shared/base/limits.js';
import { type AlternativeFile, readAlternative, withAlternatives } from '../shared/formats/alternatives.js';
import { type Document, formatOptionsSchema } from '../shared/formats/document.js';
import { fileInput, formatOf, openDocument } from '../shared/formats/open.js';
import { type FoundFile, isFolder, placeOf } from './find-files.js';
import { type InputFlags, isRegularFile } from './input-options.js';
import { collect } from './parsers.js';

export const alternativeOption = (): Option =>
  new Option('--alternative <file>', "another engine's translation of the input, or a folder of them; may be repeated")
    .argParser(collect)
    .helpGroup('Second opinion:');

/** It is read as the input is. In another format, it holds its own source, or is plain text with a line a segment. */
async function read(path: string, file: FoundFile, input: Document, flags: InputFlags): Promise<AlternativeFile> {
  const { encoding, from, to, sourceColumn, mtColumn } = formatOptionsSchema.parse(flags);
  const languages = { from: file.from ?? from, to: file.to ?? to };
  const format = formatOf(path) ?? (input.format === 'text' ? 'text' : undefined);
  const isAlike = formatOf(path) === formatOf(file.path) || format === input.format;
  const source = isAlike && file.source && (await isRegularFile(file.source)) ? fileInput(file.source) : undefined;
  const layout = isAlike && { format: input.format, sourceColumn, mtColumn, source };
  return readAlternative(
    await openDocument(fileInput(path), { encoding, ...languages, ...layout, sourceOptional: true }),
  );
}

/** The input, with the translations that `--alternative` names. A folder holds one under the input's own name. */
export async function withAlternativeFiles(input: Document, file: FoundFile, flags: InputFlags): Promise<Document> {
  const { alternative: paths = [] } = flags;
  if (paths.length > LIMITS.alternatives)
    throw new InputError(`Give --alternative at most ${LIMITS.alternatives} times.`);
  if (paths.includes(STANDARD_STREAM)) throw new InputError('--alternative takes a file, and not standard input.');
  const files: AlternativeFile[] = [];
  for (const path of paths) {
    const own = (await isFolder(path)) ? join(path, placeOf(file)) : path;
    const isLacking = own !== path && !existsSync(own);
    files.push(isLacking ? { name: path, entries: new Map() } : await read(own, file, input, flags));
  }
  return files.length > 0 ? withAlternatives(input, files) : input;
}
