import type { Outcome } from '../../shared/base/contract.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import type { BatchJob } from '../batch/job.js';
import type { Options, OptionsInput } from '../options.js';
import type { Catalogue } from './schemas.js';

/** All that differs between `lacuna serve` and the stack. */
export interface Backend {
  /** For requests that leave an option out. */
  readonly defaults: OptionsInput;
  /** Loads what `options` names. */
  open(options: Options): Promise<EditorOptions>;
  catalogue(): Promise<Catalogue>;
  job(id: string): Promise<BatchJob | undefined>;
  /** When a request that starts now must stop editing. */
  millisecondsLeft(): number;
  onAnswer?(finished: readonly Outcome[], unfinished: number): void;
  /** Hears of an error that is not the caller's, and that the reply does not describe. */
  onFault(error: unknown): void;
}
