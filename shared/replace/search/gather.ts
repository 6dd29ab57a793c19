import type { AddressGuard } from '../../base/http/address.js';
import { causeOf, isLasting } from '../../base/http/request.js';
import { LIMITS } from '../../base/limits.js';
import type { Language } from '../../language/language.js';
import type { Entry } from '../corpus/entries.js';
import { PageReader } from './pages.js';
import { type Search, searxng } from './searxng.js';
import type { SearchSettings } from './settings.js';

/** What the web holds for one segment. */
export interface Gathered {
  entries: Entry[];
  notice?: string;
  /** False if something failed that may work later, which must not be cached. */
  lasting: boolean;
}

/** Keeps one segment's paragraphs within a cache item. */
const KEPT_CHARACTERS = 80_000;
/** An instance that is down would otherwise cost every segment its time-outs. */
const FAILURES_BEFORE_REST = 3;
const REST_MS = 60_000;

/** The paragraphs that share most words with the query. As in the paper, those that share none are dropped. */
function mostRelevant(entries: readonly Entry[], query: string, language: Language): Entry[] {
  const stemsOf = (text: string): Set<string> => new Set(language.words(text).map((norm) => language.stem(norm)));
  const wanted = stemsOf(query);
  let room = KEPT_CHARACTERS;
  return entries
    .filter(({ text }) => text.length <= LIMITS.segmentCharacters)
    .map((entry) => ({ entry, shared: [...stemsOf(entry.text)].filter((stem) => wanted.has(stem)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .flatMap(({ entry }) => {
      room -= entry.text.length + entry.origin.length;
      return room >= 0 ? entry : [];
    });
}

/** Searches, then reads the results. A failure becomes a notice; only an abort is thrown. */
export class Gatherer {
  private readonly search: Search;
  private readonly pages: PageReader;
  private trouble = { failures: 0, at: 0, notice: '' };

  constructor(
    private readonly settings: SearchSettings,
    allows: AddressGuard,
  ) {
    this.search = searxng(settings);
    this.pages = new PageReader(settings, allows);
  }

  async gather(queries: readonly string[], language: Language, signal?: AbortSignal): Promise<Gathered> {
    if (queries.length === 0) return { entries: [], lasting: true };
    const addresses = await this.addressesFor(queries, language.code, signal);
    if (!addresses) return { entries: [], notice: this.trouble.notice, lasting: false };
    const pages = await Promise.allSettled(addresses.map((address) => this.pages.read(address, signal)));
    signal?.throwIfAborted();
    const entries = pages.flatMap((page, at) =>
      page.status === 'fulfilled' ? page.value.map((text) => ({ text, origin: addresses[at] })) : [],
    );
    const errors: unknown[] = pages.flatMap((page) => (page.status === 'rejected' ? [page.reason] : []));
    return {
      entries: mostRelevant(entries, queries.join(' '), language),
      notice: errors.length > 0 ? `A search result was not read: ${causeOf(errors[0])}.` : undefined,
      lasting: errors.every(isLasting),
    };
  }

  /** Clauses are searched for only while the whole has too few results. Undefined if the search fails. */
  private async addressesFor(
    queries: readonly string[],
    language: string,
    signal?: AbortSignal,
  ): Promise<string[] | undefined> {
    const { failures, at } = this.trouble;
    if (failures >= FAILURES_BEFORE_REST && Date.now() - at < REST_MS) return undefined;
    const found = new Set<string>();
    try {
      for (const query of queries) {
        if (found.size >= this.settings.pagesPerSegment) break;
        for (const address of await this.search(query, language, signal)) found.add(address);
      }
    } catch (error) {
      signal?.throwIfAborted();
      const notice = `Web search failed, so nothing from the web was used: ${causeOf(error)}.`;
      this.trouble = { failures: failures + 1, at: Date.now(), notice };
      return undefined;
    }
    this.trouble.failures = 0;
    return [...found].slice(0, this.settings.pagesPerSegment);
  }
}
