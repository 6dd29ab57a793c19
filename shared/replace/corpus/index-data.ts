import type { StringTableData } from '../../base/models/string-table.js';
import type { EntriesData } from './entries.js';
import type { PostingsData } from './postings.js';
import type { IndexSettings } from './settings.js';

/** An index as it is stored. */
export interface IndexData {
  language: string;
  settings: IndexSettings;
  entries: EntriesData;
  terms: StringTableData;
  /** Spans of entries. An entry of several sentences is here whole, and again sentence by sentence. */
  sentences: { entry: Uint32Array; start: Uint16Array; end: Uint16Array; postings: PostingsData };
  /** A clause is known by its place among those that `splitClauses` finds in its sentence. */
  clauses: { sentence: Uint32Array; ordinal: Uint16Array; postings: PostingsData };
  /** What the vectors of `settings.vectors` learned. */
  trained: object;
  /** What is taken off every dense vector. */
  centre?: Float32Array;
  /** Whether `trained` is word vectors from a file, which cannot be learned again when the index grows. */
  imported: boolean;
}
