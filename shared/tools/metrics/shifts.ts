// The greedy search for shifts that TER and TER-Plus share. Limits and tie-breaks are those of sacreBLEU.
import { type EditCosts, EditDistance, type Trace } from './edit-distance.js';
import type { Matches } from './matches.js';

const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_CANDIDATES = 1000;

interface Shift {
  start: number;
  length: number;
  destination: number;
}

interface Alignment {
  cost: number;
  /** The hypothesis's word ids after its shifts. */
  shifted: readonly number[];
}

/** Runs of words that match elsewhere in the reference, are wrong where they are, and hold a content word. */
function candidateShifts(matches: Matches, words: readonly number[], trace: Trace, limit: number): Shift[] {
  const { reference, table, width } = matches;
  const { positions, hypothesisErrors, referenceErrors } = trace;
  const shifts: Shift[] = [];
  for (let start = 0; start < words.length && shifts.length < limit; start++) {
    const last = Math.min(reference.length - 1, start + MAX_SHIFT_DISTANCE);
    for (let at = Math.max(0, start - MAX_SHIFT_DISTANCE); at <= last; at++) {
      const longest = Math.min(MAX_SHIFT_LENGTH, words.length - start, reference.length - at);
      let wrong = 0;
      let wanted = 0;
      let content = false;
      for (let i = 0; i < longest && table[words[start + i] * width + reference[at + i]]; i++) {
        wrong |= hypothesisErrors[start + i];
        wanted |= referenceErrors[at + i];
        content ||= matches.words[words[start + i]].content;
        if (!wrong || !wanted || !content || (start <= positions[at] && positions[at] <= start + i)) continue;
        for (const destination of destinations(positions, at, i + 1))
          shifts.push({ start, length: i + 1, destination });
      }
    }
  }
  return shifts;
}

/** After whatever stands against the reference's run, or against the word before it. */
function destinations(positions: Int32Array, at: number, length: number): number[] {
  const found = [at === 0 ? 0 : positions[at - 1] + 1];
  for (let j = at; j < at + length; j++) if (positions[j] + 1 !== found.at(-1)) found.push(positions[j] + 1);
  return found;
}

/** The stretch of words that a shift rearranges, in its new order. */
function rearranged(words: readonly number[], { start, length, destination }: Shift): { from: number; run: number[] } {
  const end = start + length;
  const moved = words.slice(start, end);
  if (destination < start) return { from: destination, run: moved.concat(words.slice(destination, start)) };
  return { from: start, run: words.slice(end, destination > end ? destination : destination + length).concat(moved) };
}

const precedence = (a: Shift, b: Shift): number =>
  b.length - a.length || a.start - b.start || a.destination - b.destination;

/** Gives a function that aligns any ordering of the hypothesis's words with the reference. */
export function shiftAligner(matches: Matches, costs: EditCosts): (words: readonly number[]) => Alignment {
  const distance = new EditDistance(matches, costs);
  return (words) => {
    let shifted = words;
    for (let shiftCost = 0, budget = MAX_CANDIDATES; ; shiftCost += costs.shift) {
      const cost = distance.measure(shifted);
      const candidates = candidateShifts(matches, shifted, distance.trace(shifted), budget);
      budget -= candidates.length;
      // A shift must at least pay for itself.
      let lowest = cost - costs.shift + 1;
      let best: { from: number; run: number[] } | undefined;
      for (const shift of budget > 0 ? candidates.sort(precedence) : []) {
        const change = rearranged(shifted, shift);
        const changed = distance.measureChange(change.from, change.run);
        if (changed < lowest) [lowest, best] = [changed, change];
      }
      if (!best) return { cost: cost + shiftCost, shifted };
      shifted = shifted.toSpliced(best.from, best.run.length, ...best.run);
    }
  };
}
