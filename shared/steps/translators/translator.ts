import type { Term } from '../../base/contract.js';
import { LacunaError } from '../../base/errors.js';

/** What helps to translate a text. A translator may ignore any of it. */
export interface TranslationNotes {
  /** The source sentences next to the text in its segment. */
  before?: string;
  after?: string;
  /** How `before` is translated, which shows the form of address and the spelling of names. */
  beforeTranslated?: string;
  /** The glossary's entries that occur in the text. One that must not be translated has itself as its target. */
  terms?: Pick<Term, 'source' | 'target'>[];
  /** The tags, placeholders and addresses that must come back as they are. */
  placeholders?: string[];
  /** What was wrong with earlier translations of the text, in English. */
  problems?: string[];
}

export interface TranslationRequest extends TranslationNotes {
  /** One or more whole sentences. */
  text: string;
  /** Language tags: `de`, `zh-TW`. */
  from: string;
  to: string;
}

/** A service that gives a second opinion on faulty sentences. */
export interface Translator {
  /** Names the service and its settings in signatures and cache keys, so it must hold no secret. */
  readonly version: string;
  /** It gives one answer for one text, so it gets no notes and is never asked twice. */
  readonly ignoresNotes?: boolean;
  /**
   * An error's message is shown to the user in a notice. One whose `status` is 429 pauses the queue, and a
   * `TranslatorError` ends the run.
   */
  translate(request: TranslationRequest, signal?: AbortSignal): Promise<string>;
}

/** A fault that every other request would meet too, such as a wrong key. */
export class TranslatorError extends LacunaError {}

/** The service works, and gave no translation of this text. */
export class Unanswered extends Error {}

/** The service asks for a pause. */
export class Throttled extends Error {
  readonly status = 429;

  constructor(readonly waitMs = 0) {
    super('it stayed busy');
  }
}
