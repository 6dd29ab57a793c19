import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../shared/base/errors.js';
import { readBytes } from '../../shared/base/io/bytes.js';
import type { Document, FormatOptions } from '../../shared/formats/document.js';
import { openDocument } from '../../shared/formats/open.js';
import { bucket } from '../aws/services.js';
import { checkFormat, type Upload } from './job.js';

const GONE = ['NoSuchKey', 'NoSuchVersion', 'PreconditionFailed'];

/**
 * Reads exactly the upload that started the job. It is copied to disk first, since S3 closes a download that waits
 * on a slow reader.
 */
export async function withDocument<Value>(
  upload: Upload,
  options: FormatOptions,
  use: (document: Document) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-'));
  const path = join(folder, 'upload');
  try {
    const stream = await bucket('INPUT')
      .stream(upload.key, upload)
      .catch((error: Error) => {
        throw GONE.includes(error.name)
          ? new InputError(`${upload.key} was deleted or replaced before its job ended.`)
          : error;
      });
    await pipeline(stream, createWriteStream(path));
    const document = await openDocument({ name: upload.key, bytes: readBytes(path) }, options);
    checkFormat(document);
    return await use(document);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
