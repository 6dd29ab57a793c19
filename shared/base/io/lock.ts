import { access, constants, realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { LockOptions } from 'proper-lockfile';
import { InputError } from '../errors.js';

/** Its holder renews a lock, so a killed one's lapses. The others look five times a second, for up to five minutes. */
const LOCK = { stale: 20_000, update: 2_000, retries: { retries: 1_500, factor: 1, minTimeout: 200 } };

const ignore = (): void => {};

/** Gives what releases it. */
export async function acquireLock(path: string, options: LockOptions = LOCK): Promise<() => Promise<void>> {
  // Waiting would not cure this.
  await access(dirname(path), constants.W_OK);
  // Loading it sets signal handlers, with which a file-size limit would kill the process and not fail the write.
  const { lock } = await import('proper-lockfile');
  process.off('SIGXFSZ', ignore).on('SIGXFSZ', ignore);
  return lock(path, { ...options, realpath: false }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED' ? new InputError(`Another run still holds ${path}. Try again when it ends.`) : error;
  });
}

/** Runs that read these files and then write them take turns, so that neither undoes the other's change. */
export async function withLocks<Value>(paths: readonly string[], change: () => Promise<Value>): Promise<Value> {
  const real = await Promise.all(paths.map((path) => realpath(path).catch(() => resolve(path))));
  const held: (() => Promise<void>)[] = [];
  try {
    // In one order, or two runs could each wait for the other.
    for (const path of new Set(real.sort())) held.push(await acquireLock(path));
    return await change();
  } finally {
    for (const release of held) await release();
  }
}
