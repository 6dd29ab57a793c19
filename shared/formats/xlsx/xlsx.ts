import { applyEdits, type Splice } from '../../base/text/spans.js';
import { dealOut, type Format, type FormatOptions, type Revision, type UnitContent } from '../document.js';
import { inOrder } from '../mapped-text.js';
import { type Columns, findHeader, HEADER_ROWS, withoutHeader } from '../table/columns.js';
import { unitOfRow, withNotes } from '../table/rows.js';
import { pack, partText } from './package.js';
import { cellAt, columnLetters, type Row, sparseTexts, textsOf, writeCell } from './sheet.js';
import { plainText } from './strings.js';
import { readWorkbook, type Sheet } from './workbook.js';

interface Table extends Sheet {
  columns: Columns;
}

interface RowUnit extends UnitContent {
  row: Row;
}

const NOTES_HEADER = 'Lacuna';

/** Every sheet with a header is read. If none has one, each must do without. */
function tablesOf(sheets: Sheet[], options: FormatOptions, name: string): Table[] {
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

const unitsOf = ({ title, rows, columns }: Table): RowUnit[] =>
  rows.slice(columns.row + 1).flatMap((row) => {
    const unit = unitOfRow(sparseTexts(row), columns, row.number);
    if (!unit) return [];
    unit.segment.id ??= `${title}!${columnLetters(columns.mt)}${row.number}`;
    if (cellAt(row, columns.mt)?.computed) unit.refuse = () => 'the cell holds a formula or a number';
    return { ...unit, row };
  });

/** Notes go to the table's own column for them, or else to a new one past its last. */
function writeSheet(
  xml: string,
  { rows, columns }: Table,
  units: RowUnit[],
  revisions: (Revision | undefined)[],
  header: string,
): string {
  const notesAt = columns.notes ?? rows.reduce((width, row) => Math.max(width, sparseTexts(row).length), 0);
  const [splices, noted]: Splice[][] = [[], []];
  for (const [at, { row }] of units.entries()) {
    const edits = revisions[at]?.edits ?? [];
    const [target, note] = [cellAt(row, columns.mt), cellAt(row, notesAt)];
    if (edits.length > 0 && target?.value.text) splices.push(writeCell(row, columns.mt, target.value, edits));
    else if (edits.length > 0) splices.push(writeCell(row, columns.mt, plainText(applyEdits('', edits)), []));
    if (note?.computed) continue;
    const held = note?.value.text ?? '';
    const text = withNotes(held, revisions[at]);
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
  const tables = tablesOf(sheets, options, input.name);
  const found = tables.map(unitsOf);
  const texts = await Promise.all(tables.map(({ path }) => partText(parts, path, input.name)));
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
