import timers from 'node:timers/promises';
import type { Client } from '../../client/client.js';
import { ApiError } from '../../client/transport.js';
import type { BatchJob } from '../../functions/batch/job.js';
import { LacunaError } from '../../shared/base/errors.js';
import { type Progress, startProgress } from '../progress.js';
import { tell } from '../terminal.js';
import { whileBusy } from './while-busy.js';

const POLL_MS = 1_000;
const LATE_MS = 10 * 60_000;
/** Lambda retries a throttled S3 event for six hours. The first step, and its report of failure, may wait one each. */
const START_HOURS = 8;
const SEE_ALARM = "If the stack's UnstartedJobs alarm is on, upload the file again.";

/** Waits for a job to end, with a bar. One that was just uploaded may not exist yet. */
export async function followJob(client: Client, id: string, justUploaded: boolean): Promise<BatchJob> {
  const began = Date.now();
  let toldLate = false;
  let progress: Progress | undefined;
  let shown = 0;
  try {
    for (; ; await timers.setTimeout(POLL_MS)) {
      const job = await whileBusy(() => client.job(id)).catch((error: unknown) => {
        if (!(justUploaded && error instanceof ApiError && error.status === 404)) throw error;
      });
      if (job?.state === 'succeeded' || job?.state === 'failed') return job;
      const waited = job?.state === 'running' ? 0 : Date.now() - began;
      if (waited > START_HOURS * 3_600_000)
        throw new LacunaError(`The job has not started after ${START_HOURS} hours. ${SEE_ALARM}`);
      if (waited > LATE_MS && !toldLate) {
        tell(`Still waiting for the job to start. Lambda may be throttling it. ${SEE_ALARM}`);
        toldLate = true;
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
