import { once } from 'node:events';
import { fstatSync, type Stats, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../shared/base/errors.js';
import { writeAtomically } from '../shared/base/io/atomic.js';
import { type Chunks, gzipped, STANDARD_STREAM } from '../shared/base/io/bytes.js';
import type { FormatName } from '../shared/formats/document.js';
import { formatOf, pairedFormatOf } from '../shared/formats/formats.js';

/** A name for a stream that the shell has opened, perhaps to append: `/dev/stdout`, `/dev/fd/3`. */
function descriptorOf(path = STANDARD_STREAM): number | undefined {
  if (path === STANDARD_STREAM || path === '/dev/stdout' || path === '') return 1;
  if (path === '/dev/stderr') return 2;
  const [, number] = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** Writes a file whole or not at all, gzipped if its name says so; with no name or `-`, standard output. */
export async function writeOutput(path: string | undefined, content: string | Chunks): Promise<void> {
  const chunks = typeof content === 'string' ? [Buffer.from(content)] : content;
  const descriptor = descriptorOf(path);
  if (descriptor !== undefined && fstatSync(descriptor).isFile()) {
    // `process.stdout` takes a short write to a file, as at a size limit, for a whole one.
    for await (const chunk of chunks) writeFileSync(descriptor, chunk);
  } else if (path && descriptor !== 1) await writeAtomically(path, /\.gz$/i.test(path) ? gzipped(chunks) : chunks);
  else for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Refuses a name that promises another format than `what` has. Anything but a workbook may be called text. */
export function checkOutput(path: string | undefined, format: FormatName, what: string): void {
  const named = pairedFormatOf(path ?? '')?.name === format ? format : formatOf(path ?? '');
  if (named && named !== format && (named !== 'text' || format === 'xlsx'))
    throw new InputError(`${what} cannot be written as ${named}. Choose another name than ${path}.`);
  if (format === 'xlsx' && !path && process.stdout.isTTY)
    throw new InputError('A workbook cannot be shown here. Add --output FILE.');
}

/** Whether a report is to be JSON, by its flag or its name. */
export function wantsJson({ json, output }: { json?: boolean; output?: string }): boolean {
  const wanted = json ?? formatOf(output ?? '') === 'jsonl';
  checkOutput(output, wanted ? 'jsonl' : 'text', 'The report');
  return wanted;
}

async function identity(path: string, stream: number): Promise<string | undefined> {
  const found: Stats | undefined =
    path === STANDARD_STREAM ? fstatSync(stream) : await stat(path).catch(() => undefined);
  return found?.isFile() ? `${found.dev}:${found.ino}` : undefined;
}

/** Refuses to write over an input, by whatever name or link. */
export async function protectInputs(
  inputs: readonly (string | undefined)[],
  outputs: readonly (string | undefined)[],
): Promise<void> {
  const read = new Set(await Promise.all(inputs.map((path) => path && identity(path, 0))));
  for (const path of outputs) {
    const written = await identity(path ?? STANDARD_STREAM, 1);
    if (written && read.has(written))
      throw new InputError(`${path ?? 'The output'} is also an input. Write to another file.`);
  }
}
