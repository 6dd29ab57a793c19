import type { Span } from '../contract.js';

/** Text that takes the place of a span. */
export interface Splice extends Span {
  text: string;
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Applies edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Splice[]): string {
  let output = '';
  let done = 0;
  for (const edit of edits) {
    output += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return output + text.slice(done);
}

/** Where each edit's text stands once all are applied. */
export function placedSpans(edits: readonly Splice[]): Span[] {
  let shift = 0;
  return edits.map(({ start, end, text }) => {
    const span = { start: start + shift, end: start + shift + text.length };
    shift += text.length - (end - start);
    return span;
  });
}

/** Without whatever else the object holds. */
export const spanOnly = ({ start, end }: Span): Span => ({ start, end });

/** What may lie between two splices that are shown as one edit, as in "a" to "an old". Markup may not. */
const JOINABLE = /^[\p{L}\p{M}\s'’,-]{0,40}$/u;

/** Splices that only make sense together become one, so that nobody can accept half of them. */
export function joinSplices(text: string, splices: readonly Splice[]): Splice[] {
  const joined: Splice[] = [];
  for (const splice of splices) {
    const last = joined.at(-1);
    const between = last ? text.slice(last.end, splice.start) : '';
    if (last && JOINABLE.test(between))
      Object.assign(last, { end: splice.end, text: last.text + between + splice.text });
    else joined.push({ ...splice });
  }
  return joined;
}
