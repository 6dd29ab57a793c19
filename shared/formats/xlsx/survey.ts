// A first reading of a sheet, for what must be known before its rows can stream: merges are listed after them.
import type { Span } from '../../base/contract.js';
import { HEADER_ROWS } from '../table/columns.js';
import type { Spend } from './allowance.js';
import { type Merge, parseMerge } from './merges.js';
import { takesNotes } from './notes.js';
import { type Sheet, spendOn, textsOf } from './workbook.js';

export interface Survey extends Sheet {
  /** The texts of the first rows that have any, and those rows' numbers. */
  top: string[][];
  topNumbers: number[];
  /** From the top down. */
  merges: Merge[];
  /** Those whose first row has no text, and so may not be in the file at all. */
  blankMerges: Set<Merge>;
  /** The columns in which any cell has a value. */
  filled: Set<number>;
  /** For a column, the last row in which its cell could not take a note. */
  lastUnfit: Map<number, number>;
  /** The optional hint at the sheet's size. */
  extent?: Span;
}

export async function surveyOf(sheet: Sheet, spend: Spend): Promise<Survey> {
  const survey: Survey = {
    ...sheet,
    top: [],
    topNumbers: [],
    merges: [],
    blankMerges: new Set(),
    filled: new Set(),
    lastUnfit: new Map(),
  };
  const rows = sheet.rows({
    onCell(cell, row) {
      spendOn(spend, cell);
      if (cell.value.text || cell.computed) survey.filled.add(cell.column);
      if (cell.computed || !takesNotes(cell.value.text)) survey.lastUnfit.set(cell.column, row);
    },
    onElement({ local, attributes, start, end }) {
      if (local === 'dimension') survey.extent = { start, end };
      const merge = local === 'mergeCell' && parseMerge(attributes.ref);
      if (merge) spend('workbookMerges', 1);
      if (merge) survey.merges.push(merge);
    },
  });
  const withText = new Set<number>();
  for await (const row of rows) {
    withText.add(row.number);
    if (survey.top.length >= HEADER_ROWS) continue;
    survey.top.push(textsOf(row, spend));
    survey.topNumbers.push(row.number);
  }
  survey.merges.sort((a, b) => a.top - b.top);
  survey.blankMerges = new Set(survey.merges.filter(({ top }) => !withText.has(top)));
  return survey;
}
