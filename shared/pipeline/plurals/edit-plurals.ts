import type { Outcome, Segment } from '../../base/contract.js';
import { LIMITS } from '../../base/limits.js';
import type { EarlyRules } from '../early-repairs.js';
import type { Split } from './branches.js';

const BRANCHES = /\{\s*[\w.]+\s*,\s*(?:plural|select|selectordinal)\s*,/;
const BAR = /\|/;

function has(row: Segment, syntax: RegExp): boolean {
  const texts = [row?.source, row?.mt];
  // Any other row is the editor's to refuse.
  const valid = texts.every((text) => typeof text === 'string' && text.length <= LIMITS.segmentCharacters);
  return valid && texts.some((text) => syntax.test(text));
}

const whole = (segment: Segment): Split => ({ segments: [segment], join: ([outcome]) => outcome });

/** One outcome a row, with plurals checked branch by branch. Offsets are into the whole message. */
export async function editPlurals(
  rows: readonly Segment[],
  editBatch: (segments: Segment[]) => Promise<Outcome[]>,
  /** Given where translated keywords are to be put back. */
  loadRules?: () => Promise<EarlyRules>,
): Promise<Outcome[]> {
  const plurals = rows.some((row) => has(row, BRANCHES) || has(row, BAR)) ? await import('./branches.js') : undefined;
  const rules = plurals && (await loadRules?.());
  const splits = rows.map(
    (row) =>
      (has(row, BRANCHES) ? plurals?.splitMessage(row, rules) : has(row, BAR) && plurals?.splitBars(row)) || whole(row),
  );
  const outcomes = [...(await editBatch(splits.flatMap(({ segments }) => segments)))];
  return splits.map(({ segments, join }) => join(outcomes.splice(0, segments.length)));
}
