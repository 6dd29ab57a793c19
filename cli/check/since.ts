// --since: the segments that a commit already had, word for word, are left out.
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '../../shared/base/errors.js';
import { STANDARD_STREAM } from '../../shared/base/io/bytes.js';
import type { Document, Input, Unit } from '../../shared/formats/document.js';
import { readUnits } from '../../shared/formats/open.js';
import type { FoundFile } from '../find-files.js';
import { type InputFlags, openFile } from '../input-options.js';

/** Nothing if Git fails. */
async function git(cwd: string, ...args: string[]): Promise<Buffer | undefined> {
  // A hook inherits GIT_DIR, with which Git would take every folder for the top of the repository.
  const env = { ...process.env, GIT_DIR: process.env.GIT_WORK_TREE && process.env.GIT_DIR };
  try {
    return (await promisify(execFile)('git', args, { cwd, env, encoding: 'buffer', maxBuffer: 2 ** 30 })).stdout;
  } catch {
    return undefined;
  }
}

const said = async (...call: Parameters<typeof git>): Promise<string | undefined> =>
  (await git(...call))?.toString().trim();

/** Where the present branch left `ref`, so that what changed there since is not counted. Nothing before a first commit. */
async function baseOf(ref: string, folder: string): Promise<string | undefined> {
  const commit = await said(folder, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  if (commit) return (await said(folder, 'merge-base', commit, 'HEAD')) ?? commit;
  if (!(await git(folder, 'rev-parse', '--git-dir')))
    throw new InputError(`--since needs Git, and ${folder} must be in a repository.`);
  if (ref === 'HEAD') return undefined;
  throw new InputError(`Git knows no commit ${ref}. In a shallow clone, fetch it first.`);
}

/** Structure is part of it: a plural that lost a form has changed, though its other forms have not. */
const keyOf = ({ segment: { source, mt, targetLang, id }, findings = [], skip }: Unit): string =>
  hash('sha256', JSON.stringify([source, mt, targetLang, typeof id === 'string' && id, skip, findings]), 'base64');

/** Gives each file with only the units that are new or changed since `ref`. It is for reading, and not to be written. */
export async function changedSince(ref: string, files: readonly FoundFile[], flags: InputFlags) {
  if (files.some(({ path, source }) => path === STANDARD_STREAM || source === STANDARD_STREAM))
    throw new InputError('--since compares files, and cannot read standard input.');
  const base = await baseOf(ref, dirname(files[0].path));
  const earlier = (path: string): Input => ({
    name: path,
    bytes: (async function* () {
      const bytes = base && (await git(dirname(path), 'cat-file', 'blob', `${base}:./${basename(path)}`));
      if (!bytes) throw new InputError(`${path} is new.`);
      yield bytes;
    })(),
  });

  async function countsBefore(file: FoundFile): Promise<Map<string, number>> {
    const counts = new Map<string, number>();
    try {
      for await (const unit of readUnits(await openFile(file, flags, earlier)))
        counts.set(keyOf(unit), (counts.get(keyOf(unit)) ?? 0) + 1);
    } catch (error) {
      // All of a file that was not there, or could not be read, is new.
      if (!(error instanceof InputError)) throw error;
    }
    return counts;
  }

  return (document: Document, file: FoundFile): Document => {
    async function* blocks(): Document['blocks'] {
      const counts = await countsBefore(file);
      function isNew(unit: Unit): boolean {
        const left = counts.get(keyOf(unit)) ?? 0;
        counts.set(keyOf(unit), left - 1);
        return left <= 0;
      }
      for await (const block of document.blocks) yield { ...block, units: block.units.filter(isNew) };
    }
    return { ...document, blocks: blocks() };
  };
}
