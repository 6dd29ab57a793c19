import { openCorpus } from './corpus/open.js';
import type { SentenceSource } from './corpus/source.js';
import type { SearchOptions } from './search/settings.js';

export interface SourceOptions {
  /** The path of an index, or of text to index on the fly; or what `openIndex` returned. */
  corpus?: string | SentenceSource;
  /** A SearXNG instance; or what `webSearch` returned. Segments' words are sent to it. */
  search?: string | SearchOptions | SentenceSource;
  /** The languages to take from a memory that holds several. */
  from?: string;
  to?: string;
  /** Of a corpus file with no byte-order mark. */
  encoding?: string;
}

async function openSearch(search: NonNullable<SourceOptions['search']>): Promise<SentenceSource> {
  if (typeof search !== 'string' && 'lookUp' in search) return search;
  const { webSearch } = await import('./search/web.js');
  return webSearch(typeof search === 'string' ? { url: search } : search);
}

/** In the order that they are asked. */
export async function openSources({ corpus, search, from, to, encoding }: SourceOptions): Promise<SentenceSource[]> {
  const sources = [
    typeof corpus === 'string' ? openCorpus(corpus, { from, to, encoding }) : corpus,
    search && openSearch(search),
  ];
  return (await Promise.all(sources)).flatMap((source) => source || []);
}
