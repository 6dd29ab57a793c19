// RFC 4180 records with the place of each cell, so that one can be rewritten and the rest left as they are.
import type { Span } from '../../base/contract.js';
import { LimitError } from '../../base/errors.js';
import { LINE_TOO_LONG } from '../../base/io/lines.js';
import { LIMITS } from '../../base/limits.js';

interface Cell extends Span {
  text: string;
  quoted: boolean;
}

export interface TextRecord {
  line: number;
  cells: Cell[];
  /** A cell opens a quote and does not close it. */
  unclosed: boolean;
}

interface Records {
  /** The text that the records take up, which their cells' offsets are into. */
  text: string;
  records: TextRecord[];
  nextLine: number;
}

/** Where the quote that opens at `start` closes, or the length of the text if it does not. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at === -1 ? text.length : at;
}

/** The records that are complete in `text`; if it is the last of the file, all of them. */
export function parseRecords(text: string, delimiter: string, last: boolean, firstLine = 1): Records {
  const stop = new RegExp(`[${delimiter}\\r\\n]|$`, 'g');
  const tabs = delimiter === '\t';
  function stopFrom(start: number): number {
    stop.lastIndex = start;
    return stop.exec(text)?.index ?? text.length;
  }

  /** Nothing if the text ends before the cell is known. */
  function cellAt(start: number, record: TextRecord): Cell | undefined {
    const end = stopFrom(start);
    const plain = { start, end, text: text.slice(start, end), quoted: false };
    const padding = (tabs ? /^"/ : /^ *"/).exec(plain.text)?.[0].length;
    if (!padding) return plain;
    const close = closingQuote(text, start + padding - 1);
    const inside = text.slice(start + padding, close);
    const after = close < text.length ? stopFrom(close + 1) : close;
    const closed = close < text.length && !text.slice(close + 1, after).trim();
    // Most tab-separated text has no quoting, and a quotation may open in one cell and close in another.
    if (tabs && inside.includes('\t')) return plain;
    if (closed) return { start, end: after, text: inside.replaceAll('""', '"'), quoted: true };
    if (after === text.length && !last && inside.length < LIMITS.lineCharacters) return undefined;
    record.unclosed ||= !tabs && close >= end;
    return plain;
  }

  const records: TextRecord[] = [];
  let [done, line] = [0, firstLine];
  while (done < text.length) {
    const record: TextRecord = { line, cells: [], unclosed: false };
    let cell = cellAt(done, record);
    for (; cell; cell = cellAt(cell.end + 1, record)) {
      record.cells.push(cell);
      if (text[cell.end] !== delimiter) break;
    }
    // A carriage return at the very end may be half of a line end.
    if (!cell || (!last && cell.end + (text[cell.end] === '\n' ? 0 : 1) >= text.length)) break;
    records.push(record);
    line += 1 + record.cells.reduce((sum, one) => sum + (one.quoted ? one.text.split(/\r\n?|\n/).length - 1 : 0), 0);
    done = cell.end + (text.startsWith('\r\n', cell.end) ? 2 : 1);
  }
  return { text: text.slice(0, done), records, nextLine: line };
}

export async function* streamRecords(
  chunks: AsyncIterable<string>,
  delimiter: string,
  name: string,
): AsyncGenerator<Records> {
  let [pending, line] = ['', 1];
  for await (const chunk of chunks) {
    pending += chunk;
    const parsed = parseRecords(pending, delimiter, false, line);
    [pending, line] = [pending.slice(parsed.text.length), parsed.nextLine];
    if (pending.length > 2 * LIMITS.lineCharacters) throw new LimitError(`${name}, line ${line} ${LINE_TOO_LONG}.`);
    yield parsed;
  }
  yield parseRecords(pending, delimiter, true, line);
}

/** A cell as it is written: in quotes if it was, or if it must be. */
export function writeCell(text: string, delimiter: string, quoted = false): string {
  const needed = text.includes(delimiter) || (delimiter === '\t' ? /[\r\n]/ : /["\r\n]/).test(text);
  return quoted || needed ? `"${text.replaceAll('"', '""')}"` : text;
}
