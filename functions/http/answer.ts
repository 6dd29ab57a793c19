import { setImmediate } from 'node:timers/promises';
import type { Outcome, Segment } from '../../shared/base/contract.js';
import { slices, textLength } from '../slices.js';
import { isObject } from '../validate.js';
import type { Backend } from './backend.js';
import { outcomeInCodePoints, rowInCodeUnits } from './offsets.js';
import { Reply } from './reply.js';
import { parseRequest, type Request } from './request.js';
import { RUNNERS } from './runners.js';
import type { OperationName } from './schemas.js';

/** One read of the cache, and little enough work that the deadline is not passed by much. */
const SLICE = { rows: 64, size: 40_000 };
/** A search takes seconds, and a slice that the deadline cuts short is lost whole. */
const SEARCH_SLICE = { ...SLICE, rows: 1 };

async function fill(
  reply: Reply,
  backend: Backend,
  name: OperationName,
  { options, rows }: Request,
  signal: AbortSignal,
): Promise<void> {
  const run = RUNNERS[name](await backend.open(options), options);
  const codePoints = options.offsets === 'codePoints';
  for await (const slice of slices(rows as Segment[], options.search ? SEARCH_SLICE : SLICE, textLength)) {
    // Editing does not wait on anything, so timers and other requests get their turn here.
    if (reply.finished > 0) await setImmediate();
    if (signal.aborted) return;
    for (const outcome of await run(codePoints ? slice.map(rowInCodeUnits) : slice, { signal })) {
      if (signal.aborted || !reply.add(codePoints ? outcomeInCodePoints(outcome) : outcome)) return;
    }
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
    await Promise.race([timedOut, fill(reply, backend, name, request, deadline.signal)]);
  } finally {
    clearTimeout(timer);
  }
  const { results, finished } = reply;
  backend.onAnswer?.(results.slice(0, finished), results.length - finished);
  return { results };
}

/** As `answer`, but `edit` also takes a whole document in the place of rows. */
export async function answerRequest(backend: Backend, name: OperationName, body: unknown): Promise<object> {
  const isDocument = name === 'edit' && isObject(body) && isObject(body.document) && !('segments' in body);
  return isDocument ? (await import('./document.js')).answerDocument(backend, body) : answer(backend, name, body);
}
