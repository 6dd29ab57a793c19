import { setImmediate } from 'node:timers/promises';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import { TOO_DEEP } from '../../shared/base/depth.js';
import { slices, textLength } from '../slices.js';
import { isObject } from '../validate.js';
import type { Backend } from './backend.js';
import { outcomeInCodePoints, rowInCodeUnits } from './offsets.js';
import { Reply } from './reply.js';
import { parseRequest, type Request } from './request.js';
import { RUNNERS } from './runners.js';
import type { OperationName } from './schemas.js';

/** One read of the cache, and little enough work that the deadline is not passed by much. */
const SLICE = { rows: 64, size: 16_000 };
/** For a search, which takes seconds, since a slice that the deadline cuts short is lost whole. */
const SINGLE_ROW = { ...SLICE, rows: 1 };

interface Filling {
  signal: AbortSignal;
  /** Stop after so many rows, and take them one at a time. */
  singly?: number;
  beforeSlice?(rows: number): Promise<void>;
  afterSlice?(): Promise<void>;
}

/** Edits the rows that `reply` has not finished, until it is full or the signal aborts. */
export async function fill(
  reply: Reply,
  backend: Backend,
  name: OperationName,
  { options, rows, tooDeep }: Request,
  { signal, singly, beforeSlice, afterSlice }: Filling,
): Promise<void> {
  const run = RUNNERS[name](await backend.open(options), options);
  const codePoints = options.offsets === 'codePoints';
  const left = rows.slice(reply.finished).slice(0, singly) as Segment[];
  for await (const slice of slices(left, options.search || singly ? SINGLE_ROW : SLICE, textLength)) {
    // Editing does not wait on anything, so timers and other requests get their turn here.
    if (reply.finished > 0) await setImmediate();
    if (signal.aborted) return;
    await beforeSlice?.(slice.length);
    const outcomes = await run(codePoints ? slice.map(rowInCodeUnits) : slice, { signal });
    if (signal.aborted) return;
    const fits = outcomes.every((outcome, at) => {
      if (tooDeep.has(slice[at])) return reply.add({ ...slice[at], error: { message: `The row ${TOO_DEEP}.` } });
      return reply.add(codePoints ? outcomeInCodePoints(outcome) : outcome);
    });
    await afterSlice?.();
    if (!fits) return;
  }
}

/** Answers one request, by the deadline even if a model is still loading. */
export async function answer(backend: Backend, name: OperationName, body: unknown): Promise<{ results: Outcome[] }> {
  const request = parseRequest(name, body, backend.defaults);
  const reply = new Reply(request.rows);
  const deadline = new AbortController();
  const timedOut = new Promise((resolve) => deadline.signal.addEventListener('abort', resolve));
  const timer = setTimeout(() => deadline.abort(), Math.max(0, backend.millisecondsLeft()));
  try {
    await Promise.race([timedOut, fill(reply, backend, name, request, { signal: deadline.signal })]);
  } finally {
    clearTimeout(timer);
  }
  const { results, finished } = reply;
  backend.onAnswer?.(results.slice(0, finished), results.length - finished);
  return { results };
}

/** `edit` also takes a whole document in the place of rows. */
export const isDocumentRequest = (name: OperationName, body: unknown): body is { document: object } =>
  name === 'edit' && isObject(body) && isObject(body.document) && !('segments' in body);

export async function answerRequest(backend: Backend, name: OperationName, body: unknown): Promise<object> {
  if (!isDocumentRequest(name, body)) return answer(backend, name, body);
  return (await import('./document.js')).answerDocument(backend, body);
}
