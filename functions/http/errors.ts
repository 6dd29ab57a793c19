import { InputError, LimitError, ModelError } from '../../shared/base/errors.js';
import { NotFoundError } from '../errors.js';
import type { Backend } from './backend.js';

export interface Refusal {
  status: number;
  message: string;
}

export const SPLIT_IT = 'Split it, or send it as a batch job.';
export const LATE_DOCUMENT = `The document could not be finished in the time that a request has. ${SPLIT_IT}`;

export const errorReply = (status: number, message: string, headers?: Record<string, string>): Response =>
  Response.json({ error: { message } }, { status, headers });

const statusOf = (error: InputError): number =>
  error instanceof NotFoundError ? 404 : error instanceof LimitError ? 413 : 400;

/** An error that is not the caller's goes to the log, and its details stay out of the reply. */
export function refusalOf(error: unknown, { onFault }: Pick<Backend, 'onFault'>): Refusal {
  if (error instanceof InputError) return { status: statusOf(error), message: error.message };
  onFault(error);
  return {
    status: 500,
    message: error instanceof ModelError ? error.message : 'Lacuna failed. Its log has the cause.',
  };
}
