import { firstPassing } from '../../base/text/bisect.js';
import { columnNumber } from '../table/columns.js';

/** Cells that show as one, which is the first. Rows count from 1 and columns from 0, and the last is included. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Reads a range such as `A2:B3`. */
export function parseMerge(range = ''): Merge | undefined {
  const [, left, top, right, bottom] = /^([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)$/.exec(range) ?? [];
  if (!left) return undefined;
  return { top: Number(top), bottom: Number(bottom), left: columnNumber(left), right: columnNumber(right) };
}

export const crosses = ({ left, right }: Merge, column: number): boolean => left <= column && column <= right;

/** Finds the merge that holds a row's cell in one column. The merges are in order from the top. */
export function mergesIn(merges: readonly Merge[], column: number): (row: number) => Merge | undefined {
  const crossing = merges.filter((merge) => crosses(merge, column));
  return (row) => {
    const merge = crossing[firstPassing(crossing.length, (at) => crossing[at].bottom >= row)];
    return merge?.top <= row ? merge : undefined;
  };
}

/** Takes the numbers of rows in order, and says of each whether a merge in some columns joins it to the one before. */
export function joiner(merges: readonly Merge[], columns: readonly number[]): (row: number) => boolean {
  const finders = columns.map((column) => mergesIn(merges, column));
  let last = 0;
  return (row) => {
    const isJoined = row <= last;
    last = Math.max(isJoined ? last : 0, ...finders.map((find) => find(row)?.bottom ?? 0));
    return isJoined;
  };
}
