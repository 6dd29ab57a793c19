import { modelledPairs } from '../../shared/alignment/pair.js';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import { LimitError } from '../../shared/base/errors.js';
import { collectBytes } from '../../shared/base/io/bytes.js';
import { LIMITS } from '../../shared/base/limits.js';
import type { Document } from '../../shared/formats/document.js';
import { editDocument } from '../../shared/tools/edit-document.js';
import { bucket, defaults, jobs, library } from '../aws/services.js';
import { jsonBytes, slices } from '../slices.js';
import { parseJson } from '../validate.js';
import { checkFileSize } from './job.js';
import { jobOptions } from './job-options.js';
import { findSource, withDocument } from './upload.js';
import { WorkFiles } from './work-files.js';

/** Seconds of work, or a few minutes with the encoder. */
export const CHUNK = { rows: 2_000, size: 1_000_000 };
/** A search takes several seconds a row, and a worker has fifteen minutes. */
const SEARCH_CHUNK = { ...CHUNK, rows: 20 };

/** The segments that editing the document asks for, in order. Merging goes the same way, with the answers. */
async function* segmentsOf(document: Document): AsyncGenerator<Segment> {
  const asked: Segment[] = [];
  async function editBatch(segments: readonly Segment[]): Promise<Outcome[]> {
    for (const segment of segments) asked.push(segment);
    return segments.map(() => ({ error: { message: 'Not edited yet.' } }));
  }
  for await (const _ of editDocument(document, { editBatch })) yield* asked.splice(0);
}

async function readOptionsFile(key: string): Promise<unknown> {
  const stream = await bucket('INPUT')
    .stream(key)
    .catch((error: Error) => (error.name === 'NoSuchKey' ? undefined : Promise.reject(error)));
  return stream && parseJson(await collectBytes(stream, LIMITS.batchOptionsBytes, key), key);
}

/** Settles the job's options and versions, and cuts its segments into chunks. */
export async function planJob(job: string): Promise<{ job: string; chunks: number[] }> {
  const { upload, bytes } = await jobs().require(job);
  checkFileSize(upload.key, bytes);
  await jobs().advance(job, { state: 'running' });
  const pairs = modelledPairs(await library().model(await library().pin({})));
  const options = await jobOptions(upload.key, defaults(), pairs, readOptionsFile);
  const plan = { options, pins: await library().pin(options), source: await findSource(upload, bytes) };

  const files = new WorkFiles(bucket('WORK'), job);
  const limits = options.search ? SEARCH_CHUNK : CHUNK;
  const chunks: number[] = [];
  let total = 0;
  await withDocument(upload, plan, async (document) => {
    for await (const chunk of slices(segmentsOf(document), limits, jsonBytes)) {
      if (chunks.length === LIMITS.batchChunks) {
        throw new LimitError(
          `${upload.key} has more than the limit of ${LIMITS.batchChunks} chunks of ${limits.rows} rows or 1 MB. Split it.`,
        );
      }
      await files.write(`chunk-${chunks.length}`, chunk);
      chunks.push(chunks.length);
      total += chunk.length;
    }
  });
  await files.write('plan', { ...plan, chunks: chunks.length });
  await jobs().advance(job, { state: 'running', total });
  return { job, chunks };
}
