import type { Span } from '../../base/contract.js';
import type { Splice } from '../../base/text/spans.js';
import { insertAt } from '../mapped-text.js';
import { columnNumber } from '../table/columns.js';
import { childOf, childrenOf, type Element, prefixOf } from '../xml/element.js';
import { streamXml } from '../xml/reader.js';
import type { XmlText } from '../xml/text.js';
import { inlineString, plainText, type RichText, richTextOf } from './strings.js';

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
}

const LAST_COLUMN = 16_383;

export const columnLetters = (column: number): string =>
  (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

function cellOf(xml: XmlText, element: Element, column: number, strings: readonly RichText[]): Cell {
  const { t: type = 'n', s: style } = element.attributes;
  const [inline, stored] = [childOf(element, 'is'), xml.textOf(childOf(element, 'v'))];
  const value = inline
    ? richTextOf(xml, inline)
    : (type === 's' && stored && strings[Number(stored)]) || plainText(stored);
  const computed = Boolean(childOf(element, 'f')) || (stored !== '' && type !== 's' && type !== 'str');
  return { start: element.start, end: element.end, column, value, style, computed };
}

/** The rows that hold any text. A row or a cell that does not say where it is follows the one before. */
export async function readRows(
  chunks: AsyncIterable<string>,
  name: string,
  strings: readonly RichText[],
): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let number = 0;
  for await (const { xml, elements } of streamXml(chunks, name, {
    what: 'a worksheet',
    roots: ['worksheet'],
    units: ['row'],
  })) {
    for (const row of elements) {
      number = Number(row.attributes.r) || number + 1;
      let column = -1;
      const cells = childrenOf(row, 'c').map((cell) => {
        const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
        column = Math.min(LAST_COLUMN, letters ? columnNumber(letters) : column + 1);
        return cellOf(xml, cell, column, strings);
      });
      if (cells.some(({ value }) => value.text.trim())) rows.push({ number, cells, prefix: prefixOf(row) });
    }
  }
  return rows;
}

export const cellAt = ({ cells }: SheetRow, column: number | undefined): Cell | undefined =>
  cells.find((cell) => cell.column === column);

/** By column, with holes: a row may have a cell in the sheet's last column and few others. */
export function sparseTexts({ cells }: SheetRow): string[] {
  const texts: string[] = [];
  for (const { column, value } of cells) if (value.text) texts[column] = value.text;
  return texts;
}

export const textsOf = (row: SheetRow): string[] => Array.from(sparseTexts(row), (text = '') => text);

/** Writes a cell as an inline string, since other cells may share the string that it had. */
export function writeCell(row: SheetRow, column: number, value: RichText, edits: readonly Splice[]): Splice {
  const { prefix, number, cells } = row;
  const old = cellAt(row, column);
  const style = old?.style === undefined ? '' : ` s="${Number(old.style)}"`;
  const text = `<${prefix}c r="${columnLetters(column)}${number}"${style} t="inlineStr">${inlineString(value, edits, prefix)}</${prefix}c>`;
  if (old) return { start: old.start, end: old.end, text };
  return insertAt(cells.findLast((cell) => cell.column < column)?.end ?? cells[0].start, text);
}
