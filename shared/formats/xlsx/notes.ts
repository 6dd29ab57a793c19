// Notes in a cell, which has a limit on its length.
import type { Splice } from '../../base/text/spans.js';
import type { Revision } from '../document.js';
import { NOTE_PREFIX } from '../notes.js';
import { BETWEEN_NOTES, withNotes } from '../table/rows.js';
import { CELL_CHARACTERS, cellAt, type SheetRow, writeCell } from './sheet.js';

const OVERFLOW = `${BETWEEN_NOTES}${NOTE_PREFIX}more notes do not fit in this cell, and lacuna check lists them`;
const ROOM = CELL_CHARACTERS - OVERFLOW.length;

const withoutOverflow = (text: string): string => (text.endsWith(OVERFLOW) ? text.slice(0, -OVERFLOW.length) : text);

/** Whether a cell has room at least to say that it is full. */
export const takesNotes = (text: string): boolean => withoutOverflow(text).length <= ROOM;

/** New notes go last, so only they are cut off. */
function fitted(held: string, revision: Revision): string {
  const text = withNotes(withoutOverflow(held), revision);
  if (text.length <= ROOM) return held.endsWith(OVERFLOW) && !revision.supersedes ? text + OVERFLOW : text;
  return text.slice(0, Math.max(0, text.lastIndexOf(BETWEEN_NOTES, ROOM))) + OVERFLOW;
}

/** One cell may show for several units, and then takes the notes of all. Nothing if it stays as it is. */
export function writeNotes(row: SheetRow, column: number, revisions: readonly Revision[]): Splice | undefined {
  const tests = revisions.flatMap(({ supersedes }) => supersedes ?? []);
  const value = cellAt(row, column)?.value;
  const held = value?.text ?? '';
  const text = fitted(held, {
    edits: [],
    notes: revisions.flatMap(({ notes }) => notes ?? []),
    supersedes: tests.length > 0 ? (note) => tests.every((supersedes) => supersedes(note)) : undefined,
  });
  if (text === held) return undefined;
  if (!value || !held.trim()) return writeCell(row, column, { text });
  // What people wrote before the first note keeps its formatting.
  const start = text.startsWith(held) ? held.length : Math.max(0, held.search(/(?:^| \| )Lacuna: /));
  return writeCell(row, column, value, [{ start, end: held.length, text: text.slice(start) }]);
}
