// A sheet's rows and cells, as they stand in its XML.
import type { Span } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import type { Splice } from '../../base/text/spans.js';
import { insertAt } from '../mapped-text.js';
import { columnNumber } from '../table/columns.js';
import { childOf, type Element, prefixOf } from '../xml/element.js';
import { streamXml } from '../xml/reader.js';
import type { XmlText } from '../xml/text.js';
import type { SharedStrings } from './shared-strings.js';
import { inlineString, type RichText, richTextOf } from './strings.js';

interface Cell extends Span {
  column: number;
  value: RichText;
  style?: string;
  /** A formula, a number or a date, which is never written over. */
  computed: boolean;
}

export interface SheetRow {
  number: number;
  cells: Cell[];
  prefix: string;
  /** Its `spans` attribute, an optional hint at its columns. */
  extent?: Span;
}

/** Excel's limits. It will not open a file that passes them. */
export const COLUMNS = 16_384;
export const CELL_CHARACTERS = 32_767;
const ROWS = 1_048_576;

const EMPTY: RichText = { text: '' };

export const columnLetters = (column: number): string =>
  (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

function cellOf(xml: XmlText, element: Element, column: number, strings: SharedStrings): Cell {
  const { start, end, attributes, children } = element;
  const { t: type = 'n', s: style } = attributes;
  if (children.length === 0) return { start, end, column, value: EMPTY, style, computed: false };
  const [inline, stored] = [childOf(element, 'is'), xml.textOf(childOf(element, 'v'))];
  const value = inline
    ? richTextOf(xml, inline)
    : (type === 's' && stored && strings(Number(stored))) || { text: stored };
  const computed = Boolean(childOf(element, 'f')) || (stored !== '' && type !== 's' && type !== 'str');
  return { start, end, column, value, style, computed };
}

function extentOf(xml: XmlText, { start, content }: Element): Span | undefined {
  const found = /\sspans=(?:"[^"]*"|'[^']*')/.exec(xml.slice({ start, end: content.start }));
  return found ? { start: start + found.index, end: start + found.index + found[0].length } : undefined;
}

export interface SheetListeners {
  /** Hears of a cell as soon as it is read, since one row can stand for more text than fits in memory. */
  onCell?(cell: Cell, row: number): void;
  /** Hears of each `dimension` and `mergeCell`. */
  onElement?(element: Element): void;
}

/** The rows that hold any text. A row or a cell that does not say where it is follows the one before. */
export async function* readRows(
  chunks: AsyncIterable<string>,
  name: string,
  strings: SharedStrings,
  { onCell, onElement }: SheetListeners = {},
): AsyncGenerator<SheetRow> {
  let number = 0;
  function cellsOf(xml: XmlText, row: Element): Cell[] {
    const cells: Cell[] = [];
    for (const element of row.children.filter(({ local }) => local === 'c')) {
      const letters = /^[A-Z]+/.exec(element.attributes.r ?? '')?.[0];
      const column = letters ? columnNumber(letters) : (cells.at(-1)?.column ?? -1) + 1;
      if (column >= COLUMNS) throw new InputError(`${name} is damaged: row ${number} has a cell past column XFD.`);
      const cell = cellOf(xml, element, column, strings);
      onCell?.(cell, number);
      cells.push(cell);
    }
    return cells;
  }
  const rules = { what: 'a worksheet', roots: ['worksheet'], units: ['row', 'dimension', 'mergeCell'] };
  for await (const { xml, elements } of streamXml(chunks, name, rules)) {
    for (const element of elements) {
      if (element.local !== 'row') {
        onElement?.(element);
        continue;
      }
      number = Number(element.attributes.r) || number + 1;
      if (!Number.isInteger(number) || number < 1 || number > ROWS)
        throw new InputError(`${name} is damaged: it has a row ${number}, and a sheet has rows 1 to ${ROWS}.`);
      const cells = cellsOf(xml, element);
      if (cells.some(({ value }) => value.text.trim()))
        yield { number, cells, prefix: prefixOf(element), extent: extentOf(xml, element) };
    }
  }
}

export const cellAt = ({ cells }: SheetRow, column: number | undefined): Cell | undefined =>
  cells.find((cell) => cell.column === column);

/** By column, with holes: a row may have a cell in the sheet's last column and few others. */
export function sparseTexts({ cells }: SheetRow): string[] {
  const texts: string[] = [];
  for (const { column, value } of cells) if (value.text) texts[column] = value.text;
  return texts;
}

/** The cell that one in this column would take the place of, follow or, failing both, precede. */
const anchorOf = (row: SheetRow, column: number): Cell =>
  cellAt(row, column) ?? row.cells.findLast((cell) => cell.column < column) ?? row.cells[0];

/** A row with only what is needed to write in some columns. */
export function narrowed(row: SheetRow, columns: readonly number[]): SheetRow {
  const anchors = columns.map((column) => anchorOf(row, column));
  return { ...row, cells: row.cells.filter((cell) => anchors.includes(cell)) };
}

/** Writes a cell as an inline string, since other cells may share the string that it had. */
export function writeCell(row: SheetRow, column: number, value: RichText, edits: readonly Splice[] = []): Splice {
  const { prefix, number } = row;
  const anchor = anchorOf(row, column);
  const style = anchor.column === column && anchor.style !== undefined ? ` s="${Number(anchor.style)}"` : '';
  const text = `<${prefix}c r="${columnLetters(column)}${number}"${style} t="inlineStr">${inlineString(value, edits, prefix)}</${prefix}c>`;
  if (anchor.column === column) return { start: anchor.start, end: anchor.end, text };
  return insertAt(anchor.column < column ? anchor.end : anchor.start, text);
}
