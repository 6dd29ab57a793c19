// The answering process's part in a request: it keeps the deadline, and carries the request over the loss of a worker.
import { errorReply, LATE_DOCUMENT, type Refusal } from '../../functions/http/errors.js';
import type { Progress, Task } from './messages.js';
import type { Pool } from './pool.js';
import type { Loss } from './worker-process.js';

export interface Timing {
  /** For a request of the API, from its arrival. It may wait for half of it. */
  deadlineMs: number;
  /** How much CPU time a worker may use without yielding, while it edits rows. */
  rowMs: number;
  /** How long work may go on once nobody waits for it, before its worker is ended. */
  graceMs: number;
}

/** A file is parsed and aligned without yielding. */
const FILE_PATIENCE_MS = 120_000;
const JSON_TYPE = { 'content-type': 'application/json' };
const CRASHED = 'its worker process crashed or ran out of memory';

export const RETRY_AFTER = { 'retry-after': '2' };

export class Exchange {
  private readonly ended = new AbortController();
  private isStarted = false;
  /** Each row's outcome as JSON, from when the worker has read the request. It is always fit to send. */
  private results?: string[];
  private finished = 0;
  /** The rows that the worker is on. */
  private slice = 0;
  private output?: Uint8Array;
  private refusal?: Refusal;

  /** `gone` aborts when the client has left. */
  constructor(
    private readonly pool: Pool,
    private readonly timing: Timing,
    private readonly task: Task,
    gone: AbortSignal,
  ) {
    if (gone.aborted) this.ended.abort();
    gone.addEventListener('abort', () => this.ended.abort());
  }

  /** One reply, with whatever is finished by the deadline. The page's routes have none. */
  async answer(hasDeadline: boolean): Promise<Response> {
    const { deadlineMs } = this.timing;
    const timers = hasDeadline
      ? [
          setTimeout(() => this.isStarted || this.ended.abort(), deadlineMs / 2),
          setTimeout(() => this.ended.abort(), deadlineMs),
        ]
      : [];
    await this.work((bytes) => (this.output = bytes));
    for (const timer of timers) clearTimeout(timer);
    if (this.refusal) return errorReply(this.refusal.status, this.refusal.message);
    if (this.output) return new Response(this.output, { headers: JSON_TYPE });
    if (this.results) return new Response(`{"results":[${this.results.join(',')}]}`, { headers: JSON_TYPE });
    if (this.isStarted) return errorReply(413, LATE_DOCUMENT);
    return errorReply(503, 'The server is too busy to start on this request in time. Send it again.', RETRY_AFTER);
  }

  /** JSON Lines as they come. A refusal before the first is an ordinary reply, and after it the last line. */
  stream(): Promise<Response> {
    return new Promise((resolve) => {
      let lines: ReadableStreamDefaultController<Uint8Array>;
      let isSent = false;
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => (lines = controller),
        cancel: () => this.ended.abort(),
      });
      const write = (line: Uint8Array): void => {
        if (!isSent) resolve(new Response(body, { headers: { 'content-type': 'application/x-ndjson' } }));
        isSent = true;
        lines.enqueue(line);
      };
      this.work(write).then(() => {
        const { status = 503, message = 'The request was cancelled.' } = this.refusal ?? {};
        if (!isSent) return resolve(errorReply(status, message));
        if (this.ended.signal.aborted) return;
        if (this.refusal) write(Buffer.from(`${JSON.stringify({ error: { message } })}\n`));
        lines.close();
      });
    });
  }

  private hear(progress: Progress, onOutput: (bytes: Uint8Array) => void): void {
    if (this.ended.signal.aborted) return;
    if (progress.type === 'started') this.isStarted = true;
    else if (progress.type === 'rows') this.results = progress.unfinished;
    else if (progress.type === 'slice') this.slice = progress.rows;
    else if (progress.type === 'output') onOutput(progress.bytes);
    else if (progress.type === 'refusal') this.refusal = progress;
    else this.finish(progress.outcomes);
  }

  private finish(outcomes: readonly string[]): void {
    this.results?.splice(this.finished, outcomes.length, ...outcomes);
    this.finished += outcomes.length;
    this.slice = 0;
  }

  /** What was under way when a worker ended is tried again on a worker of its own, row by row. */
  private async work(onOutput: (bytes: Uint8Array) => void): Promise<void> {
    const { signal } = this.ended;
    /** The rows before this one are suspects. */
    let suspectsEnd = 0;
    for (let isResumed = false, alone = false; ; isResumed = true) {
      const suspects = Math.max(0, suspectsEnd - this.finished);
      this.slice = 0;
      const loss = await this.pool.run(
        {
          task: { ...this.task, finished: this.results?.slice(0, this.finished), suspects: suspects || undefined },
          alone,
          signal,
          patienceMs: () => (this.slice > 0 ? this.timing.rowMs : FILE_PATIENCE_MS),
          onProgress: (progress) => this.hear(progress, onOutput),
        },
        isResumed,
      );
      if (signal.aborted || this.refusal || (!loss && suspects === 0)) return;
      // A crash may have had another cause, so it must happen twice.
      const isCause: boolean = loss !== undefined && this.slice <= 1 && (alone || (loss.stalled && !loss.shared));
      if (!loss) suspectsEnd = 0;
      else if (isCause) this.blame(loss);
      else suspectsEnd = Math.max(suspectsEnd, this.finished + this.slice);
      if (this.refusal || this.finished === this.results?.length) return;
      alone = suspectsEnd > this.finished || (loss !== undefined && !isCause);
    }
  }

  private blame({ stalled }: Loss): void {
    if (this.results && this.slice === 1) {
      const cause = stalled
        ? `it passed the limit of ${this.timing.rowMs / 1000} seconds of CPU time for one row`
        : CRASHED;
      const error = { message: `The row was not edited: ${cause}.` };
      this.finish([JSON.stringify({ ...JSON.parse(this.results[this.finished]), error })]);
    } else if (stalled) this.refusal = { status: 413, message: LATE_DOCUMENT };
    else this.refusal = { status: 500, message: `The request was not finished: ${CRASHED}.` };
  }
}
