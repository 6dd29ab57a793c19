import { applyEdits, placedSpans, type Splice } from './spans.js';

export interface Composed<Earlier> {
  /** The earlier edits that the later ones did not touch. */
  kept: Earlier[];
  /** The later edits, as edits of the first text. Each takes in the earlier ones that it touches. */
  added: Splice[];
}

/** Joins `later`, which edit the result of `earlier`, with those edits of `text`. Both lists are in order. */
export function composeEdits<Earlier extends Splice>(
  text: string,
  earlier: readonly Earlier[],
  later: readonly Splice[],
): Composed<Earlier> {
  const placed = placedSpans(earlier);
  const all = [
    ...earlier.map((edit, at) => ({ ...placed[at], edit, isLater: false })),
    ...later.map((edit) => ({ start: edit.start, end: edit.end, edit, isLater: true })),
  ].sort((a, b) => a.start - b.start);
  // Edits that only meet go together too, or their order at that point would be lost.
  const groups: { start: number; end: number; members: typeof all }[] = [];
  for (const one of all) {
    const last = groups.at(-1);
    if (last && one.start <= last.end) {
      last.end = Math.max(last.end, one.end);
      last.members.push(one);
    } else groups.push({ start: one.start, end: one.end, members: [one] });
  }

  const middle = applyEdits(text, earlier);
  const composed: Composed<Earlier> = { kept: [], added: [] };
  let shift = 0;
  for (const { start, end, members } of groups) {
    const old = members.filter(({ isLater }) => !isLater).map(({ edit }) => edit as Earlier);
    const from = start - shift;
    shift += old.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
    const moved = members
      .filter(({ isLater }) => isLater)
      .map(({ edit }) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
    const edit = { start: from, end: end - shift, text: applyEdits(middle.slice(start, end), moved) };
    if (moved.length === 0) composed.kept.push(...old);
    else if (edit.text !== text.slice(edit.start, edit.end)) composed.added.push(edit);
  }
  return composed;
}
