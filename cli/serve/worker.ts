// The entry point of a worker process of `lacuna serve`.
import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Backend } from '../../functions/http/backend.js';
import { localBackend } from '../../functions/http/local.js';
import { LacunaError } from '../../shared/base/errors.js';
import { systemCause } from '../../shared/base/io/system-error.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { openSources } from '../../shared/replace/sources.js';
import { spendThrough } from '../../shared/steps/translators/budget.js';
import { tuneForEditing } from '../compiler.js';
import { loadEncoder } from '../encoder.js';
import { report } from '../exit.js';
import { translatorOf } from '../translator-options.js';
import { CLOCK_DESCRIPTOR, type FromWorker, type SharedState, type Task, type ToWorker } from './messages.js';
import { type Perform, performer } from './perform.js';

/** The editor's options, as far as they can be sent to another process. */
export interface WorkerOptions extends Omit<EditorOptions, 'loadEncoder' | 'translator'> {
  translator?: string;
  translatorModel?: string;
}

const HEARTBEAT_MS = 50;

/** Resolves once the message has left, since work that blocks would otherwise hold it back. */
const send = (message: FromWorker): Promise<void> => new Promise((resolve) => process.send?.(message, () => resolve()));

const running = new Map<number, AbortController>();
const calls = new Map<number, (value: never) => void>();
let lastCall = 0;
let perform: Perform;

function call<Value>(method: keyof SharedState, argument: unknown): Promise<Value> {
  send({ type: 'call', call: ++lastCall, method, argument });
  return new Promise((resolve) => calls.set(lastCall, resolve));
}

async function loading<Value>(load: () => Promise<Value>): Promise<Value> {
  await send({ type: 'loading', change: 1 });
  return load().finally(() => send({ type: 'loading', change: -1 }));
}

async function backendOf({ translatorModel, translator, ...options }: WorkerOptions): Promise<Backend> {
  const [corpus] = await openSources({ ...options, search: undefined });
  return localBackend(
    {
      ...options,
      // Text is indexed on its first look-up.
      corpus: corpus && { ...corpus, lookUp: (...query) => loading(() => corpus.lookUp(...query)) },
      loadEncoder: () => loading(loadEncoder),
      translator: await translatorOf({ translator, translatorModel }),
      translatorBudget: options.translatorBudget && spendThrough((amount) => call('spend', amount)),
      cache: { getMany: (keys) => call('getMany', keys), setMany: (entries) => call('setMany', entries) },
    },
    report,
  );
}

async function open(options: WorkerOptions): Promise<void> {
  try {
    const backend = await backendOf(options);
    perform = performer(backend);
    await send({ type: 'ready', catalogue: await backend.catalogue() });
  } catch (error) {
    const cause = error instanceof LacunaError ? error.message : systemCause(error);
    if (!cause) throw error;
    const { path } = error as NodeJS.ErrnoException;
    await send({ type: 'unusable', message: path ? `${path}: ${cause}` : cause });
  }
}

async function run(id: number, task: Task): Promise<void> {
  const cancelled = new AbortController();
  running.set(id, cancelled);
  await perform(task, (progress) => send({ type: 'progress', id, progress }), cancelled.signal);
  running.delete(id);
  await send({ type: 'done', id });
}

new Worker(new URL('./serve-cpu-clock.js', import.meta.url), { workerData: { descriptor: CLOCK_DESCRIPTOR } }).unref();
tuneForEditing();
setInterval(() => running.size > 0 && send({ type: 'heartbeat' }), HEARTBEAT_MS);
process.on('message', (message: ToWorker) => {
  if (message.type === 'open') open(deserialize(message.options));
  else if (message.type === 'run') run(message.id, message.task);
  else if (message.type === 'cancel') running.get(message.id)?.abort();
  else {
    calls.get(message.call)?.(message.value as never);
    calls.delete(message.call);
  }
});
// A terminal or a service manager signals the whole group, and the requests under way must still finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
process.stderr.on('error', () => {});
