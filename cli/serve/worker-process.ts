// A process and not a thread, because a crash in ONNX Runtime or one huge allocation ends all of a process's threads.
import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Catalogue } from '../../functions/http/schemas.js';
import { LacunaError } from '../../shared/base/errors.js';
import { packageFolder } from '../../shared/base/package-folder.js';
import {
  CLOCK_DESCRIPTOR,
  type FromWorker,
  type Progress,
  type SharedState,
  type Task,
  type ToWorker,
} from './messages.js';

const ENTRY = join(packageFolder, 'dist/cli/bundled/serve-worker.js');

/** The worker ended before the task did. */
export interface Loss {
  /** It was ended for not yielding. Otherwise it crashed. */
  stalled: boolean;
  /** It had other tasks, any of which may be the cause. */
  shared: boolean;
}

export interface Run {
  task: Task;
  /** No other task may share its worker. */
  alone: boolean;
  signal: AbortSignal;
  /** How much CPU time the worker may now use without yielding. By the clock, a busy machine would fail good rows. */
  patienceMs(): number;
  onProgress(progress: Progress): void;
  onEnd(loss?: Loss): void;
}

export interface WorkerSetup {
  /** `WorkerOptions`, serialised once, since a large glossary takes time. */
  options: Uint8Array;
  env: NodeJS.ProcessEnv;
  state: SharedState;
  /** How long a cancelled task may take to stop. */
  graceMs: number;
}

interface Listener {
  /** It has no task, or has just shown that its tasks yield. */
  onResponsive(): void;
  /** `cause` is undefined if it was stopped, or never became ready. */
  onExit(cause?: string): void;
}

export class WorkerProcess {
  /** Rejects if the options cannot be used. */
  readonly opened: Promise<Catalogue>;
  isReady = false;
  /** A cancelled run stays until the worker has really stopped it. */
  readonly runs = new Map<number, Run & { cancelledAt?: number }>();
  private readonly child: ChildProcess;
  private lastId = 0;
  /** Its CPU time at the first tick since it was last heard from. */
  private silentSince?: number;
  private loading = 0;
  private stalled = false;

  constructor(
    private readonly setup: WorkerSetup,
    private readonly listener: Listener,
  ) {
    this.child = fork(ENTRY, {
      serialization: 'advanced',
      env: setup.env,
      stdio: ['inherit', 'inherit', 'inherit', 'ipc', 'pipe'],
    });
    const clock = this.child.stdio?.[CLOCK_DESCRIPTOR] as Readable | undefined;
    // There is none if the process could not be made.
    if (clock)
      createInterface(clock)
        .on('line', (line) => this.tick(Number(line)))
        .on('error', () => this.stop());
    this.opened = new Promise((resolve, reject) => {
      const end = (cause: string): void => {
        reject(new LacunaError(`A worker process could not start (${cause}).`));
        this.end(cause);
      };
      this.child
        .on('error', ({ message }) => end(message))
        .on('close', (code, signal) => end(signal ?? `exit status ${code}`))
        .on('message', (message: FromWorker) => {
          if (message.type === 'ready') resolve(message.catalogue);
          if (message.type === 'unusable') reject(new LacunaError(message.message));
          this.hear(message);
        });
    });
    this.send({ type: 'open', options: setup.options });
  }

  start(run: Run): void {
    const id = ++this.lastId;
    if (this.runs.size === 0) this.silentSince = undefined;
    this.runs.set(id, run);
    run.signal.addEventListener('abort', () => this.runs.has(id) && this.send({ type: 'cancel', id }));
    this.send({ type: 'run', id, task: run.task });
  }

  stop(): void {
    this.isReady = false;
    this.child.kill('SIGKILL');
  }

  /** A message fails only when the worker is gone, which `close` tells. */
  private send(message: ToWorker): void {
    if (this.child.connected) this.child.send(message, () => {});
  }

  private async hear(message: FromWorker): Promise<void> {
    this.silentSince = undefined;
    if (message.type === 'ready') this.isReady = true;
    else if (message.type === 'unusable') this.stop();
    else if (message.type === 'loading') this.loading += message.change;
    else if (message.type === 'progress') this.runs.get(message.id)?.onProgress(message.progress);
    else if (message.type === 'done') {
      this.runs.get(message.id)?.onEnd();
      this.runs.delete(message.id);
    } else if (message.type === 'call') {
      const value = await this.setup.state[message.method](message.argument as never);
      return this.send({ type: 'return', call: message.call, value });
    }
    if (this.isReady && (message.type === 'heartbeat' || this.runs.size === 0)) this.listener.onResponsive();
  }

  private tick(cpuMs: number): void {
    if (this.loading > 0) return;
    const now = performance.now();
    this.silentSince ??= cpuMs;
    for (const run of this.runs.values()) {
      if (run.signal.aborted) run.cancelledAt ??= now;
      if (cpuMs - this.silentSince > run.patienceMs() || now - (run.cancelledAt ?? now) > this.setup.graceMs)
        this.stalled = true;
    }
    if (this.stalled) this.stop();
  }

  private end(cause: string): void {
    const { isReady, stalled, runs } = this;
    this.isReady = false;
    for (const run of runs.values()) run.onEnd({ stalled, shared: runs.size > 1 });
    runs.clear();
    this.listener.onExit(stalled ? 'it did not yield in time' : isReady ? cause : undefined);
  }
}
