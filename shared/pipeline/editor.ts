import type { Encoder } from '../alignment/encoder/embedding.js';
import type { Cache } from '../base/cache.js';
import type { Insertion, Outcome, Result, Segment, Settings, Translation } from '../base/contract.js';
import type { Model } from '../base/models/model.js';
import type { ReplaceSettings } from '../replace/settings.js';
import type { SourceOptions } from '../replace/sources.js';
import type { Budget } from '../steps/translators/budget.js';
import type { ChatOptions } from '../steps/translators/chat.js';
import type { Translator } from '../steps/translators/translator.js';

export interface EditorOptions extends Partial<Settings>, ReplaceSettings, SourceOptions {
  /** A folder made by `lacuna train` or `lacuna adapt`, or an opened model. The default is the embedded one. */
  model?: string | Model;
  /**
   * By default, pairs with no lexicon have the encoder. `false` gives it to none. `true`, the folder that holds it or an
   * opened one gives it to all.
   */
  encoder?: boolean | string | Encoder;
  /** Gets the encoder when it is first needed. The default reads the stored one, and fetches it if there is none. */
  loadEncoder?(): Promise<Encoder>;
  cache?: Cache;
  /** What faulty sentences are sent to: an OpenAI-compatible endpoint, or any `Translator`. */
  translator?: ChatOptions | Translator;
  /** The most calls and characters to spend on it, among all the editors that are given this object. */
  translatorBudget?: Budget;
  /** In the target language. Edits that put back its words go first, and need less confidence. */
  question?: string;
}

export interface CallOptions {
  signal?: AbortSignal;
}

type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

/** Calls that take many rows answer a bad row with a `Failure` and finish the others. */
export interface Editor {
  /** Throws an `InputError` for a bad segment. */
  edit(segment: Segment, options?: CallOptions): Promise<Result>;
  editBatch(segments: readonly Segment[], options?: CallOptions): Promise<Outcome[]>;
  /** Yields outcomes in order, holding only a few rows at a time. */
  editStream(segments: Rows<Segment>, options?: CallOptions): AsyncGenerator<Outcome>;
  /** Findings and suggestions, with no edits. */
  detect(segments: readonly Segment[], options?: CallOptions): Promise<Outcome[]>;
  /** Only swaps in human sentences, from `corpus` or `search`. A row needs no source. */
  replace(rows: readonly Translation[], options?: CallOptions): Promise<Outcome[]>;
  /** Repairs the findings that `detect` returned, or places the caller's own words. */
  insert(insertions: readonly Insertion[], options?: CallOptions): Promise<Outcome[]>;
}
