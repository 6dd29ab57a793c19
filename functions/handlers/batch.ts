// The entry point of the batch path's functions.
import type { Context, S3Event } from 'aws-lambda';
import { LacunaError } from '../../shared/base/errors.js';
import { logFault, observed, withoutText } from '../aws/telemetry.js';
import { failJob, reasonFor } from '../batch/fail.js';
import { JOB_REFUSED } from '../batch/job.js';
import { mergeParts } from '../batch/merge.js';
import { planJob } from '../batch/plan.js';
import { startJob } from '../batch/trigger.js';
import { editChunk } from '../batch/work.js';

type Handler<Event> = (event: Event, context: Context) => Promise<unknown>;

/** An error that the user can act on ends the job with its message. Any other is worth another try. */
function handler<Event extends object>(run: (event: Event) => Promise<unknown>): Handler<Event> {
  return (event, context) => {
    const { job, chunk } = event as { job?: string; chunk?: number };
    return observed({ requestId: context.awsRequestId, job, chunk }, async () => {
      try {
        return await run(event);
      } catch (error) {
        if (job && error instanceof LacunaError) {
          await failJob(job, error.message);
          throw Object.assign(new Error("The job's status has the reason."), { name: JOB_REFUSED });
        }
        logFault(error);
        throw withoutText(error);
      }
    });
  };
}

export const trigger = handler<Partial<S3Event>>(({ Records = [] }) => Promise.all(Records.map(startJob)));
export const plan = handler<{ job: string }>(({ job }) => planJob(job));
export const work = handler<{ job: string; chunk: number }>(({ job, chunk }) => editChunk(job, chunk));
export const merge = handler<{ job: string }>(({ job }) => mergeParts(job));
export const fail = handler<{ job: string; error: string }>(({ job, error }) => failJob(job, reasonFor(error)));
