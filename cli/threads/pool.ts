// Spreads a long input over the cores, of which the main thread takes one. Pool libraries leave that thread idle, and
// start every worker as soon as a task waits, where each of these costs a second or two and a copy of the model.
import { setImmediate } from 'node:timers/promises';
import { limitEncoderThreads } from '../../shared/alignment/encoder/threads.js';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import { BATCH } from '../../shared/pipeline/batches.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { tuneForEditing } from '../compiler.js';
import { loadEncoder } from '../encoder.js';
import type { Run } from '../run-files.js';
import { tell } from '../terminal.js';
import { Thread } from './thread.js';

interface Plan {
  /** A worker starts for each so many characters seen, which repay its loading. */
  charactersPerStart: number;
  /** The batches that keep a worker busy until the main thread next looks. More would leave it working alone at the end. */
  backlog: number;
  mainGoesFirst: boolean;
}

/** 1,000 sentences to a worker. The main thread reads nothing while it edits, so it does so only once they are all fed. */
const EMBEDDED: Plan = { charactersPerStart: 250_000, backlog: 4, mainGoesFirst: false };
/** 200 sentences. The encoder gives way to the event loop every few of them. */
const WITH_ENCODER: Plan = { charactersPerStart: 50_000, backlog: 2, mainGoesFirst: true };
/** A file's markup and its bytes to the character are unknown, so this errs towards too few workers. */
const BYTES_PER_CHARACTER = 4;
const CALLS_PER_WORKER = 12;

interface Waiting {
  segments: readonly Segment[];
  resolve(outcomes: Promise<Outcome[]>): void;
}

/** Rows have not been checked yet. */
const lengthOf = (text: unknown): number => (typeof text === 'string' ? text.length : 0);

const sizeOf = (segments: readonly Segment[]): number =>
  segments.reduce((size, { source, mt }) => size + lengthOf(source) + lengthOf(mt), 0);

/** An editor with the same outcomes as `createEditor`'s, on up to `threads` threads. */
export function threadedEditor(options: EditorOptions, threads: number): Run['editor'] {
  tuneForEditing();
  limitEncoderThreads(threads);
  // Each thread would hold its own index and keep its own request rate.
  if (options.corpus || options.search || options.translator) return createEditor(options);
  const workers = new Set<Thread>();
  const queue: Waiting[] = [];
  let plan = options.encoder ? WITH_ENCODER : EMBEDDED;
  let [started, seen, isMainBusy] = [0, 0, false];
  const own = createEditor({
    ...options,
    async loadEncoder() {
      const encoder = await (options.loadEncoder ?? loadEncoder)();
      plan = WITH_ENCODER;
      dispatch();
      return encoder;
    },
  });

  function startWorkers(wanted: number): void {
    for (; started + 1 < Math.min(threads, wanted); started++) {
      const worker = new Thread(options, ({ message }) => {
        workers.delete(worker);
        tell(`lacuna: a worker thread stopped, and the main thread takes its rows: ${message}`);
      });
      workers.add(worker);
    }
  }

  async function editOnMain(segments: readonly Segment[]): Promise<Outcome[]> {
    isMainBusy = true;
    // Lets the workers' answers in, so that they are fed first.
    await setImmediate();
    return own.editBatch(segments).finally(() => {
      isMainBusy = false;
    });
  }

  function dispatch(): void {
    startWorkers(seen / plan.charactersPerStart);
    while (queue.length > 0) {
      const [idlest] = [...workers]
        .filter(({ backlog }) => backlog < plan.backlog)
        .sort((a, b) => a.backlog - b.backlog);
      if (isMainBusy && !idlest) break;
      const [{ segments, resolve }] = queue.splice(0, 1);
      const outcomes =
        idlest && (isMainBusy || !plan.mainGoesFirst)
          ? // If the fault is not the thread's, it comes again here, as the error that it is.
            idlest.editBatch(segments).catch(() => own.editBatch(segments))
          : editOnMain(segments);
      resolve(outcomes.finally(dispatch));
    }
    // The runtime's own threads gain far less than workers, so they only take cores that would be idle.
    limitEncoderThreads([...workers].some(({ backlog }) => backlog > 0) ? 1 : threads);
  }

  return {
    expect: (bytes) => startWorkers(bytes / BYTES_PER_CHARACTER / EMBEDDED.charactersPerStart),
    detect: own.detect,
    concurrency: 1 + CALLS_PER_WORKER * (threads - 1),
    async editBatch(rows) {
      if (rows.length === 0) return own.editBatch(rows);
      seen += sizeOf(rows);
      // Cut where the editor cuts, since the rows of a batch are judged together for their languages.
      const batches = Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, k) =>
        rows.slice(k * BATCH, (k + 1) * BATCH),
      );
      const outcomes = batches.map(
        (segments) => new Promise<Outcome[]>((resolve) => queue.push({ segments, resolve })),
      );
      dispatch();
      return (await Promise.all(outcomes)).flat();
    },
  };
}
