import { Worker } from 'node:worker_threads';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';

/** An editor on a worker thread, which keeps the process alive only while it has work. */
export class Thread {
  /** The size of the batches that it has not answered yet. */
  backlog = 0;
  private readonly worker: Worker;
  private readonly waiting: { resolve(outcomes: Outcome[]): void; reject(error: Error): void }[] = [];

  /** A thread that fails is gone, and rejects the batches that it held. */
  constructor({ loadEncoder: _, ...options }: EditorOptions, onFailure: (error: Error) => void) {
    this.worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: options })
      .on('message', (outcomes: Outcome[]) => this.waiting.shift()?.resolve(outcomes))
      .on('messageerror', (error) => this.waiting.shift()?.reject(error))
      .on('error', (error) => {
        onFailure(error);
        for (const { reject } of this.waiting.splice(0)) reject(error);
      });
    this.worker.unref();
  }

  async editBatch(segments: readonly Segment[], size: number): Promise<Outcome[]> {
    this.worker.postMessage(segments);
    this.worker.ref();
    this.backlog += size;
    return new Promise<Outcome[]>((resolve, reject) => this.waiting.push({ resolve, reject })).finally(() => {
      this.backlog -= size;
      if (this.waiting.length === 0) this.worker.unref();
    });
  }
}
