import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../shared/base/errors.js';
import { readBytes } from '../../shared/base/io/bytes.js';
import type { Document, Input } from '../../shared/formats/document.js';
import { formatOf, needsSource, pairedFormatOf } from '../../shared/formats/formats.js';
import { openDocument } from '../../shared/formats/open.js';
import { alignmentOptions, bucket } from '../aws/services.js';
import { checkFileSize, SOURCE_SUFFIX, type Upload } from './job.js';
import type { Plan } from './work-files.js';

const GONE = ['NoSuchKey', 'NoSuchVersion', 'PreconditionFailed'];

/** Exactly that upload, copied to disk first, since S3 closes a download that waits on a slow reader. */
async function download(upload: Upload, path: string): Promise<Input> {
  const stream = await bucket('INPUT')
    .stream(upload.key, upload)
    .catch((error: Error) => {
      throw GONE.includes(error.name)
        ? new InputError(`${upload.key} was deleted or replaced before its job ended.`)
        : error;
    });
  await pipeline(stream, createWriteStream(path));
  return { name: upload.key, bytes: readBytes(path) };
}

/** The source that was uploaded for a file. One that holds both languages needs none. */
export async function findSource({ key }: Upload, bytes: number): Promise<Upload | undefined> {
  const found = formatOf(key) && !pairedFormatOf(key) ? undefined : await bucket('INPUT').find(key + SOURCE_SUFFIX);
  if (!found) return undefined;
  checkFileSize(`${key}, with its source,`, bytes + found.bytes);
  return { key: key + SOURCE_SUFFIX, versionId: found.versionId, etag: found.etag };
}

/** Reads the upload that started the job, beside its source if it has one. */
export async function withDocument<Value>(
  upload: Upload,
  { options, pins, source }: Omit<Plan, 'chunks'>,
  use: (document: Document) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-'));
  try {
    const beside = source && {
      source: await download(source, join(folder, 'source')),
      ...(await alignmentOptions(pins)),
    };
    const document = await openDocument(await download(upload, join(folder, 'upload')), { ...options, ...beside });
    if (!source && needsSource(document.format))
      throw new InputError(
        `${upload.key} reads as ${document.format}, which needs its source. Upload that first, as ${upload.key}${SOURCE_SUFFIX}. If it is in another format, name that.`,
      );
    return await use(document);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
