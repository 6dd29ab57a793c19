// A sheet's rows as units, and their revisions as splices of its XML.
import { InputError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { groupBy } from '../../base/text/groups.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import type { Block, Revision, UnitContent } from '../document.js';
import type { Columns } from '../table/columns.js';
import { unitOfRow } from '../table/rows.js';
import { tooMany } from './allowance.js';
import type { Changes } from './changes.js';
import { joiner, mergesIn } from './merges.js';
import { writeNotes } from './notes.js';
import { notesColumnOf } from './notes-column.js';
import { CELL_CHARACTERS, cellAt, columnLetters, narrowed, type SheetRow, sparseTexts, writeCell } from './sheet.js';
import type { Survey } from './survey.js';

export interface Table extends Survey {
  /** For messages. */
  name: string;
  columns: Columns;
}

/** Rows that a merged source or translation joins, and the texts of the first. */
interface Joined {
  rows: SheetRow[];
  texts: string[];
}

const BLOCK_ROWS = 256;

/** A text that runs over several joined rows is read as one. */
function unitOf({ title, columns }: Table, { rows, texts }: Joined): UnitContent | undefined {
  const [row] = rows;
  if (rows.length > 1)
    for (const column of [columns.source, columns.mt].filter((at) => at >= 0))
      texts[column] = rows.flatMap((one) => cellAt(one, column)?.value.text || []).join(' ');
  const unit = unitOfRow(texts, columns, row.number);
  if (!unit) return undefined;
  // A copy, or a result that is kept would keep all the XML that its texts were cut from.
  const segment = structuredClone(unit.segment);
  segment.id ??= `${title}!${columnLetters(columns.mt)}${row.number}`;
  const cell = cellAt(row, columns.mt);
  function refuse(edits: readonly Splice[]): string | undefined {
    if (cell?.computed) return 'the cell holds a formula or a number';
    if (segment.mt !== (cell?.value.text ?? '')) return 'the translation runs over several cells';
    return applyEdits(segment.mt, edits).length > CELL_CHARACTERS
      ? 'it would not fit in a cell'
      : unit?.refuse?.(edits);
  }
  return { ...unit, segment, refuse };
}

function writeTranslation(row: SheetRow, column: number, edits: readonly Splice[]): Splice {
  const value = cellAt(row, column)?.value;
  return value?.text ? writeCell(row, column, value, edits) : writeCell(row, column, { text: applyEdits('', edits) });
}

/** The sheet's and the rows' extents are optional hints, which a new column makes untrue. */
const withoutExtents = (holders: readonly Pick<SheetRow, 'extent'>[]): Splice[] =>
  holders.flatMap(({ extent }) => (extent ? { ...extent, text: '' } : []));

/** Writing a block only adds to `changes`. `header` heads a new column for notes. */
export async function* blocksOf(
  table: Table,
  header: string,
  changes: Changes,
): AsyncGenerator<Block<UnitContent, void>> {
  const { name, path, columns, merges } = table;
  const notes = notesColumnOf(table, columns, header);
  const read = [columns.source, columns.mt];
  const used = notes ? [...read, notes.column] : read;
  const notesMergeAt = mergesIn(merges, notes?.column ?? -1);
  let headerRow: SheetRow | undefined;

  function noteSplices(rows: Map<number, SheetRow>, revised: { row: SheetRow; revision: Revision }[]): Splice[] {
    if (!notes) {
      if (!revised.some(({ revision }) => revision.notes?.length)) return [];
      throw new InputError(`${name} has no empty column for notes. Clear one, or add --no-notes.`);
    }
    const shown = groupBy(revised, ({ row }) => rows.get(notesMergeAt(row.number)?.top ?? 0) ?? row);
    const splices = [...shown].flatMap(([row, sharing]) => {
      const revisions = sharing.map(({ revision }) => revision);
      const splice = writeNotes(row, notes.column, revisions);
      return splice ? [splice, ...withoutExtents(notes.isNew ? [row] : [])] : [];
    });
    if (splices.length > 0 && notes.isNew) {
      const heading = headerRow ? [writeCell(headerRow, notes.column, { text: header })] : [];
      changes.set(path, 0, [...heading, ...withoutExtents([table, headerRow ?? {}])]);
    }
    return splices;
  }

  function blockOf(groups: readonly Joined[], index: number): Block<UnitContent, void> {
    const rows = new Map(groups.flatMap((joined) => joined.rows.map((row) => [row.number, row] as const)));
    const found = groups.flatMap((joined) => {
      const unit = unitOf(table, joined);
      return unit ? { unit, row: joined.rows[0] } : [];
    });
    return {
      units: found.map(({ unit }) => unit),
      write(revisions) {
        const revised = found.flatMap(({ row }, at) => (revisions[at] ? { row, revision: revisions[at] } : []));
        const edited = revised.flatMap(({ row, revision: { edits } }) =>
          edits.length > 0 ? writeTranslation(row, columns.mt, edits) : [],
        );
        changes.set(path, index, [...edited, ...noteSplices(rows, revised)]);
      },
    };
  }

  const [sharesUnit, sharesBlock] = [joiner(merges, read), joiner(merges, used)];
  let groups: Joined[] = [];
  let [seen, blocks, joinedRows] = [0, 0, 0];
  for await (const whole of table.rows()) {
    const row = narrowed(whole, used);
    if (seen === columns.row) headerRow = row;
    if (seen++ <= columns.row) continue;
    joinedRows = sharesBlock(row.number) ? joinedRows + 1 : 1;
    if (joinedRows > LIMITS.mergedRows) throw tooMany('mergedRows', name);
    if (joinedRows === 1 && groups.length >= BLOCK_ROWS) {
      yield blockOf(groups, ++blocks);
      groups = [];
    }
    if (sharesUnit(row.number)) groups[groups.length - 1].rows.push(row);
    else groups.push({ rows: [row], texts: sparseTexts(whole) });
  }
  if (groups.length > 0) yield blockOf(groups, ++blocks);
}
