import type { Bucket } from '../../functions/aws/objects.js';
import { publish, readHistory, rollBack } from '../../functions/library/history.js';
import { readRelease } from '../../functions/library/read-release.js';
import { type Kind, nameSchema, REFRESH_SECONDS } from '../../functions/library/release.js';
import { validate } from '../../functions/validate.js';
import { InputError } from '../../shared/base/errors.js';
import { startProgress } from '../progress.js';
import { tell } from '../terminal.js';
import { bucketNamed, stackOutputs } from './stack.js';

export interface PushFlags {
  stack: string;
  rollback?: boolean;
  history?: boolean;
}

async function upload(bucket: Bucket, kind: Kind, name: string, path: string): Promise<{ version: string }> {
  const { release, files } = await readRelease(kind, name, path);
  const progress = await startProgress(path, release.bytes);
  return publish(bucket, kind, release, files, progress.advance).finally(progress.stop);
}

export async function push(kind: Kind, name: string, path: string | undefined, flags: PushFlags): Promise<void> {
  validate(nameSchema, name, 'The name');
  if ([path, flags.rollback, flags.history].filter(Boolean).length !== 1) {
    throw new InputError('Give one of a path to publish, --rollback or --history.');
  }
  const bucket = bucketNamed((await stackOutputs(flags.stack)).libraryBucket);
  if (flags.history) {
    const { history } = await readHistory(bucket, kind, name);
    if (history.length === 0) throw new InputError(`There is no ${kind} named "${name}".`);
    for (const { version, publishedAt, bytes } of history.reverse())
      console.log(`${version}\t${publishedAt}\t${bytes}`);
    return;
  }
  const { version } = await (path ? upload(bucket, kind, name, path) : rollBack(bucket, kind, name));
  tell(`The ${kind} "${name}" is at version ${version}. Functions pick it up within ${REFRESH_SECONDS} seconds.`);
}
