// SearXNG's search API: https://docs.searxng.org/dev/search_api.html
import pThrottle from 'p-throttle';
import * as z from 'zod';
import { type HttpResponse, request } from '../../base/http/request.js';
import type { SearchSettings } from './settings.js';

/** A reply has no total and no mark of its last page. When every engine fails it is still a 200, with no results. */
const replySchema = z.object({
  results: z.array(z.object({ url: z.string().nullish() })),
  unresponsive_engines: z.array(z.array(z.string())).default([]),
});

function resultsOf({ status, body }: HttpResponse): string[] {
  if (status === 403) throw new Error('HTTP 403; add json to search.formats in its settings.yml');
  if (status !== 200) throw new Error(`HTTP ${status}`);
  let reply: z.infer<typeof replySchema>;
  try {
    reply = replySchema.parse(JSON.parse(body.toString()));
  } catch (cause) {
    throw new Error("its reply is not SearXNG's JSON", { cause });
  }
  const failures = reply.unresponsive_engines.map((failure) => failure.join(': '));
  if (reply.results.length === 0 && failures.length > 0) throw new Error(failures.join(', '));
  return reply.results.flatMap(({ url }) => url ?? []);
}

/** Gives the addresses of up to `pagesPerSegment` results. */
export type Search = (query: string, language: string, signal?: AbortSignal) => Promise<string[]>;

/** The instance is the user's own choice and often private, so the address guard does not apply to it. */
export function searxng(settings: SearchSettings): Search {
  const endpoint = new URL(settings.url);
  endpoint.pathname = endpoint.pathname.replace(/(\/search)?\/?$/, '/search');
  const turn = pThrottle({ limit: 1, interval: 1000 / settings.requestsPerSecond, strict: true })(async () => {});
  return async (q, language, signal) => {
    const found = new Set<string>();
    for (let page = 1; found.size < settings.pagesPerSegment; page++) {
      // A POST keeps the user's words out of access logs.
      const body = new URLSearchParams({ q, language, format: 'json', pageno: String(page) });
      if (settings.engines.length > 0) body.set('engines', settings.engines.join(','));
      const reply = request(endpoint, { method: 'POST', body }, { ...settings, turn, signal }).then(resultsOf);
      const before = found.size;
      // Engines often refuse later pages, which is no reason to lose the first.
      for (const url of page === 1 ? await reply : await reply.catch(() => [])) found.add(url);
      if (found.size === before) break;
    }
    return [...found].slice(0, settings.pagesPerSegment);
  };
}
