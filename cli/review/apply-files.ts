import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../shared/base/errors.js';
import { STANDARD_STREAM } from '../../shared/base/io/bytes.js';
import { withLocks } from '../../shared/base/io/lock.js';
import { formatOf } from '../../shared/formats/open.js';
import { applyDecisions } from '../../shared/tools/review/apply.js';
import { type DecidedDocument, type ReviewedFile, readDecisionsFile } from '../../shared/tools/review/decisions.js';
import { exitOnSignals } from '../exit.js';
import { type FoundFile, isFolder, isInside } from '../find-files.js';
import { openFile } from '../input-options.js';
import { checkOutput, protectInputs, writeOutput } from '../output.js';
import { ApplyReport } from './apply-report.js';
import { checksumsOf } from './reviewed-file.js';

export interface ApplyFlags {
  output?: string;
  inPlace?: boolean;
  source?: string;
  notes: boolean;
  notesColumn?: string;
}

type FileDecisions = DecidedDocument & { file: ReviewedFile };

interface Job {
  found: FoundFile;
  decided: FileDecisions;
  output?: string;
}

/** Of a project's decisions, one file takes its own, whatever it is now called. */
async function jobForFile(path: string, documents: FileDecisions[], flags: ApplyFlags): Promise<Job> {
  const { sha256 } = await checksumsOf({ path });
  const same = documents.filter(({ file }) => file.sha256 === sha256);
  const decided = same.find(({ file }) => join(path).endsWith(join(file.name))) ?? same[0] ?? documents[0];
  if (same.length === 0 && documents.length > 1)
    throw new InputError(`${path} is none of the ${documents.length} files that were reviewed, or has changed since.`);
  return { found: { path, source: flags.source }, decided, output: flags.inPlace ? path : flags.output };
}

function jobsInFolder(folder: string, documents: FileDecisions[], { inPlace, output, source }: ApplyFlags): Job[] {
  if (source) throw new InputError('The decisions say where the sources in a folder are. Leave out --source.');
  if (!inPlace && (!output || output === STANDARD_STREAM || formatOf(output)))
    throw new InputError('The files of a folder need somewhere to go: add --in-place or --output FOLDER.');
  return documents.map((decided) => {
    const { name, source } = decided.file;
    const path = join(folder, name);
    // The decisions may be someone else's.
    if (!isInside(path, folder) || (output && !isInside(join(output, name), output)))
      throw new InputError(`The decisions name a file outside ${folder}: ${name}.`);
    return { found: { path, source: source && join(folder, source) }, decided, output: join(output ?? folder, name) };
  });
}

async function checkUnchanged({ found, decided }: Job): Promise<void> {
  const { name, sha256, sourceSha256 } = decided.file;
  if (Boolean(found.source) !== Boolean(sourceSha256))
    throw new InputError(
      `${name} was reviewed ${found.source ? 'without --source' : 'with its source. Add --source FILE'}.`,
    );
  const now = await checksumsOf(found);
  const changed = now.sha256 !== sha256 ? found.path : now.sourceSha256 !== sourceSha256 ? found.source : undefined;
  if (changed) {
    throw new InputError(
      `${changed} has changed since the review of ${name}, or is another file. Nothing was written. Give the original, or review this one.`,
    );
  }
}

async function applied({ found, decided }: Job, flags: ApplyFlags, report: ApplyReport): Promise<Uint8Array[]> {
  const document = await openFile(found, { ...decided.file.options, notesColumn: flags.notesColumn });
  const chunks: Uint8Array[] = [];
  for await (const chunk of applyDecisions(document, decided, report.optionsFor(document))) chunks.push(chunk);
  return chunks;
}

/** Writes decisions into a file, or into the files of a folder, and sets the exit status. */
export async function applyFiles(path: string, decisionsPath: string, flags: ApplyFlags): Promise<void> {
  const { documents } = await readDecisionsFile(decisionsPath);
  if (!documents.every((one): one is FileDecisions => one.file !== undefined))
    throw new InputError(`${decisionsPath} is about pasted text, and belongs to no file.`);
  const isProject = await isFolder(path);
  const planned = isProject ? jobsInFolder(path, documents, flags) : [await jobForFile(path, documents, flags)];
  // A file that is to stay where it is, and as it is, may have changed since.
  const jobs = planned.filter(({ decided }) => !isProject || !flags.inPlace || decided.segments.length > 0);
  for (const job of jobs) await checkUnchanged(job);
  await protectInputs(
    [decisionsPath, ...jobs.flatMap(({ found }) => [flags.inPlace ? undefined : found.path, found.source])],
    jobs.map(({ output }) => output),
  );
  const { format = 'text' } = planned[0].decided.file.options;
  if (!isProject && !flags.inPlace) checkOutput(flags.output, format, `${path} is ${format} and`);
  exitOnSignals();

  const report = new ApplyReport(flags);
  // All of them first, so that a refusal leaves no file changed, and no half file on standard output.
  const contents: Uint8Array[][] = [];
  for (const job of jobs) contents.push(await applied(job, flags, report));
  const replaced = flags.inPlace ? jobs : [];
  await withLocks(
    replaced.map(({ found }) => found.path),
    async () => {
      // Another reviewer's decisions may have gone in meanwhile.
      for (const job of replaced) await checkUnchanged(job);
      for (const [at, { output }] of jobs.entries()) {
        if (isProject && output) await mkdir(dirname(output), { recursive: true });
        await writeOutput(output, contents[at]);
      }
    },
  );
  const undecided = planned.reduce((sum, { decided }) => sum + decided.undecided.length, 0);
  process.exitCode = report.finish(undecided, isProject ? jobs.length : undefined);
}
