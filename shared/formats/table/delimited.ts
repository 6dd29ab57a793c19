import { applyEdits, type Splice } from '../../base/text/spans.js';
import { dealOut, type FormatOptions, type Revision, type UnitContent } from '../document.js';
import { type TextBlock, type TextInput, textFormat } from '../text-format.js';
import { type Columns, findHeader, withoutHeader } from './columns.js';
import { readingsOf, SAMPLE_CHARACTERS } from './delimiter.js';
import { streamRecords, type TextRecord, writeCell } from './records.js';
import { unitOfRow, withNotes } from './rows.js';

const FORMULA = /^\s*[=+\-@]/;

interface Layout {
  delimiter: string;
  columns: Columns;
  /** Cells in the header, or in the first full row. */
  width: number;
}

const textsOf = ({ cells }: TextRecord): string[] => cells.map(({ text }) => text);

/** The delimiter is the one that gives a header; with none, the one that splits most rows alike. */
function findLayout(sample: string, usual: string, options: FormatOptions, name: string): Layout {
  const readings = readingsOf(sample, usual);
  for (const { delimiter, rows } of readings) {
    const columns = findHeader(rows, options, name);
    if (columns) return { delimiter, columns, width: rows[columns.row].length };
  }
  const [{ delimiter, rows, width }] = readings;
  return {
    delimiter,
    width,
    columns: withoutHeader(
      rows.filter((cells) => cells.length === (width || 1)),
      options,
      name,
    ),
  };
}

function errorOf({ unclosed }: TextRecord, cells: string[], { columns, width }: Layout): string | undefined {
  if (unclosed) return 'A cell opens a quote and does not close it.';
  const long = cells.slice(width).some((cell) => cell.trim());
  const short = cells.length <= Math.max(columns.source, columns.mt) && cells.some((cell) => cell.trim());
  if (!long && !short) return undefined;
  return `The table has ${width} columns and the row has ${cells.length}. A cell with ${long ? 'the delimiter' : 'a line break'} in it needs quotes.`;
}

function unitOf(record: TextRecord, layout: Layout): UnitContent | undefined {
  const cells = textsOf(record);
  const [unit, error] = [unitOfRow(cells, layout.columns, record.line), errorOf(record, cells, layout)];
  if (error) return { line: record.line, segment: unit?.segment ?? { source: '', mt: '' }, error };
  if (!unit) return undefined;
  const { mt } = unit.segment;
  const formula = (edits: readonly Splice[]): boolean =>
    FORMULA.test(applyEdits(mt, edits)) && FORMULA.exec(mt)?.[0] !== FORMULA.exec(applyEdits(mt, edits))?.[0];
  return {
    ...unit,
    refuse: (edits) => (formula(edits) ? 'a spreadsheet would take it for a formula' : unit.refuse?.(edits)),
  };
}

function setCell({ cells }: TextRecord, column: number, text: string, delimiter: string): Splice[] {
  const cell = cells[column];
  if (cell) return cell.text === text ? [] : [{ ...cell, text: writeCell(text, delimiter, cell.quoted) }];
  const { end } = cells[cells.length - 1];
  return [{ start: end, end, text: delimiter.repeat(column + 1 - cells.length) + writeCell(text, delimiter) }];
}

async function sampled(chunks: AsyncIterable<string>): Promise<[string, AsyncIterable<string>]> {
  const rest = chunks[Symbol.asyncIterator]();
  let sample = '';
  while (sample.length < SAMPLE_CHARACTERS) {
    const next = await rest.next();
    if (next.done) break;
    sample += next.value;
  }
  async function* whole(): AsyncGenerator<string> {
    yield sample;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [sample, whole()];
}

async function* readDelimited(
  { name, chunks }: TextInput,
  options: FormatOptions,
  usual: string,
): AsyncGenerator<TextBlock> {
  const [sample, whole] = await sampled(chunks);
  const layout = findLayout(sample, usual, options, name);
  const { delimiter, columns, width } = layout;
  const added = columns.notes === undefined ? options.notesColumn : undefined;
  const notesAt = added ? width : columns.notes;

  function splicesOf(record: TextRecord, row: number, revision: Revision | undefined): Splice[] {
    const cells = textsOf(record);
    if (row < columns.row || cells.every((cell) => !cell.trim())) return [];
    if (row === columns.row) return added ? setCell(record, width, added, delimiter) : [];
    const edits = revision?.edits ?? [];
    const splices =
      edits.length > 0 ? setCell(record, columns.mt, applyEdits(cells[columns.mt], edits), delimiter) : [];
    if (notesAt !== undefined) {
      const held = cells[notesAt] ?? '';
      const notes = withNotes(held, revision);
      if (notes !== held || (added && !errorOf(record, cells, layout)))
        splices.push(...setCell(record, notesAt, notes, delimiter));
    }
    return splices.sort((a, b) => a.start - b.start);
  }

  let count = 0;
  for await (const { text, records } of streamRecords(whole, delimiter, name)) {
    const first = count;
    count += records.length;
    const found = records.map((record, at) => [(first + at > columns.row && unitOf(record, layout)) || []].flat());
    yield {
      units: found.flat(),
      write: (revisions) =>
        applyEdits(
          text,
          dealOut(revisions, found).flatMap(([revision], at) => splicesOf(records[at], first + at, revision)),
        ),
    };
  }
}

export const csv = textFormat((input, options) => readDelimited(input, options, ','));
export const tsv = textFormat((input, options) => readDelimited(input, options, '\t'));
