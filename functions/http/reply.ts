import type { Failure, Outcome } from '../../shared/base/contract.js';
import { LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { isObject } from '../validate.js';

const UNFINISHED = 'The request ran out of time or of room in the reply before this row. Send the row again.';

function unfinished(row: unknown): Failure {
  const fields = isObject(row) ? row : {};
  return { ...fields, output: fields.mt, error: { message: UNFINISHED, retry: true } };
}

/** Lambda counts a body after it has been escaped into the JSON of the reply. */
export const bytesOf = (outcome: object): number => Buffer.byteLength(JSON.stringify(JSON.stringify(outcome)));

/** Starts with every row unfinished, and takes outcomes in order for as long as they fit. It is always fit to send. */
export class Reply {
  readonly results: Outcome[];
  finished = 0;
  private readonly sizes: number[];
  private bytes: number;

  constructor(rows: readonly unknown[]) {
    this.results = rows.map(unfinished);
    this.sizes = this.results.map(bytesOf);
    this.bytes = this.sizes.reduce((sum, size) => sum + size, 0);
    if (this.bytes > LIMITS.replyBytes) {
      throw new LimitError(`The reply would pass the limit of ${LIMITS.replyBytes / 1e6} MB. Send fewer rows.`);
    }
  }

  /** False if there is no room for it. */
  add(outcome: Outcome): boolean {
    const bytes = this.bytes + bytesOf(outcome) - this.sizes[this.finished];
    if (bytes <= LIMITS.replyBytes) {
      this.results[this.finished++] = outcome;
      this.bytes = bytes;
      return true;
    }
    if (this.finished > 0) return false;
    // Sending the same request again would end the same way.
    const message = `This row's result does not fit in a reply of ${LIMITS.replyBytes / 1e6} MB. Send it alone, or in a batch.`;
    this.results[this.finished++].error = { message };
    return true;
  }
}
