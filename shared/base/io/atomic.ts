import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { chmod, realpath, rename, stat, writeFile } from 'node:fs/promises';

type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes beside the file and then renames, so that a failed or killed run leaves what was there whole. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or pipe cannot be renamed over, and holds nothing to protect.
  if (existing && !existing.isFile()) return writeFile(path, content);
  const destination = existing ? await realpath(path) : path;
  const temporary = `${destination}.${randomUUID()}.tmp`;
  const discard = (): void => rmSync(temporary, { force: true });
  process.once('exit', discard);
  try {
    await writeFile(temporary, content, { flag: 'wx', flush: true, mode: existing?.mode });
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, destination);
  } catch (error) {
    // The user knows the file by its own name.
    if ((error as NodeJS.ErrnoException).path === temporary) Object.assign(error as Error, { path });
    throw error;
  } finally {
    process.off('exit', discard);
    discard();
  }
}
