// What the answering process and its workers say to each other. Bodies and results cross as bytes and strings, so that
// the answering process parses none of them.
import type { Refusal } from '../../functions/http/errors.js';
import type { PageRoute } from '../../functions/http/page.js';
import type { Catalogue, OperationName } from '../../functions/http/schemas.js';
import type { Cache } from '../../shared/base/cache.js';
import type { Spend } from '../../shared/steps/translators/budget.js';

/** The pipe on which a worker writes its CPU time in milliseconds, one a line. */
export const CLOCK_DESCRIPTOR = 4;

export interface Task {
  route: OperationName | PageRoute;
  body: Uint8Array;
  /** As JSON, the outcomes of the first rows, where an earlier run finished some. */
  finished?: string[];
  /** Work on only so many rows, one at a time, to find which of them ended a worker. */
  suspects?: number;
}

export type Progress =
  | { type: 'started' }
  /** As JSON, what each row is answered with unless it is finished. */
  | { type: 'rows'; unfinished: string[] }
  | { type: 'slice'; rows: number }
  | { type: 'finished'; outcomes: string[] }
  /** The whole reply, or one line of the page's stream. */
  | { type: 'output'; bytes: Uint8Array }
  | ({ type: 'refusal' } & Refusal);

/** What all workers share, and what must outlive each of them. */
export interface SharedState extends Cache {
  spend: Spend;
}

export type ToWorker =
  | { type: 'open'; options: Uint8Array }
  | { type: 'run'; id: number; task: Task }
  | { type: 'cancel'; id: number }
  | { type: 'return'; call: number; value: unknown };

export type FromWorker =
  | { type: 'ready'; catalogue: Catalogue }
  | { type: 'unusable'; message: string }
  /** Its event loop turns. */
  | { type: 'heartbeat' }
  /** It begins or ends work that is no row's, and that may block for any time. */
  | { type: 'loading'; change: 1 | -1 }
  | { type: 'call'; call: number; method: keyof SharedState; argument: unknown }
  | { type: 'progress'; id: number; progress: Progress }
  | { type: 'done'; id: number };
