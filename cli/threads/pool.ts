// Spreads a long input over the cores. The main thread edits too, whenever the workers have enough to do.
import { setImmediate } from 'node:timers/promises';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { tuneForEditing } from '../compiler.js';
import type { Run } from '../run-files.js';
import { tell } from '../terminal.js';
import { Thread } from './thread.js';

/** A worker takes a second or two to load and warm up, so one starts for each so many characters seen: 1,000 sentences. */
const CHARACTERS_PER_START = 250_000;
/** A file's markup and its bytes to the character are unknown, so this errs towards too few workers. */
const BYTES_PER_CHARACTER = 4;
/** Enough to keep a worker busy while the main thread edits a batch. */
const BACKLOG = 80_000;
const BATCHES_PER_WORKER = 12;

/** Rows have not been checked yet. */
const lengthOf = (text: unknown): number => (typeof text === 'string' ? text.length : 0);

const sizeOf = (segments: readonly Segment[]): number =>
  segments.reduce((size, { source, mt }) => size + lengthOf(source) + lengthOf(mt), 0);

/** An editor with the same outcomes as `createEditor`'s, on up to `threads` threads. */
export function threadedEditor(options: EditorOptions, threads: number): Run['editor'] {
  tuneForEditing();
  const own = createEditor(options);
  const { corpus, search, translator, encoder } = options;
  // Each thread would hold its own index and keep its own request rate, and the encoder has threads already.
  if (corpus || search || translator || encoder) return own;
  const workers = new Set<Thread>();
  let [started, seen] = [0, 0];
  let turn: Promise<unknown> = Promise.resolve();

  function start(): void {
    const worker = new Thread(options, ({ message }) => {
      workers.delete(worker);
      tell(`lacuna: a worker thread stopped, and the main thread takes its rows: ${message}`);
    });
    workers.add(worker);
    started++;
  }

  function startFor(characters: number): void {
    while (started + 1 < threads && characters > (started + 1) * CHARACTERS_PER_START) start();
  }

  /** Wrapped, so that the next batch need not wait for a worker's answer. */
  async function assign(segments: readonly Segment[]): Promise<{ outcomes: Outcome[] | Promise<Outcome[]> }> {
    // Lets the workers' answers in, so that their backlogs are true.
    await setImmediate();
    const size = sizeOf(segments);
    seen += size;
    startFor(seen);
    const [idlest] = [...workers].sort((a, b) => a.backlog - b.backlog);
    if (!idlest || idlest.backlog >= BACKLOG) return { outcomes: await own.editBatch(segments) };
    // If the fault is not the thread's, it comes again here, as the error that it is.
    return { outcomes: idlest.editBatch(segments, size).catch(() => own.editBatch(segments)) };
  }

  return {
    expect: (bytes) => startFor(bytes / BYTES_PER_CHARACTER),
    detect: own.detect,
    concurrency: 1 + BATCHES_PER_WORKER * (threads - 1),
    async editBatch(segments) {
      const assigned = turn.then(() => assign(segments));
      turn = assigned.catch(() => {});
      return (await assigned).outcomes;
    },
  };
}
