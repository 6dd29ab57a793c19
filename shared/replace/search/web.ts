// The web as a sentence source: each segment gets a small index of the pages that its words lead to.
import * as z from 'zod';
import { cacheKey } from '../../base/cache.js';
import { InputError } from '../../base/errors.js';
import { type AddressGuard, isPublicAddress } from '../../base/http/address.js';
import { buildIndex } from '../corpus/builder.js';
import { EntriesWriter } from '../corpus/entries.js';
import { SentenceIndex } from '../corpus/sentence-index.js';
import { completeSettings } from '../corpus/settings.js';
import type { LookUp, LookUpContext, SentenceSource } from '../corpus/source.js';
import { type Gathered, Gatherer } from './gather.js';
import { queriesOf } from './queries.js';
import { type SearchOptions, searchSettingsSchema } from './settings.js';

async function indexOf({ entries, notice }: Gathered, { language, settings }: LookUpContext): Promise<LookUp> {
  if (entries.length === 0) return { notice };
  const writer = new EntriesWriter();
  for (const entry of entries) writer.add(entry);
  const data = await buildIndex(writer.finish(), language, completeSettings(settings));
  return { index: new SentenceIndex(data, language), notice };
}

/** Sends segments' words to a SearXNG instance. `allows` judges the addresses of results, and of their redirects. */
export function webSearch(options: SearchOptions, allows: AddressGuard = isPublicAddress): SentenceSource {
  const { data: settings, error } = searchSettingsSchema.safeParse(options);
  if (error) throw new InputError(`The search options cannot be used.\n${z.prettifyError(error)}`);
  const gatherer = new Gatherer(settings, allows);
  const version = `web:${cacheKey(settings.url, settings.engines, settings.pagesPerSegment).slice(0, 12)}`;
  return {
    version,
    async lookUp(translations, context) {
      const { cache, language, signal } = context;
      const queries = translations.map(queriesOf);
      const keys = queries.map((asked) => cacheKey(version, language.code, asked));
      const cached = await cache.getMany([...new Set(keys)]);
      const found = new Map<string, Gathered>([...cached].map(([key, json]) => [key, JSON.parse(json)]));
      const fresh = new Map<string, string>();
      const lookUps: LookUp[] = [];
      // One segment at a time: the instance's rate limit would make them queue anyway.
      for (const [at, key] of keys.entries()) {
        const gathered = found.get(key) ?? (await gatherer.gather(queries[at], language, signal));
        if (!found.has(key) && gathered.lasting) fresh.set(key, JSON.stringify(gathered));
        found.set(key, gathered);
        lookUps.push(await indexOf(gathered, context));
      }
      if (fresh.size > 0) await cache.setMany(fresh);
      return lookUps;
    },
  };
}
