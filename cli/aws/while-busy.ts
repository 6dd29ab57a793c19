import pRetry from 'p-retry';
import { ApiError, isPassingStatus } from '../../client/transport.js';
import { tell } from '../terminal.js';

/** As long as a job may run. */
const PATIENCE_MS = 2 * 86_400_000;

function isPassing(error: Error): boolean {
  const { $metadata: ofSdk } = error as { $metadata?: { httpStatusCode?: number } };
  if (!(error instanceof ApiError || ofSdk)) return false;
  return isPassingStatus(error instanceof ApiError ? error.status : ofSdk?.httpStatusCode);
}

/** Repeats a read of the API or of S3 through throttling, a server's faults and a lost connection, and says so once. */
export const whileBusy = <Value>(read: () => Promise<Value>): Promise<Value> =>
  pRetry(read, {
    retries: Number.POSITIVE_INFINITY,
    maxRetryTime: PATIENCE_MS,
    maxTimeout: 30_000,
    randomize: true,
    shouldRetry({ error, attemptNumber }) {
      if (!isPassing(error)) return false;
      if (attemptNumber === 1) tell(`lacuna: the job is not affected, and this will be tried again: ${error.message}`);
      return true;
    },
  });
