import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Command } from 'commander';
import { createClient } from '../../client/client.js';
import type { Bucket } from '../../functions/aws/objects.js';
import {
  type BatchJob,
  checkFileSize,
  isOptionsFile,
  jobId,
  jobIdSchema,
  OPTIONS_FILE,
  SOURCE_SUFFIX,
} from '../../functions/batch/job.js';
import type { ReportData } from '../../functions/batch/report.js';
import { InputError, LacunaError } from '../../shared/base/errors.js';
import { gunzipped, readBytes } from '../../shared/base/io/bytes.js';
import { formatOptionsSchema } from '../../shared/formats/document.js';
import { needsSource, pairedFormatOf } from '../../shared/formats/formats.js';
import { fileInput, formatOf, openDocument } from '../../shared/formats/open.js';
import type { EditorFlags } from '../editor-options.js';
import { EXIT, exitOnSignals } from '../exit.js';
import type { FoundFile } from '../find-files.js';
import { filesOf, pathsRead } from '../input-options.js';
import { checkOutput, protectInputs, writeOutput } from '../output.js';
import { counted, tell } from '../terminal.js';
import { followJob } from './follow-job.js';
import { remoteOptions } from './remote-options.js';
import { bucketNamed, stackOutputs } from './stack.js';
import { whileBusy } from './while-busy.js';

interface BatchFlags extends EditorFlags {
  stack: string;
  source?: string;
  job?: string;
  output?: string;
  report?: string;
  notes: boolean;
  wait: boolean;
}

const SHOWN_FAILURES = 20;

/** Before the upload, so that a slip does not cost a job. Gives the job's options. */
async function prepare(file: FoundFile, command: Command): Promise<object> {
  const { path, source } = file;
  const flags = command.opts<BatchFlags>();
  if (isOptionsFile(basename(path)) || path.endsWith(SOURCE_SUFFIX))
    throw new InputError(`${path} is not a file of segments: a file with that name starts no job.`);
  checkFileSize(path, (await stat(path)).size + (source ? (await stat(source)).size : 0));
  const { encoder: _, ...reading } = formatOptionsSchema.parse(flags);
  const { format } = await openDocument(fileInput(path), {
    ...reading,
    source: source ? fileInput(source) : undefined,
  });
  if (!source && needsSource(format))
    throw new InputError(`${path} reads as ${format}, which needs its source: add --source FILE.`);
  if (flags.wait) checkOutput(flags.output, format, `${path} is ${format} and`);
  const languages = source && { format, from: file.from ?? flags.from, to: file.to ?? flags.to };
  return { ...reading, ...(await remoteOptions(command)), ...languages, notes: flags.notes };
}

async function upload(input: Bucket, { path, source }: FoundFile, options: object): Promise<string> {
  // A folder of its own, so that these options reach no other job.
  const folder = `cli/${randomUUID()}`;
  await input.put(`${folder}/${OPTIONS_FILE}`, JSON.stringify(options));
  const key = `${folder}/${basename(path)}`;
  const send = (from: string, to: string) => input.upload(to, Readable.from(readBytes(from), { objectMode: false }));
  if (source) await send(source, key + SOURCE_SUFFIX);
  return jobId(input.name, { key, ...(await send(path, key)) });
}

async function download(
  { bucket, key, reportKey }: NonNullable<BatchJob['output']>,
  flags: BatchFlags,
): Promise<ReportData> {
  const output = bucketNamed(bucket);
  const format = flags.job && formatOf(key);
  if (format && format !== 'text' && !pairedFormatOf(key))
    checkOutput(flags.output, format, `The job's file is ${format} and`);
  const open = (name: string): Promise<Readable> => whileBusy(() => output.stream(name));
  await writeOutput(flags.output, gunzipped(await open(key), key));
  if (flags.report) await writeOutput(flags.report, await open(reportKey));
  return (await json(await open(reportKey))) as ReportData;
}

function summarise({ counts, failures, notices }: ReportData): void {
  for (const { line, message } of failures.slice(0, SHOWN_FAILURES)) tell(`lacuna: line ${line}: ${message}`);
  for (const [notice, count] of Object.entries(notices)) tell(`lacuna: ${notice} (${counted(count, 'segment')})`);
  const parts = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));
  tell(`Done: ${parts.join(', ') || 'no segments'}.`);
}

export async function batch(path: string | undefined, command: Command): Promise<void> {
  const flags = command.opts<BatchFlags>();
  if (!path === !flags.job)
    throw new InputError('Give either a file to upload or --job with the id of an earlier one.');
  if (flags.job && !jobIdSchema.safeParse(flags.job).success)
    throw new InputError("A job's id is 32 hexadecimal digits.");
  if (path && !(await stat(path)).isFile()) throw new InputError(`${path} is not a file of segments. A job takes one.`);
  const files = path ? await filesOf([path], flags) : [];
  await protectInputs(pathsRead(files, flags), [flags.output, flags.report]);
  checkOutput(flags.report, 'jsonl', 'The report');
  const options = path ? await prepare(files[0], command) : {};
  exitOnSignals();
  const { endpoint, inputBucket } = await stackOutputs(flags.stack);
  const id = flags.job ?? (await upload(bucketNamed(inputBucket), files[0], options));
  if (!flags.wait) return console.log(id);
  if (path) tell(`Uploaded. If you stop waiting, fetch the result later with: lacuna batch --job ${id}`);
  const { output, reason } = await followJob(createClient({ endpoint }), id, Boolean(path));
  if (!output) throw new LacunaError(`The job failed: ${reason}`);
  const report = await download(output, flags);
  summarise(report);
  if (report.counts.failed > 0) process.exitCode = EXIT.rows;
}
