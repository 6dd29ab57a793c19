// Gale and Church's dynamic programme again, for whole documents: a run of dropped blocks is one accident, and the
// band follows landmarks, so that a lost chapter is crossed in time that grows with the document's length.
import type { Range } from '../../language/language.js';
import type { Step } from '../sentences/path.js';

/** Costs are negative log priors. */
export type Shape = [source: number, target: number, cost: number];
export type BlockFit = (source: Range, target: Range) => number;
export type Point = [source: number, target: number];

const FURTHER_GAP_COST = 1;
/** How far the path may stray from the landmarks. */
const BAND = 10;
/** The most cells spent on finding where, between two landmarks, one side lost its blocks. */
const SEARCHED_CELLS = 1_000_000;

/** The columns to try in each row. */
function bandOf(points: readonly Point[]): Range[] {
  const [[firstRow, first], [, last]] = [points[0], points[points.length - 1]];
  const rows: Range[] = [];
  for (let at = 1; at < points.length; at++) {
    const [[top, left], [bottom, right]] = [points[at - 1], points[at]];
    const [height, extraColumns] = [bottom - top, right - left - (bottom - top)];
    const reach = Math.max(
      BAND,
      Math.ceil(SEARCHED_CELLS / (2 * height + 1)),
      Math.ceil((right - left) / (height || 1)),
    );
    for (let row = top; row <= bottom; row++) {
      const [straight, even] = [left + row - top, left + Math.round(((row - top) * (right - left)) / (height || 1))];
      const from = Math.max(first, Math.max(left, straight + Math.min(0, extraColumns), even - reach) - BAND);
      const to = Math.min(last, Math.min(right, straight + Math.max(0, extraColumns), even + reach) + BAND);
      const known = rows[row - firstRow] ?? { from, to };
      rows[row - firstRow] = { from: Math.min(from, known.from), to: Math.max(to, known.to) };
    }
  }
  return rows;
}

/** The likeliest steps from the first point to the last, passing near the others. */
export function bestSteps(points: readonly Point[], fit: BlockFit, shapes: readonly Shape[]): Step[] {
  const [top] = points[0];
  const rows = bandOf(points).map(({ from, to }) => ({
    from,
    scores: new Float32Array(to - from + 1).fill(Number.NEGATIVE_INFINITY),
    shapes: new Int8Array(to - from + 1).fill(-1),
  }));
  rows[0].scores[0] = 0;
  for (const [at, row] of rows.entries()) {
    for (let cell = 0; cell < row.scores.length; cell++) {
      for (let shape = 0; shape < shapes.length; shape++) {
        const [down, across, cost] = shapes[shape];
        const [i, j, above] = [top + at, row.from + cell, rows[at - down]];
        const column = above ? j - across - above.from : -1;
        if (column < 0 || !(above.scores[column] > Number.NEGATIVE_INFINITY)) continue;
        const gain =
          down > 0 && across > 0
            ? fit({ from: i - down, to: i }, { from: j - across, to: j }) - cost
            : -(above.shapes[column] === shape ? FURTHER_GAP_COST : cost);
        if (above.scores[column] + gain <= row.scores[cell]) continue;
        row.scores[cell] = above.scores[column] + gain;
        row.shapes[cell] = shape;
      }
    }
  }
  const steps: Step[] = [];
  for (let [i, j] = points[points.length - 1]; i > top || j > points[0][1]; ) {
    const row = rows[i - top];
    const [down, across] = shapes[row.shapes[j - row.from]];
    steps.push({ source: { from: i - down, to: i }, target: { from: j - across, to: j } });
    [i, j] = [i - down, j - across];
  }
  return steps.reverse();
}
