// Bounds the steps whose cost is a row's length times something else of the row's.
import type { AlignedSegment } from '../alignment/aligned-segment.js';
import type { Segment } from '../base/contract.js';
import { LimitError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';

interface Row {
  segment: Segment;
  notices: string[];
}

const REREAD = `the limit of ${LIMITS.rereadCharacters} characters that are read again in one row`;

const readingsOf = ({ source = '', mt }: Segment, added: number): number =>
  Math.floor(LIMITS.rereadCharacters / (source.length + mt.length + added || 1));

export function notify({ notices }: Row, notice: string): void {
  if (!notices.includes(notice)) notices.push(notice);
}

/** Each would be a finding, and findings are compared with one another. */
export function checkUnmatchedNumbers({ links: { quantities } }: AlignedSegment): void {
  if (quantities.lost.length + quantities.added.length + quantities.altered.length > LIMITS.unmatchedNumbers)
    throw new LimitError(`The row has more than the limit of ${LIMITS.unmatchedNumbers} numbers that do not match.`);
}

export function affordableSpans<Span>(row: Row, spans: readonly Span[]): Span[] {
  if (spans.length > LIMITS.candidateSpans)
    notify(row, `Missing words were sought only up to the limit of ${LIMITS.candidateSpans} spans in one row.`);
  return spans.slice(0, LIMITS.candidateSpans);
}

/** An alternative may be far longer than the translation whose place it takes. */
function alternativeReadings(segment: Segment): number {
  const longer = (segment.alternatives ?? []).map(({ length }) => length - segment.mt.length);
  return readingsOf(segment, Math.max(0, ...longer));
}

export function affordableAlternatives(row: Row): string[] {
  const [given, count] = [row.segment.alternatives ?? [], alternativeReadings(row.segment)];
  if (given.length > count) notify(row, `Only the first ${count} alternatives were used, to keep within ${REREAD}.`);
  return given.slice(0, count);
}

/** Whether one more sentence may be tried, once for each alternative. The first always may, and a row with none is not held back. */
export function affordsTrial(row: Row, tried: number): boolean {
  const affords = tried === 0 || (tried + 1) * affordableAlternatives(row).length <= alternativeReadings(row.segment);
  if (!affords) notify(row, `Not every sentence had a second opinion, to keep within ${REREAD}.`);
  return affords;
}

export function checkInsertions(segment: Segment, insertions: readonly { text: string }[]): void {
  const added = insertions.reduce((sum, { text }) => sum + text.length, 0);
  if (insertions.length > readingsOf(segment, added))
    throw new LimitError(`The texts in "insert" pass ${REREAD}. Send fewer at a time.`);
}
