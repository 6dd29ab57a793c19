import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../../client/client.js';
import { ApiError } from '../../client/transport.js';
import type { BatchJob } from '../../functions/batch/job.js';
import { LacunaError } from '../../shared/base/errors.js';
import { type Progress, startProgress } from '../progress.js';

const POLL_MS = 1_000;
/** Longer than Lambda takes over its retries of an S3 event. */
const START_MS = 10 * 60_000;

/** Waits for a job to end, with a bar. One that was just uploaded may not exist yet. */
export async function followJob(client: Client, id: string, justUploaded: boolean): Promise<BatchJob> {
  const startBy = Date.now() + START_MS;
  let progress: Progress | undefined;
  let shown = 0;
  try {
    for (; ; await sleep(POLL_MS)) {
      const job = await client.job(id).catch((error: unknown) => {
        if (!(justUploaded && error instanceof ApiError && error.status === 404)) throw error;
      });
      if (job?.state === 'succeeded' || job?.state === 'failed') return job;
      if (job?.state !== 'running' && Date.now() > startBy) {
        throw new LacunaError("The job has not started after ten minutes. See the stack's UnstartedJobs alarm.");
      }
      if (!job?.progress.total) continue;
      progress ??= await startProgress('Editing', job.progress.total);
      progress.advance(job.progress.done - shown);
      shown = job.progress.done;
    }
  } finally {
    progress?.stop();
  }
}
