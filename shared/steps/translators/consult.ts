// Asks a translator until an answer is accepted, twice at most. Only accepted answers are cached.
import { type Cache, cacheKey } from '../../base/cache.js';
import type { Budget, Spending } from './budget.js';
import { createQueue } from './queue.js';
import type { TranslationRequest, Translator } from './translator.js';

/** Gives the reason to turn an answer down, or nothing to accept it. */
type Judge = (answer: string) => Promise<string | undefined>;

export interface Consultation extends Spending {
  /** Why the translator gave no answer, if it gave none. */
  cause?: string;
}

export type Consult = (request: TranslationRequest, judge: Judge, signal?: AbortSignal) => Promise<Consultation>;

export function consulter(translator: Translator, cache: Cache, budget?: Budget): Consult {
  const send = createQueue(translator, budget);
  const running = new Map<string, Promise<Consultation>>();

  async function consult(
    key: string,
    request: TranslationRequest,
    judge: Judge,
    signal?: AbortSignal,
  ): Promise<Consultation> {
    const total = { calls: 0, characters: 0 };
    const known = (await cache.getMany([key])).get(key);
    if (known !== undefined && !(await judge(known))) return total;
    let asked = request;
    for (let tries = translator.ignoresNotes ? 1 : 2; tries > 0; tries--) {
      const { text, cause, spent } = await send(asked, signal);
      total.calls += spent?.calls ?? 0;
      total.characters += spent?.characters ?? 0;
      if (text === undefined) return { ...total, cause };
      const reason = await judge(text);
      if (!reason) {
        await cache.setMany(new Map([[key, text]]));
        break;
      }
      asked = { ...request, problems: [...(request.problems ?? []), `Your last answer was turned down: ${reason}.`] };
    }
    return total;
  }

  return async (full, judge, signal) => {
    const { text, from, to, terms } = full;
    const request = translator.ignoresNotes ? { text, from, to } : full;
    const key = cacheKey('translate', translator.version, from, to, text, request.before, request.after, terms);
    // The same text waits for the first to reach the cache, and does not share the fate of that caller's signal.
    const start = (): Promise<Consultation> => consult(key, request, judge, signal);
    const mine = running.get(key)?.then(start, start) ?? start();
    running.set(key, mine);
    return mine.finally(() => running.get(key) === mine && running.delete(key));
  };
}
