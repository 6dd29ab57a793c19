import { createHash } from 'node:crypto';
import * as z from 'zod';
import { LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { countsSchema } from '../counts.js';

/** One upload of one file. A later upload to the same key is another job. */
export interface Upload {
  key: string;
  versionId?: string;
  etag: string;
}

export const jobIdSchema = z.string().regex(/^[0-9a-f]{32}$/);

/** The same for every copy of an S3 event, and known to whoever uploaded the file. */
export const jobId = (bucket: string, { key, versionId, etag }: Upload): string =>
  createHash('sha256')
    .update(JSON.stringify([bucket, key, versionId ?? etag]))
    .digest('hex')
    .slice(0, 32);

export const jobSchema = z.object({
  id: jobIdSchema,
  state: z.enum(['queued', 'running', 'succeeded', 'failed']),
  key: z.string().describe('The uploaded file'),
  createdAt: z.iso.datetime(),
  progress: z
    .object({ done: z.int(), total: z.int().optional() })
    .describe('In rows; the total is known once the file is read'),
  counts: countsSchema,
  reason: z.string().optional().describe('Why the job failed'),
  output: z.object({ bucket: z.string(), key: z.string(), reportKey: z.string() }).optional(),
});
export type BatchJob = z.infer<typeof jobSchema>;

/** The name of an error that retrying cannot cure. The job's status holds the reason. */
export const JOB_REFUSED = 'JobRefused';

export function checkFileSize(name: string, bytes: number): void {
  if (bytes <= LIMITS.batchFileBytes) return;
  throw new LimitError(`${name} is larger than a job's limit of ${LIMITS.batchFileBytes / 1e6} MB. Split it.`);
}

/** The source of `de.json` is uploaded before it as `de.json.source`, and starts no job itself. */
export const SOURCE_SUFFIX = '.source';

/** Holds the options of the jobs in its folder and below, and starts no job itself. */
export const OPTIONS_FILE = 'lacuna.options.json';

export const isOptionsFile = (key: string): boolean => key.split('/').at(-1) === OPTIONS_FILE;

/** Under the job's id, so that two uploads to one key cannot overwrite each other's results. */
export function outputKeys(job: string, uploadKey: string): { key: string; reportKey: string } {
  return { key: `${job}/edited/${uploadKey.split('/').at(-1)}`, reportKey: `${job}/report.json` };
}
