import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { fetch, type Headers, type RequestInit } from 'undici';
import { LimitError, messageOf } from '../errors.js';
import { collectBytes } from '../io/bytes.js';
import { LIMITS } from '../limits.js';
import { RefusedAddress } from './address.js';
import { withTimeout } from './timeout.js';

export const USER_AGENT = 'Lacuna';

const FIRST_RETRY_MS = 250;
/** A server that asks for a longer wait than this is given up on. */
const MAX_RETRY_AFTER_MS = 30_000;

export interface HttpResponse {
  status: number;
  headers: Headers;
  body: Buffer;
}

export interface Policy {
  timeoutMs: number;
  retries: number;
  /** Resolves when the rate limit allows another attempt. */
  turn?(): Promise<void>;
  /** Whether a reply that would be retried goes to the caller instead. */
  isFinal?(reply: HttpResponse): boolean;
  signal?: AbortSignal;
}

/** Retry-After is a number of seconds or a date (RFC 9110). */
export function retryAfterMs({ headers }: { headers: Pick<Headers, 'get'> }): number {
  const after = headers.get('retry-after') ?? '0';
  return Math.max(0, Number(after) * 1000 || Date.parse(after) - Date.now() || 0);
}

/** An answer that may be different later. */
class Busy extends Error {
  readonly waitMs: number;

  constructor(reply: HttpResponse) {
    super(`HTTP ${reply.status}`);
    this.waitMs = retryAfterMs(reply);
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

async function exchange(url: URL, init: RequestInit, signal: AbortSignal): Promise<HttpResponse> {
  const response = await fetch(url, {
    ...init,
    headers: { ...init.headers, 'user-agent': USER_AGENT },
    redirect: 'manual',
    signal,
  }).catch((error: unknown) => Promise.reject(rootOf(error)));
  // The cap counts bytes after decompression, and the time-out covers the body too.
  const body = await collectBytes(response.body ?? [], LIMITS.pageBytes, 'The reply');
  return { status: response.status, headers: response.headers, body };
}

async function attempt(
  url: URL,
  init: RequestInit,
  { timeoutMs, turn, isFinal, signal }: Policy,
): Promise<HttpResponse> {
  await turn?.();
  const reply = await withTimeout(timeoutMs, signal, (timed) => exchange(url, init, timed));
  if ((reply.status === 429 || reply.status >= 500) && !isFinal?.(reply)) throw new Busy(reply);
  return reply;
}

/** One request, within the rate limit, time-out and size cap, and retried with back-off. It follows no redirect. */
export const request = (url: URL, init: RequestInit, policy: Policy): Promise<HttpResponse> =>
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
