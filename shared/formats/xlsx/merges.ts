import { firstPassing } from '../../base/text/bisect.js';
import { groupBy } from '../../base/text/groups.js';
import { columnNumber } from '../table/columns.js';

/** Cells that show as one, which is the first. Rows count from 1 and columns from 0, and the last is included. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*?ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)["']/g;

export const mergesOf = (sheet: string): Merge[] =>
  Array.from(sheet.matchAll(MERGE), ([, left, top, right, bottom]) => ({
    top: Number(top),
    bottom: Number(bottom),
    left: columnNumber(left),
    right: columnNumber(right),
  })).sort((a, b) => a.top - b.top);

/** Finds the merge that holds a row's cell in one column. */
export function mergesIn(merges: readonly Merge[], column: number): (row: number) => Merge | undefined {
  const crossing = merges.filter(({ left, right }) => left <= column && column <= right);
  return (row) => {
    const merge = crossing[firstPassing(crossing.length, (at) => crossing[at].bottom >= row)];
    return merge?.top <= row ? merge : undefined;
  };
}

/** Rows in order, grouped where a merge in any of some columns joins them. */
export function joinedRows<Row extends { number: number }>(
  rows: readonly Row[],
  merges: readonly Merge[],
  columns: readonly number[],
): Row[][] {
  const finders = columns.map((column) => mergesIn(merges, column));
  let [first, last] = [0, 0];
  const groups = groupBy(rows, ({ number }) => {
    if (number > last) first = number;
    last = Math.max(last, number, ...finders.map((find) => find(number)?.bottom ?? 0));
    return first;
  });
  return [...groups.values()];
}
