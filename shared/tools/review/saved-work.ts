// Work as the decisions file holds it, and back.
import type { Span } from '../../base/contract.js';
import { type Splice, spanOnly } from '../../base/text/spans.js';
import { inOrder } from '../../formats/mapped-text.js';
import type { DecidedSegment, Decision } from './decisions.js';
import type { ReviewItem, ReviewSegment } from './review.js';
import { clash, fitIn, touch } from './splices.js';
import { type Choice, editsIn, isRetyped, noWork, takenBy, type Work } from './work.js';

function decisionOf(item: ReviewItem, choice: Choice, note: string): Decision {
  const { kind, start, end, place, finding, suggestions } = item;
  const taken = takenBy(item, choice);
  // Taking one suggestion says nothing against those after it, and a correction may have started from any.
  const passed = choice === 'corrected' ? 0 : typeof choice === 'number' ? choice : undefined;
  return {
    kind,
    start,
    end,
    place: place && spanOnly(place),
    finding,
    accepted: choice !== 'rejected',
    taken: taken && { text: taken.text, edits: taken.edits },
    corrected: choice === 'corrected' || undefined,
    note: note || undefined,
    declined: suggestions.slice(0, passed).map(({ text }) => text),
  };
}

export function decidedSegmentOf(segment: ReviewSegment, { choices, notes, typed, note }: Work): DecidedSegment {
  const { index, source, mt, sourceLang, targetLang, items } = segment;
  const decisions = choices.flatMap((choice, at) => (choice === null ? [] : decisionOf(items[at], choice, notes[at])));
  const written = { typed: typed.length > 0 ? typed : undefined, note: note || undefined };
  return { index, source, mt, sourceLang, targetLang, decisions, ...written };
}

const sameSpan = (a: Span, b?: Span): boolean => a.start === b?.start && a.end === b.end;
const sameEdits = (some: readonly Splice[], others: readonly Splice[]): boolean =>
  some.length === others.length &&
  some.every((edit, at) => sameSpan(edit, others[at]) && edit.text === others[at].text);

/**
 * The page may offer other findings than the one that saved the decisions. An accepted edit that it does not offer is
 * then kept as typed text, and a note with no finding as the segment's. Throws if the edits do not fit.
 */
export function workFrom(segment: ReviewSegment, decided: DecidedSegment): Work {
  const work = noWork(segment);
  const typed = [...(decided.typed ?? [])];
  const remarks = [decided.note];
  for (const decision of decided.decisions) {
    const { kind, place, finding, accepted, taken, corrected, note } = decision;
    const alike = segment.items.filter(
      (item, at) => work.choices[at] === null && item.kind === kind && sameSpan(item, decision),
    );
    const item =
      alike.find((one) => place && sameSpan(place, one.place)) ??
      alike.find((one) => one.finding === finding) ??
      alike[0];
    const offered = taken && item ? item.suggestions.findIndex(({ edits }) => sameEdits(edits, taken.edits)) : -1;
    if (taken && offered === -1) typed.push(...taken.edits);
    if (!item) {
      remarks.push(accepted && !taken && !corrected ? finding : undefined, note);
      continue;
    }
    const at = segment.items.indexOf(item);
    work.choices[at] = offered >= 0 ? offered : taken || corrected ? 'corrected' : accepted ? 'noted' : 'rejected';
    work.notes[at] = String(note ?? '');
  }
  work.typed = inOrder(typed.map(({ start, end, text }) => ({ start, end, text })));
  work.note = remarks.filter(Boolean).join('; ');
  const isSplice = ({ start, end, text }: Splice): boolean =>
    [start, end].every(Number.isInteger) && typeof text === 'string';
  if (!work.typed.every(isSplice) || !fitIn(segment.mt, editsIn(segment, work)))
    throw new RangeError('The edits do not fit.');
  return work;
}

/** `loaded`, with whatever of `own` it leaves room for. */
export function mergedWork(segment: ReviewSegment, own: Work, loaded: Work): Work {
  const theirs = editsIn(segment, loaded);
  const typed = inOrder([...loaded.typed, ...(touch(own.typed, theirs) ? [] : own.typed)]);
  const choices = loaded.choices.map((choice, at) => {
    const [mine, taken] = [own.choices[at], takenBy(segment.items[at], own.choices[at])];
    const isLost = taken
      ? clash(taken, { edits: theirs }) || isRetyped(taken, loaded)
      : mine === 'corrected' && touch(own.typed, theirs);
    return choice ?? (!isLost ? mine : own.notes[at] ? 'noted' : null);
  });
  const both = (mine: string, other: string): string =>
    other.includes(mine) ? other : mine.includes(other) ? mine : `${mine}; ${other}`;
  const notes = loaded.notes.map((note, at) => both(own.notes[at], note));
  return { choices, notes, typed, note: both(own.note, loaded.note), draft: own.draft };
}
