import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { InputError } from '../../shared/base/errors.js';
import { nameOf, readBytes, STANDARD_STREAM } from '../../shared/base/io/bytes.js';
import type { ReviewedFile } from '../../shared/tools/review/decisions.js';
import type { FoundFile } from '../find-files.js';
import { isRegularFile } from '../input-options.js';

async function sha256Of(path: string): Promise<string> {
  if ((path === STANDARD_STREAM || existsSync(path)) && !(await isRegularFile(path)))
    throw new InputError(`Decisions belong to a file that can be read again, and ${nameOf(path)} is none.`);
  const hash = createHash('sha256');
  for await (const chunk of readBytes(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** What ties decisions to the bytes that they were made on. */
export const checksumsOf = async ({ path, source }: FoundFile): Promise<Omit<ReviewedFile, 'name' | 'options'>> => ({
  sha256: await sha256Of(path),
  sourceSha256: source && (await sha256Of(source)),
});
