import { Worker } from 'node:worker_threads';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';

/** An editor on a worker thread, which keeps the process alive only while it has work. */
export class Thread {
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

  /** The batches that it has not answered yet. */
  get backlog(): number {
    return this.waiting.length;
  }

  async editBatch(segments: readonly Segment[]): Promise<Outcome[]> {
    this.worker.postMessage(segments);
    this.worker.ref();
    return new Promise<Outcome[]>((resolve, reject) => this.waiting.push({ resolve, reject })).finally(() => {
      if (this.waiting.length === 0) this.worker.unref();
    });
  }
}
