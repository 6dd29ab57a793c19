import { randomUUID } from 'node:crypto';
import { constants, createReadStream, rmSync, type Stats } from 'node:fs';
import { access, chmod, chown, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { InputError } from '../errors.js';

type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Renaming asks only the folder's leave, so the file's own is asked here. Root would be refused nothing. */
async function checkWritable(path: string, { mode }: Stats): Promise<void> {
  if ((mode & 0o222) === 0) throw new InputError(`${path} is read-only. Write to another file.`);
  await access(path, constants.W_OK);
}

/** Gives a new file the owner and mode of the one that it replaces. False where only root could. */
async function inherit(path: string, { uid, gid, mode }: Stats): Promise<boolean> {
  const isOwned = await chown(path, uid, gid).then(
    () => true,
    () => false,
  );
  await chmod(path, mode);
  return isOwned;
}

/** Writes beside the file and then renames, so that a failed or killed run leaves what was there whole. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or pipe cannot be renamed over, and holds nothing to protect.
  if (existing && !existing.isFile()) return writeFile(path, content);
  if (existing) await checkWritable(path, existing);
  const destination = existing ? await realpath(path) : path;
  const temporary = `${destination}.${randomUUID()}.tmp`;
  const discard = (): void => rmSync(temporary, { force: true });
  process.once('exit', discard);
  try {
    await writeFile(temporary, content, { flag: 'wx', flush: true, mode: existing?.mode });
    if (!existing || (await inherit(temporary, existing))) await rename(temporary, destination);
    // Another user's file stays theirs, so its content is replaced in place, now that it is whole.
    else await writeFile(destination, createReadStream(temporary), { flush: true });
  } catch (error) {
    // The user knows the file by its own name.
    if ((error as NodeJS.ErrnoException).path === temporary) Object.assign(error as Error, { path });
    throw error;
  } finally {
    process.off('exit', discard);
    discard();
  }
}
