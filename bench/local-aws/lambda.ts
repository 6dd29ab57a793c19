import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageFolder } from '../../shared/base/package-folder.js';
import type { Json } from './assembly.js';

const RUNTIME = join(packageFolder, 'dist/bench/local-aws/runtime.js');
const PAYLOAD_BYTES = 6 * 2 ** 20;
const UNUSED = { cpuMs: 0, rssMb: 0, peakMb: 0 };

export const named = (name: string, message = name): Error => Object.assign(new Error(message), { name });

function withinPayload(value: unknown): void {
  if (Buffer.byteLength(JSON.stringify(value ?? null)) > PAYLOAD_BYTES) throw named('Function.ResponseSizeTooLarge');
}

/** One instance of a function: a process that has only its bundle and its environment, and one event at a time. */
export class LocalFunction {
  log = '';
  /** Of the process, since it started. */
  usage = UNUSED;
  private child?: ChildProcess;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly definition: Json,
    private readonly folder: string,
    readonly env: Record<string, string>,
  ) {}

  invoke(event: unknown, timeoutMs: number = this.definition.Timeout * 1000): Promise<Json> {
    const reply = this.queue.then(() => this.run(event, timeoutMs));
    this.queue = reply.catch(() => {});
    return reply;
  }

  /** The next event meets a cold start, and one under way fails. */
  kill(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
    this.usage = UNUSED;
  }

  private start(): ChildProcess {
    const options = { cwd: this.folder, env: this.env, execArgv: [], silent: true };
    const child = fork(RUNTIME, [join(this.folder, 'index.js'), this.definition.handler], options);
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => {
        this.log += text;
      });
    }
    child.once('exit', () => {
      if (this.child === child) this.kill();
    });
    return child;
  }

  private async run(event: unknown, timeoutMs: number): Promise<Json> {
    withinPayload(event);
    this.child ??= this.start();
    const { child } = this;
    const done = new AbortController();
    const exited = once(child, 'exit', done).then(() => Promise.reject(named('Runtime.ExitError')));
    child.send({ event, timeoutMs }, () => {});
    const [{ reply, error, usage }] = await Promise.race([once(child, 'message', done), exited]).finally(() =>
      done.abort(),
    );
    this.usage = usage;
    if (error) throw named(error.name, error.message);
    withinPayload(reply);
    return reply;
  }
}
