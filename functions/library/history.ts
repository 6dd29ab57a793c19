import * as z from 'zod';
import { InputError } from '../../shared/base/errors.js';
import type { Bucket } from '../aws/objects.js';
import { historyKey, type Kind, type NamedRelease, namedReleaseSchema, releasePrefix } from './release.js';

/** Oldest first; the last is in use. */
type History = NamedRelease[];

export async function readHistory(
  bucket: Bucket,
  kind: Kind,
  name: string,
): Promise<{ history: History; etag?: string }> {
  const stored = await bucket.get(historyKey(kind, name));
  if (!stored) return { history: [] };
  return { history: z.array(namedReleaseSchema).parse(JSON.parse(stored.bytes.toString())), etag: stored.etag };
}

/** The one write that makes a change visible. It is conditional, so that two people cannot undo each other unawares. */
async function changeHistory(
  bucket: Bucket,
  kind: Kind,
  name: string,
  change: (old: History) => History,
): Promise<NamedRelease> {
  const { history, etag } = await readHistory(bucket, kind, name);
  const changed = change(history);
  try {
    await bucket.put(historyKey(kind, name), JSON.stringify(changed), etag ? { IfMatch: etag } : { IfNoneMatch: '*' });
  } catch (error) {
    if (!['PreconditionFailed', 'ConditionalRequestConflict'].includes((error as Error).name)) throw error;
    throw new InputError(
      `Someone else changed the ${kind} "${name}" at the same moment. See --history, then try again.`,
    );
  }
  return changed[changed.length - 1];
}

/** Uploads the files, and only then makes them current: a push that fails or is killed changes nothing. */
export async function publish(
  bucket: Bucket,
  kind: Kind,
  release: NamedRelease,
  files: ReadonlyMap<string, Uint8Array>,
  onUploaded: (bytes: number) => void,
): Promise<NamedRelease> {
  for (const [file, bytes] of files) {
    await bucket.upload(releasePrefix(kind, release) + file, bytes);
    onUploaded(bytes.length);
  }
  return changeHistory(bucket, kind, release.name, (history) =>
    history.at(-1)?.version === release.version
      ? history
      : [...history, { ...release, publishedAt: new Date().toISOString() }],
  );
}

/** Returns to the release before the current one. Files stay, since running jobs may still be reading them. */
export function rollBack(bucket: Bucket, kind: Kind, name: string): Promise<NamedRelease> {
  return changeHistory(bucket, kind, name, (history) => {
    if (history.length === 0) throw new InputError(`There is no ${kind} named "${name}".`);
    if (history.length === 1) throw new InputError(`The ${kind} "${name}" has no earlier version.`);
    return history.slice(0, -1);
  });
}
