import { LIMITS } from '../../base/limits.js';
import type { Columns } from '../table/columns.js';
import { crosses, type Merge } from './merges.js';
import { COLUMNS } from './sheet.js';
import type { Survey } from './survey.js';

/** The first column past all cells and merges, or where the sheet ends there, the first gap after `from`. */
function freeColumn({ filled, merges }: Survey, from: number): number | undefined {
  /** For a column, the one after the widest cell or merge that starts in it. */
  const reach = new Uint32Array(COLUMNS);
  for (const column of filled) reach[column] = column + 1;
  for (const { left, right } of merges) reach[left] = Math.max(reach[left], right + 1);
  const gaps: number[] = [];
  let width = 0;
  for (const [column, end] of reach.entries()) {
    width = Math.max(width, end);
    if (width <= column) gaps.push(column);
  }
  return gaps.find((column) => column > from && (column >= width || width >= COLUMNS)) ?? gaps.at(-1);
}

/** The table's own column for notes, or one that an earlier run added, or a new one. Nothing if the sheet is full. */
export function notesColumnOf(
  survey: Survey,
  { row, source, mt, notes }: Columns,
  header: string,
): { column: number; isNew: boolean } | undefined {
  const { top, topNumbers, merges, blankMerges, lastUnfit } = survey;
  const headerRow = topNumbers[row] ?? 0;
  // A merge shows only its first cell, which must be in this column and in a row that is read with the others.
  const hides = (merge: Merge, column: number): boolean =>
    crosses(merge, column) &&
    merge.bottom > headerRow &&
    (merge.left < column ||
      merge.top <= headerRow ||
      blankMerges.has(merge) ||
      merge.bottom - merge.top >= LIMITS.mergedRows);
  const isFit = (column = -1): boolean =>
    ![-1, source, mt].includes(column) &&
    (lastUnfit.get(column) ?? 0) <= headerRow &&
    !merges.some((merge) => hides(merge, column));
  const own = [notes, top[row]?.lastIndexOf(header)].find((column) => isFit(column));
  if (own !== undefined) return { column: own, isNew: false };
  const column = freeColumn(survey, Math.max(source, mt));
  return column === undefined ? undefined : { column, isNew: true };
}
