import type { Cache } from '../../base/cache.js';
import type { Analysis, Language } from '../../language/language.js';
import type { SentenceIndex } from './sentence-index.js';
import type { IndexRequest } from './settings.js';

export interface LookUpContext {
  language: Language;
  settings: IndexRequest;
  cache: Cache;
  signal?: AbortSignal;
}

/** The sentences to search for one segment, which the paper calls its relevant dataset, or why there are none. */
export interface LookUp {
  index?: SentenceIndex;
  notice?: string;
}

/** Where human sentences come from: a corpus, or the web. */
export interface SentenceSource {
  /** Changes with the content and the settings. It goes into signatures and cache keys. */
  readonly version: string;
  /** The language that most of it is in, if that is known. */
  readonly language?: string;
  /** One answer for each translation, all of which are in the context's language. */
  lookUp(translations: readonly Analysis[], context: LookUpContext): Promise<LookUp[]>;
}
