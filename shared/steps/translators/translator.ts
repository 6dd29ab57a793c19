export interface TranslationRequest {
  /** The missing span, and nothing else of its segment. */
  text: string;
  /** Language tags: `de`, `zh-TW`. */
  from: string;
  to: string;
}

/** A service that translates the clauses which a translation lacks. */
export interface Translator {
  /** Names the service and its settings in signatures and cache keys, so it must hold no secret. */
  readonly version: string;
  /** An error's message is shown to the user in a notice. */
  translate(request: TranslationRequest, signal?: AbortSignal): Promise<string>;
}
