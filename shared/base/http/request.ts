import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { fetch, type Headers, type RequestInit } from 'undici';
import { LimitError, messageOf } from '../errors.js';
import { collectBytes } from '../io/bytes.js';
import { LIMITS } from '../limits.js';
import { RefusedAddress } from './address.js';

export const USER_AGENT = 'Lacuna';

const FIRST_RETRY_MS = 250;
/** A server that asks for a longer wait than this is given up on. */
const MAX_RETRY_AFTER_MS = 30_000;

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
}

export interface Policy {
  timeoutMs: number;
  retries: number;
  /** Resolves when the rate limit allows another attempt. */
  turn?(): Promise<void>;
  signal?: AbortSignal;
}

/** An answer that may be different later. */
class Busy extends Error {
  readonly waitMs: number;

  constructor({ status, headers }: Reply) {
    super(`HTTP ${status}`);
    // Retry-After is a number of seconds or a date (RFC 9110).
    const after = headers.get('retry-after') ?? '0';
    this.waitMs = Math.max(0, Number(after) * 1000 || Date.parse(after) - Date.now() || 0);
  }
}

/** `fetch` wraps the real cause in "fetch failed". */
export const rootOf = (error: unknown): unknown => (error instanceof TypeError && error.cause ? error.cause : error);

export const causeOf = (error: unknown): string =>
  error instanceof DOMException && error.name === 'TimeoutError'
    ? 'it timed out'
    : messageOf(error).replace(/\.$/, '') || 'no connection';

/** Whether trying again, now or in a later run, would end the same way. */
export const isLasting = (error: unknown): boolean => error instanceof RefusedAddress || error instanceof LimitError;

async function attempt(url: URL, init: RequestInit, { timeoutMs, turn, signal }: Policy): Promise<Reply> {
  await turn?.();
  const response = await fetch(url, {
    ...init,
    headers: { ...init.headers, 'user-agent': USER_AGENT },
    redirect: 'manual',
    signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
  }).catch((error: unknown) => Promise.reject(rootOf(error)));
  // The cap counts bytes after decompression, and the time-out covers the body too.
  const body = await collectBytes(response.body ?? [], LIMITS.pageBytes, 'The reply');
  const reply = { status: response.status, headers: response.headers, body };
  if (reply.status === 429 || reply.status >= 500) throw new Busy(reply);
  return reply;
}

/** One request, within the rate limit, time-out and size cap, and retried with back-off. It follows no redirect. */
export const request = (url: URL, init: RequestInit, policy: Policy): Promise<Reply> =>
  pRetry(() => attempt(url, init, policy), {
    retries: policy.retries,
    minTimeout: FIRST_RETRY_MS,
    signal: policy.signal,
    async shouldRetry({ error }) {
      if (!(error instanceof Busy)) return !isLasting(error);
      if (error.waitMs > MAX_RETRY_AFTER_MS) return false;
      return sleep(error.waitMs, true, { signal: policy.signal });
    },
  });
