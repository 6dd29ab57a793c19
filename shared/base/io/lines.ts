import { LimitError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { gunzipped, nameOf, readBytes } from './bytes.js';
import { decode, type TextOptions } from './text.js';

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
  /** The line end as it stood, which is empty on a last line that has none. */
  end: string;
  /** The line passed the limit, and its text was dropped. */
  tooLong: boolean;
}

export const LINE_TOO_LONG = `is longer than the limit of ${LIMITS.lineCharacters} characters`;

function lineOf(number: number, text: string, end: string, dropped: boolean): Line {
  if (dropped || text.length > LIMITS.lineCharacters) return { number, text: '', end, tooLong: true };
  if (end === '\n' && text.endsWith('\r')) return { number, text: text.slice(0, -1), end: '\r\n', tooLong: false };
  return { number, text, end, tooLong: false };
}

/**
 * Yields the lines that each chunk completes. A lone carriage return ends lines only where no line feed does:
 * splitting at a stray one would put two parallel files out of step.
 */
export async function* splitLines(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Line[]> {
  let separator: string | undefined;
  let pending = '';
  let dropped = false;
  let number = 0;
  function take(text: string, end: string): Line[] {
    const parts = text.split(end);
    parts[0] = pending + parts[0];
    pending = parts.pop() as string;
    const lines = parts.map((part, index) => lineOf(++number, part, end, dropped && index === 0));
    if (lines.length > 0) dropped = false;
    return lines;
  }
  function takeAtReturns(): Line[] {
    const text = pending;
    pending = '';
    separator = '\r';
    return take(text, separator);
  }
  for await (const chunk of chunks) {
    if (!separator && chunk.includes('\n')) separator = '\n';
    yield take(chunk, separator ?? '\n');
    if (pending.length <= LIMITS.lineCharacters + 1) continue;
    if (!separator && pending.includes('\r')) yield takeAtReturns();
    else [pending, dropped] = ['', true];
  }
  if (!separator) yield takeAtReturns();
  if (pending || dropped) yield [lineOf(++number, pending, '', dropped)];
}

/** For files in which one line past the limit refuses the whole. */
export async function* wholeLines(chunks: AsyncIterable<string>, name: string): AsyncGenerator<Line[]> {
  for await (const lines of splitLines(chunks)) {
    const long = lines.find(({ tooLong }) => tooLong);
    if (long) throw new LimitError(`${name}, line ${long.number} ${LINE_TOO_LONG}.`);
    yield lines;
  }
}

/** Streams the lines of a file, which may be gzipped, or of standard input for `-`. Empty lines are kept. */
export async function* readLines(path: string, options?: TextOptions): AsyncGenerator<string> {
  const name = nameOf(path);
  const { chunks } = await decode(gunzipped(readBytes(path), name), name, options);
  for await (const lines of wholeLines(chunks, name)) for (const { text } of lines) yield text;
}
