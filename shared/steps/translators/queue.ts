// Requests to a translator: a few at once, within a budget, paused while it is busy and rested while it is down.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { causeOf } from '../../base/http/request.js';
import { LIMITS } from '../../base/limits.js';
import { type Budget, type Spending, spenderOf } from './budget.js';
import { type Throttled, type TranslationRequest, type Translator, TranslatorError, Unanswered } from './translator.js';

export interface TranslatorAnswer {
  text?: string;
  /** Why there is none. */
  cause?: string;
  /** Nothing, if the request was never sent. */
  spent?: Spending;
}

/** Rejects only when `signal` aborts, or with a `TranslatorError`. */
export type Send = (request: TranslationRequest, signal?: AbortSignal) => Promise<TranslatorAnswer>;

const AT_ONCE = 4;
/** A service that is down would otherwise cost every segment its time-outs. */
const FAILURES_BEFORE_REST = 5;
const REST_MS = 60_000;
/** Where a busy service names no time, the pause doubles from the first to the longest. */
const PAUSE_MS = { first: 250, longest: 30_000 };
/** A service that stays busy for longer is taken to be down. */
const PATIENCE_MS = 600_000;

const isThrottled = (error: unknown): error is Partial<Throttled> => (error as Partial<Throttled>)?.status === 429;

/** The user's characters in a request: its text and its notes. */
function charactersOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  return Object.values(value ?? {}).reduce((sum: number, part) => sum + charactersOf(part), 0);
}

export function createQueue(translator: Translator, budget: Budget = {}): Send {
  const limit = pLimit(AT_ONCE);
  const spend = spenderOf(budget);
  let failures: { count: number; at: number; error?: unknown } = { count: 0, at: 0 };
  let busySince: number | undefined;
  let pausedUntil = 0;

  async function translate(request: TranslationRequest, signal?: AbortSignal): Promise<string> {
    for (let pause = PAUSE_MS.first; ; pause = Math.min(2 * pause, PAUSE_MS.longest)) {
      while (Date.now() < pausedUntil) await sleep(pausedUntil - Date.now(), undefined, { signal });
      try {
        const text = await translator.translate(request, signal);
        busySince = undefined;
        return text.trim();
      } catch (error) {
        if (!isThrottled(error)) throw error;
        busySince ??= Date.now();
        const until = Date.now() + Math.max(error.waitMs ?? 0, pause);
        if (until - busySince > PATIENCE_MS) throw error;
        pausedUntil = Math.max(pausedUntil, until);
      }
    }
  }

  function causeOrStop(error: unknown): string {
    if (error instanceof TranslatorError) throw error;
    return causeOf(error);
  }

  async function send(request: TranslationRequest, signal?: AbortSignal): Promise<TranslatorAnswer> {
    signal?.throwIfAborted();
    if (failures.count >= FAILURES_BEFORE_REST && Date.now() - failures.at < REST_MS)
      return { cause: causeOrStop(failures.error) };
    const { from: _, to: __, ...sent } = request;
    const spent = { calls: 1, characters: charactersOf(sent) };
    if (!(await spend(spent))) return { cause: 'its budget is spent' };
    try {
      const text = await translate(request, signal);
      failures.count = 0;
      if (text && text.length <= LIMITS.segmentCharacters) return { text, spent };
      return { cause: `its reply is ${text ? 'too long' : 'empty'}`, spent };
    } catch (error) {
      signal?.throwIfAborted();
      const count = error instanceof TranslatorError ? FAILURES_BEFORE_REST : failures.count + 1;
      failures = { count: error instanceof Unanswered ? 0 : count, at: Date.now(), error };
      if (count >= FAILURES_BEFORE_REST) busySince = undefined;
      return { cause: causeOrStop(error), spent };
    }
  }

  return async (request, signal) =>
    request.text.length > LIMITS.translatorCharacters
      ? { cause: `the text is longer than the limit of ${LIMITS.translatorCharacters} characters` }
      : limit(send, request, signal);
}
