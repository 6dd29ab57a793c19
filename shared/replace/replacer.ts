import type { Pair } from '../alignment/pair.js';
import { type Cache, cacheKey, memoryCache } from '../base/cache.js';
import { VERSION } from '../base/version.js';
import type { Analysis, Language } from '../language/language.js';
import type { Entry } from './corpus/entries.js';
import type { SentenceSource } from './corpus/source.js';
import { fluencyOf } from './fluency.js';
import { entriesFor } from './memory.js';
import type { Match, Method, ReplaceItem } from './method.js';
import { paper } from './paper.js';
import type { REPLACERS, ReplaceSettings } from './settings.js';
import { openSources, type SourceOptions } from './sources.js';
import { verified } from './verified.js';

interface ReplacerOptions extends ReplaceSettings, SourceOptions {
  cache?: Cache;
}

export interface Replacement {
  matches: Match[];
  notices: string[];
}

export interface Replacer {
  /** The sources' versions and the settings. */
  signature(): Promise<string>;
  /** The corpus's language, if there is one and it can be told. */
  language(): Promise<string | undefined>;
  /** The corpus's entries in `language` whose source is this text, best first. */
  remembered(source: Analysis, language: Language, signal?: AbortSignal): Promise<Entry[]>;
  /** One answer for each item. */
  replace(pair: Pair, items: readonly ReplaceItem[], signal?: AbortSignal): Promise<Replacement[]>;
}

const METHODS: Record<(typeof REPLACERS)[number], Method> = { verified, paper };

/** With no language model, nothing shows that a text is fluent enough to leave alone. */
export const needsReplacing = ({ languageModel }: Pair, target: Analysis, fluencyGate: number): boolean =>
  target.tokens.some(({ kind }) => kind === 'word') &&
  (!languageModel || fluencyOf(languageModel, target) < fluencyGate);

/** A match in the translation's script, or nothing if it says what stands there already. */
function changeTo({ text: mt, language }: Analysis, match: Match): Match[] {
  const text = language.outOfScript(match.text, mt).length > 0 ? language.inScript(match.text, mt) : match.text;
  return text === mt.slice(match.start, match.end) ? [] : [{ ...match, text }];
}

/** Nothing is read until the first call. */
export function createReplacer(options: ReplacerOptions): Replacer {
  const { replacer = 'verified', cache = memoryCache(), vectors, units, alpha, tfidfFloor } = options;
  const method = METHODS[replacer];
  const { fluencyGate = method.fluencyGate, maxDistance = method.maxDistance } = options;
  const settings = { vectors, units, alpha, tfidfFloor };
  const chosen = Object.entries({ ...settings, gate: fluencyGate, distance: maxDistance })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join();
  let opening: Promise<SentenceSource[]> | undefined;
  const sources = (): Promise<SentenceSource[]> => {
    // A corpus that could not be read may be there at the next call.
    opening ??= openSources(options).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };

  /** The matches include those that change nothing. */
  async function search(
    source: SentenceSource,
    pair: Pair,
    items: readonly ReplaceItem[],
    signal?: AbortSignal,
  ): Promise<Replacement[]> {
    const versions = [VERSION, pair.model.version, pair.encoder?.version, pair.key, source.version, replacer, chosen];
    const keys = items.map((item) => cacheKey('matches', versions, item.source?.text, item.target.text));
    const known = await cache.getMany([...new Set(keys)]);
    const answers = new Map<string, Replacement>([...known].map(([key, json]) => [key, JSON.parse(json)]));
    const missed = [...new Map(keys.map((key, at) => [key, items[at]]))].filter(([key]) => !known.has(key));
    if (missed.length > 0) {
      const find = await method.load(pair);
      const targets = missed.map(([, { target }]) => target);
      const lookUps = await source.lookUp(targets, { language: pair.target, settings, cache, signal });
      const fresh = new Map<string, string>();
      // All at once, so that the encoder reads their matches in shared batches.
      const found = await Promise.all(
        lookUps.map(({ index }, at) => (index ? find(missed[at][1], index, maxDistance, signal) : [])),
      );
      lookUps.forEach(({ notice }, at) => {
        const [key] = missed[at];
        const answer = { matches: found[at], notices: notice ? [notice] : [] };
        answers.set(key, answer);
        // What a notice reports may pass.
        if (!notice) fresh.set(key, JSON.stringify(answer));
      });
      if (fresh.size > 0) await cache.setMany(fresh);
    }
    return keys.map((key) => answers.get(key) as Replacement);
  }

  async function remembered(source: Analysis, language: Language, signal?: AbortSignal): Promise<Entry[]> {
    if (options.corpus === undefined) return [];
    const [corpus] = await sources();
    // A corpus has one index for all texts of a language.
    const [{ index }] = await corpus.lookUp([language.analyse('')], { language, settings, cache, signal });
    return index ? entriesFor(index, source) : [];
  }

  return {
    signature: async () => [...(await sources()).map(({ version }) => version), `${replacer}(${chosen})`].join('|'),
    language: async () => (await sources())[0]?.language,
    remembered,
    async replace(pair, items, signal) {
      const replacements = items.map((): Replacement => ({ matches: [], notices: [] }));
      // A memory's own translation of the source is wanted, however well the machine's reads.
      const isWanted = async ({ source, target }: ReplaceItem): Promise<boolean> =>
        needsReplacing(pair, target, fluencyGate) ||
        (method === verified && source !== undefined && (await remembered(source, pair.target, signal)).length > 0);
      const wanted = await Promise.all(items.map(isWanted));
      let pending = [...items.keys()].filter((at) => wanted[at]);
      // The corpus comes first, so that only what it cannot answer goes out to the web.
      for (const source of await sources()) {
        signal?.throwIfAborted();
        if (pending.length === 0) break;
        const asked = pending.map((at) => items[at]);
        const answers = await search(source, pair, asked, signal);
        pending = pending.filter((at, k) => {
          const { matches, notices } = answers[k];
          replacements[at].notices.push(...notices);
          replacements[at].matches = matches.flatMap((match) => changeTo(asked[k].target, match));
          return matches.length === 0;
        });
      }
      return replacements;
    },
  };
}
