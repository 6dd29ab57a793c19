// Hands tasks to worker processes in order, starts workers as they are needed, and replaces those that end.
import type { Catalogue } from '../../functions/http/schemas.js';
import { messageOf } from '../../shared/base/errors.js';
import { type Loss, type Run, WorkerProcess, type WorkerSetup } from './worker-process.js';

/** Tasks that yield share a worker, so that a long one or a slow translator does not hold it. */
const TASKS_PER_WORKER = 8;
/** After a worker has failed to start. */
const REST_MS = 2_000;

export class Pool {
  /** Why the last worker could not start, until one does. */
  private failure?: string;
  private resting?: NodeJS.Timeout;
  private isClosed = false;
  private readonly workers = new Set<WorkerProcess>();
  private queue: Run[] = [];

  constructor(
    private readonly setup: WorkerSetup,
    private readonly mostWorkers: number,
    private readonly log: (message: string) => void,
  ) {}

  /** Starts the first worker, and rejects if the options cannot be used. */
  open(): Promise<Catalogue> {
    return this.startWorker().opened.catch((error: unknown) => {
      this.close();
      throw error;
    });
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.resting);
    for (const worker of this.workers) worker.stop();
  }

  get load(): { workers: number; running: number; waiting: number } {
    const ready = this.ready();
    const running = ready.reduce((sum, { runs }) => sum + runs.size, 0);
    return { workers: ready.length, running, waiting: this.queue.length };
  }

  get waitingBytes(): number {
    return this.queue.reduce((sum, { task }) => sum + task.body.length, 0);
  }

  /** Why no work can be done at all, if none can. */
  get outage(): string | undefined {
    return this.ready().length === 0 ? this.failure : undefined;
  }

  /** Resolves when the task is done, cancelled or lost. One that has had its turn before goes first. */
  run(run: Omit<Run, 'onEnd'>, isResumed: boolean): Promise<Loss | undefined> {
    const { signal } = run;
    return new Promise((onEnd) => {
      if (signal.aborted) return onEnd(undefined);
      const queued = { ...run, onEnd };
      signal.addEventListener('abort', () => {
        this.queue = this.queue.filter((other) => other !== queued);
        onEnd(undefined);
      });
      if (isResumed) this.queue.unshift(queued);
      else this.queue.push(queued);
      this.dispatch();
    });
  }

  private ready(): WorkerProcess[] {
    return [...this.workers].filter(({ isReady }) => isReady);
  }

  private startWorker(): WorkerProcess {
    const worker: WorkerProcess = new WorkerProcess(this.setup, {
      onResponsive: () => this.dispatch(worker),
      onExit: (cause) => {
        if (cause) this.log(`a worker process ended (${cause}), and is replaced.`);
        this.workers.delete(worker);
        this.dispatch();
      },
    });
    this.workers.add(worker);
    worker.opened.then(
      () => (this.failure = undefined),
      (error: unknown) => this.rest(messageOf(error)),
    );
    return worker;
  }

  private rest(failure: string): void {
    this.failure = failure;
    clearTimeout(this.resting);
    if (this.isClosed) return;
    this.resting = setTimeout(() => {
      this.resting = undefined;
      this.dispatch();
    }, REST_MS).unref();
  }

  /** A busy worker takes a task only as `responsive`, so that none is sent to one that is stuck. */
  private dispatch(responsive?: WorkerProcess): void {
    if (this.isClosed) return;
    for (const worker of this.ready())
      if (worker.runs.size === 0 && this.queue.length > 0) worker.start(this.queue.shift() as Run);
    const isWanted = this.queue.length > 0 || this.workers.size === 0;
    const isStarting = this.ready().length < this.workers.size;
    if (isWanted && !isStarting && !this.resting && this.workers.size < this.mostWorkers) this.startWorker();
    if (!responsive || this.queue.length === 0 || responsive.runs.size >= TASKS_PER_WORKER) return;
    if (![this.queue[0], ...responsive.runs.values()].some(({ alone }) => alone))
      responsive.start(this.queue.shift() as Run);
  }
}
