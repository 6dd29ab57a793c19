// What any translator is wrapped in: a cache, a cap on requests at once, and a rest after repeated failures.
import pLimit from 'p-limit';
import { type Cache, cacheKey } from '../../base/cache.js';
import { causeOf } from '../../base/http/request.js';
import { LIMITS } from '../../base/limits.js';
import type { TranslationRequest, Translator } from './translator.js';

export interface Answer {
  text?: string;
  /** Why there is none. */
  notice?: string;
}

/** Rejects only when `signal` aborts. */
type Ask = (request: TranslationRequest, signal?: AbortSignal) => Promise<Answer>;

const AT_ONCE = 4;
/** A service that is down would otherwise cost every segment its time-outs. */
const FAILURES_BEFORE_REST = 5;
const REST_MS = 60_000;

const failed = (cause: string): Answer => ({ notice: `The translator gave no text for a missing clause: ${cause}.` });

export function asker(translator: Translator, cache: Cache): Ask {
  const limit = pLimit(AT_ONCE);
  const asking = new Map<string, Promise<Answer>>();
  let failures = { count: 0, at: 0, answer: {} };

  async function answer(key: string, request: TranslationRequest, signal?: AbortSignal): Promise<Answer> {
    const known = (await cache.getMany([key])).get(key);
    if (known !== undefined) return { text: known };
    if (failures.count >= FAILURES_BEFORE_REST && Date.now() - failures.at < REST_MS) return failures.answer;
    try {
      signal?.throwIfAborted();
      const text = (await translator.translate(request, signal)).trim();
      failures.count = 0;
      if (!text || text.length > LIMITS.segmentCharacters) return failed(`its reply is ${text ? 'too long' : 'empty'}`);
      await cache.setMany(new Map([[key, text]]));
      return { text };
    } catch (error) {
      signal?.throwIfAborted();
      failures = { count: failures.count + 1, at: Date.now(), answer: failed(causeOf(error)) };
      return failures.answer;
    }
  }

  return async (request, signal) => {
    if (request.text.length > LIMITS.translatorCharacters)
      return failed(`the clause is longer than the limit of ${LIMITS.translatorCharacters} characters`);
    const key = cacheKey('translate', translator.version, request.from, request.to, request.text);
    // The same span waits for the first to reach the cache, and does not share the fate of that caller's signal.
    const ask = (): Promise<Answer> => limit(answer, key, request, signal);
    const mine = asking.get(key)?.then(ask, ask) ?? ask();
    asking.set(key, mine);
    return mine.finally(() => asking.get(key) === mine && asking.delete(key));
  };
}
