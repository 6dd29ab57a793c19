// Everything that the functions log or count passes through here, and none of it is users' text.
import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import { ModelError } from '../../shared/base/errors.js';
import type { OutcomeCounts } from '../counts.js';
import { METRIC_NAMESPACE, type MetricName } from './metric-names.js';

/** Names and ids that Lacuna made, and numbers. */
type Facts = Record<string, string | number | undefined>;

const logger = new Logger();
const metrics = new Metrics({ namespace: METRIC_NAMESPACE });

export function count(name: MetricName, value = 1): void {
  metrics.addMetric(name, MetricUnit.Count, value);
}

export function countRows({ ok, edited, review, retranslate, failed }: OutcomeCounts): void {
  count('Segments', ok + edited + review + retranslate + failed);
  count('Edited', edited);
  count('Review', review);
  count('Retranslate', retranslate);
  count('FailedRows', failed);
}

export function log(message: string, facts: Facts): void {
  logger.info(message, facts);
}

/** An error's message may quote its input, so only its kind and its stack frames are kept. */
function describeFault(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, message, stack = '', code } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').match(/(?<=^ {4}at ).*/gm);
  return { name, code, frames, message: error instanceof ModelError ? message : undefined };
}

export function logFault(error: unknown, metric: MetricName = 'Faults'): void {
  logger.error(metric, { fault: describeFault(error) });
  count(metric);
}

/** Runs one invocation. Its log lines carry `facts`, and its metrics go out when it ends. */
export async function observed<Reply>(facts: Facts, invocation: () => Promise<Reply>): Promise<Reply> {
  logger.appendKeys(facts);
  try {
    return await invocation();
  } finally {
    if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
    logger.resetKeys();
  }
}

/** What to throw in an error's place: Lambda logs whatever is thrown, and Step Functions keeps it. */
export function withoutText(error: unknown): Error {
  const name = error instanceof Error ? error.name : 'Error';
  return Object.assign(new Error('The log has the cause.'), { name });
}
