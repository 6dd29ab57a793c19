import { groupBy } from '../../base/text/groups.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { dealOut, type Format, type FormatOptions, type Revision, type UnitContent } from '../document.js';
import { inOrder } from '../mapped-text.js';
import { type Columns, findHeader, HEADER_ROWS, withoutHeader } from '../table/columns.js';
import { unitOfRow, withNotes } from '../table/rows.js';
import { joinedRows, type Merge, mergesIn, mergesOf } from './merges.js';
import { pack, partText } from './package.js';
import { cellAt, columnLetters, type SheetRow, sparseTexts, textsOf, writeCell } from './sheet.js';
import { plainText } from './strings.js';
import { readWorkbook, type Sheet } from './workbook.js';

interface Table extends Sheet {
  columns: Columns;
  merges: Merge[];
}

interface RowUnit extends UnitContent {
  row: SheetRow;
}

const NOTES_HEADER = 'Lacuna';

/** Every sheet with a header is read. If none has one, each must do without. */
function tablesOf(sheets: Sheet[], options: FormatOptions, name: string): Omit<Table, 'merges'>[] {
  const tops = sheets.map(({ rows }) => rows.slice(0, HEADER_ROWS).map(textsOf));
  const names = sheets.map(({ title }) => `${name}, sheet "${title}"`);
  const headed = sheets.flatMap((sheet, at) => {
    const columns = findHeader(tops[at], options, names[at]);
    return columns ? { ...sheet, columns } : [];
  });
  return headed.length > 0
    ? headed
    : sheets.map((sheet, at) => ({ ...sheet, columns: withoutHeader(tops[at], options, names[at]) }));
}

/** The cells of rows that a merged cell joins. A text that runs over several of them is read as one. */
function joinedTexts(rows: readonly SheetRow[], { source, mt }: Columns): string[] {
  const texts = sparseTexts(rows[0]);
  if (rows.length > 1)
    for (const column of [source, mt].filter((at) => at >= 0))
      texts[column] = rows.flatMap((row) => cellAt(row, column)?.value.text || []).join(' ');
  return texts;
}

const unitsOf = ({ title, rows, columns, merges }: Table): RowUnit[] =>
  joinedRows(rows.slice(columns.row + 1), merges, [columns.source, columns.mt]).flatMap((joined) => {
    const [row] = joined;
    const unit = unitOfRow(joinedTexts(joined, columns), columns, row.number);
    if (!unit) return [];
    unit.segment.id ??= `${title}!${columnLetters(columns.mt)}${row.number}`;
    const cell = cellAt(row, columns.mt);
    if (cell?.computed) unit.refuse = () => 'the cell holds a formula or a number';
    else if (unit.segment.mt !== (cell?.value.text ?? ''))
      unit.refuse = () => 'the translation runs over several cells';
    return { ...unit, row };
  });

/** What to write in each row's cell for notes. A merged cell shows only its first, which takes the notes of all. */
function notesByRow(
  { rows }: Table,
  units: readonly RowUnit[],
  revisions: readonly (Revision | undefined)[],
  mergeAt: (row: number) => Merge | undefined,
): Map<SheetRow, Revision> {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const shown = ({ row }: RowUnit): SheetRow | undefined => byNumber.get(mergeAt(row.number)?.top ?? row.number);
  const notes = new Map<SheetRow, Revision>();
  for (const [row, indexes] of groupBy(units.keys(), (at) => shown(units[at]))) {
    const shared = indexes.flatMap((at) => revisions[at] ?? []);
    const tests = shared.flatMap(({ supersedes }) => supersedes ?? []);
    if (row)
      notes.set(row, {
        edits: [],
        notes: shared.flatMap((revision) => revision.notes ?? []),
        supersedes: (note) => tests.length > 0 && tests.every((supersedes) => supersedes(note)),
      });
  }
  return notes;
}

