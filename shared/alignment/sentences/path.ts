// The dynamic programme of Gale and Church (1993), in a band that follows the best path so far.
import type { Range } from '../../language/language.js';
import type { Fit } from './evidence.js';

/** Sentence indices. */
export interface Step {
  source: Range;
  target: Range;
}

type Shape = [source: number, target: number, cost: number];

/** Costs are negative log priors. */
// biome-ignore format: a table
export const TRANSLATED: readonly Shape[] = [[1, 1, 0.1], [1, 2, 2.8], [2, 1, 3], [1, 3, 4.5], [3, 1, 5.5], [2, 2, 6], [1, 4, 6], [4, 1, 8]];
const DROP_COST = 4;
// biome-ignore format: a table
export const ANY: readonly Shape[] = [...TRANSLATED, [1, 0, DROP_COST], [2, 0, 6], [3, 0, 7], [0, 1, 5.5]];

/** How many target sentences the path may stray from the best guess so far. */
const BAND = 20;

interface Row {
  first: number;
  scores: Float64Array;
  /** The shape that leads to each cell. */
  shapes: Uint8Array;
}

const scoreAt = (row: Row | undefined, column: number): number =>
  row?.scores[column - row.first] ?? Number.NEGATIVE_INFINITY;

/** The likeliest way to cut `whole` into the given shapes. Its score is -Infinity if there is none. */
export function bestPath(whole: Step, fit: Fit, shapes: readonly Shape[]): { score: number; steps: Step[] } {
  const { source, target } = whole;
  const rows: Row[] = [];
  let centre = target.from;
  // However much is lost at the end, it is one accident.
  let ending = { score: Number.NEGATIVE_INFINITY, at: source.to };
  for (let i = source.from; i <= source.to; i++) {
    const first = Math.max(target.from, centre - BAND);
    const last = i === source.to ? target.to : Math.min(target.to, centre + BAND);
    const scores = new Float64Array(last - first + 1).fill(Number.NEGATIVE_INFINITY);
    const row = { first, scores, shapes: new Uint8Array(scores.length) };
    if (rows.push(row) === 1) scores[0] = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let j = first; j <= last; j++) {
      for (let shape = 0; shape < shapes.length; shape++) {
        const [down, across, cost] = shapes[shape];
        const before =
          i - down < source.from ? Number.NEGATIVE_INFINITY : scoreAt(rows[i - down - source.from], j - across);
        if (before === Number.NEGATIVE_INFINITY) continue;
        const score = before - cost + (down > 0 && across > 0 ? fit(i - down, i, j - across, j) : 0);
        if (score <= scores[j - first]) continue;
        scores[j - first] = score;
        row.shapes[j - first] = shape;
      }
      if (scores[j - first] > best) [best, centre] = [scores[j - first], j];
    }
    const score = scoreAt(row, target.to) - (i === source.to ? 0 : DROP_COST);
    if (score > ending.score && (i === source.to || shapes === ANY)) ending = { score, at: i };
  }
  if (ending.score === Number.NEGATIVE_INFINITY) return { score: ending.score, steps: [] };

  let [i, j] = [ending.at, target.to];
  const steps: Step[] = i < source.to ? [{ source: { from: i, to: source.to }, target: { from: j, to: j } }] : [];
  while (i > source.from || j > target.from) {
    const row = rows[i - source.from];
    const [down, across] = shapes[row.shapes[j - row.first]];
    steps.push({ source: { from: i - down, to: i }, target: { from: j - across, to: j } });
    i -= down;
    j -= across;
  }
  return { score: ending.score, steps: steps.reverse() };
}
