import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../shared/base/errors.js';
import { nameOf, readBytes, STANDARD_STREAM } from '../../shared/base/io/bytes.js';
import type { ReviewedFile } from '../../shared/tools/review/decisions.js';
import { type FoundFile, isFolder, isInside } from '../find-files.js';
import { isRegularFile } from '../input-options.js';

async function sha256Of(path: string): Promise<string> {
  if ((path === STANDARD_STREAM || existsSync(path)) && !(await isRegularFile(path)))
    throw new InputError(`Decisions belong to a file that can be read again, and ${nameOf(path)} is none.`);
  const hash = createHash('sha256');
  for await (const chunk of readBytes(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** What ties decisions to the bytes that they were made on. */
export const checksumsOf = async ({
  path,
  source,
}: FoundFile): Promise<Pick<ReviewedFile, 'sha256' | 'sourceSha256'>> => ({
  sha256: await sha256Of(path),
  sourceSha256: source && (await sha256Of(source)),
});

/** What a review is of: one file, or files in a folder. */
export interface Scope {
  title: string;
  /** The one that `lacuna apply` is to be given. A lone file has none. */
  folder?: string;
  /** How the decisions name a file. */
  nameOf(path: string): string;
}

export async function scopeOf(inputs: readonly string[], files: readonly FoundFile[]): Promise<Scope> {
  const [{ path, within }] = files;
  const isLone = files.length === 1 && within === undefined;
  let folder = isLone ? dirname(path) : inputs.length === 1 && (await isFolder(inputs[0])) ? inputs[0] : '.';
  const holdsAll = (): boolean => files.every((file) => isInside(file.path, folder));
  while (!holdsAll() && resolve(folder) !== resolve(folder, '..')) folder = join(folder, '..');
  const nameOf = (file: string): string => relative(folder, file).split(sep).join('/');
  if (isLone) return { title: path === STANDARD_STREAM ? 'input' : basename(path), nameOf };
  return { title: basename(resolve(folder)) || 'project', folder, nameOf };
}