/** The column that an earlier run added, or the first past all cells and merges. */
function freeColumn({ rows, columns, merges }: Table, header: string): number {
  const added = columns.row < 0 ? -1 : textsOf(rows[columns.row]).lastIndexOf(header);
  if (added > (columns.notes ?? added)) return added;
  const width = rows.reduce((widest, row) => Math.max(widest, sparseTexts(row).length), 0);
  return merges.reduce((widest, { right }) => Math.max(widest, right + 1), width);
}

/** Notes go to the table's own column for them, or else to a new one past its last. */
function writeSheet(
  xml: string,
  table: Table,
  units: RowUnit[],
  revisions: (Revision | undefined)[],
  header: string,
): string {
  const { rows, merges } = table;
  // A cell that is merged into its neighbour on the left never shows, so such a column cannot take notes.
  const isHidden = ({ left, right, bottom }: Merge, column: number): boolean =>
    left < column && column <= right && bottom > (rows[table.columns.row]?.number ?? 0);
  const own = table.columns.notes;
  const columns =
    own !== undefined && merges.some((merge) => isHidden(merge, own))
      ? { ...table.columns, notes: undefined }
      : table.columns;
  const notesAt = columns.notes ?? freeColumn(table, header);
  const [splices, noted]: Splice[][] = [[], []];
  for (const [at, { row }] of units.entries()) {
    const edits = revisions[at]?.edits ?? [];
    const target = cellAt(row, columns.mt);
    if (edits.length > 0 && target?.value.text) splices.push(writeCell(row, columns.mt, target.value, edits));
    else if (edits.length > 0) splices.push(writeCell(row, columns.mt, plainText(applyEdits('', edits)), []));
  }
  for (const [row, revision] of notesByRow(table, units, revisions, mergesIn(merges, notesAt))) {
    const note = cellAt(row, notesAt);
    if (note?.computed) continue;
    const held = note?.value.text ?? '';
    const text = withNotes(held, revision);
    if (text === held) continue;
    // What people wrote before the first note keeps its formatting.
    const start = text.startsWith(held) ? held.length : Math.max(0, held.search(/(?:^| \| )Lacuna: /));
    const added = [{ start, end: held.length, text: text.slice(start) }];
    noted.push(
      note && held.trim() ? writeCell(row, notesAt, note.value, added) : writeCell(row, notesAt, plainText(text), []),
    );
  }
  if (noted.length === 0 || columns.notes !== undefined) return applyEdits(xml, inOrder([...splices, ...noted]));
  if (columns.row >= 0) noted.push(writeCell(rows[columns.row], notesAt, plainText(header), []));
  // The sheet's and the rows' extents are optional hints, and no longer hold.
  return applyEdits(xml, inOrder([...splices, ...noted]))
    .replace(/<(?:\w+:)?dimension\s[^<>]*\/>/, '')
    .replace(/(<(?:\w+:)?row\b[^<>]*?) spans="[^"]*"/g, '$1');
}

/** Only edited sheets are written again, and in them only edited cells. */
export const xlsx: Format = async function* (input, options) {
  const { bytes, parts, sheets } = await readWorkbook(input);
  const headed = tablesOf(sheets, options, input.name);
  const texts = await Promise.all(headed.map(({ path }) => partText(parts, path, input.name)));
  const tables = headed.map((table, at) => ({ ...table, merges: mergesOf(texts[at]) }));
  const found = tables.map(unitsOf);
  yield {
    units: found.flat(),
    notices: sheets
      .filter((sheet) => !tables.some(({ path }) => path === sheet.path))
      .map(({ title }) => `${input.name}, sheet "${title}" was passed over: it has no source and translation columns.`),
    write(revisions) {
      const changed = dealOut(revisions, found).flatMap((own, at): [string, Uint8Array][] => {
        const table = tables[at];
        const text = writeSheet(texts[at], table, found[at], own, options.notesColumn ?? NOTES_HEADER);
        return text === texts[at] ? [] : [[table.path, Buffer.from(text.replace(/^(<\?xml[^>]*)UTF-16/i, '$1UTF-8'))]];
      });
      return changed.length > 0 ? pack(new Map([...parts, ...changed])) : bytes;
    },
  };
};
