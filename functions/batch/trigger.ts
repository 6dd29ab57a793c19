import { ExecutionAlreadyExists, SFNClient, StartExecutionCommand } from '@aws-sdk/client-sfn';
import type { S3EventRecord } from 'aws-lambda';
import { variable } from '../aws/environment.js';
import { jobs, once } from '../aws/services.js';
import { log } from '../aws/telemetry.js';
import { isOptionsFile, jobId, SOURCE_SUFFIX } from './job.js';

const stepFunctions = once(() => new SFNClient());

/** S3 may send an event twice. The job's id is the execution's name, so the job still runs once. */
export async function startJob({ s3: { bucket, object } }: S3EventRecord): Promise<void> {
  // Keys arrive form-encoded.
  const key = decodeURIComponent(object.key.replaceAll('+', ' '));
  if (key.endsWith('/') || isOptionsFile(key) || key.endsWith(SOURCE_SUFFIX)) return;
  const upload = { key, versionId: object.versionId ?? undefined, etag: object.eTag };
  const job = jobId(bucket.name, upload);
  await jobs().create(job, upload, object.size);
  const execution = { stateMachineArn: variable('STATE_MACHINE_ARN'), name: job, input: JSON.stringify({ job }) };
  try {
    await stepFunctions().send(new StartExecutionCommand(execution));
    log('Started', { job, bytes: object.size });
  } catch (error) {
    if (!(error instanceof ExecutionAlreadyExists)) throw error;
  }
}
