// What a reviewer has done in one segment, and each way in which that changes.
import { composeEdits } from '../../base/text/compose.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { inOrder } from '../../formats/mapped-text.js';
import type { ReviewItem, ReviewSegment, Suggestion } from './review.js';
import { clash, editsOf, touch } from './splices.js';
import { editsBetween } from './typed-edits.js';

/** A number is the suggestion that was accepted. `corrected` is by typing, and `noted` leaves it to the translator. */
export type Choice = number | 'corrected' | 'noted' | 'rejected' | null;

/** Text in an open box. */
export interface Draft {
  field: 'translation' | 'note';
  /** The finding that it was opened for. */
  item?: number;
  text: string;
}

export interface Work {
  /** One for each of the segment's items, as are `notes`. */
  choices: Choice[];
  notes: string[];
  /** Edits of `mt`, clear of the accepted suggestions. */
  typed: Splice[];
  /** About the whole segment. */
  note: string;
  draft?: Draft;
}

export const noWork = ({ items }: ReviewSegment): Work => ({
  choices: items.map(() => null),
  notes: items.map(() => ''),
  typed: [],
  note: '',
});

export const hasWork = ({ choices, typed, note }: Work): boolean =>
  typed.length > 0 || note !== '' || choices.some((choice) => choice !== null);

export const takenBy = (item: ReviewItem, choice: Choice): Suggestion | undefined =>
  typeof choice === 'number' ? item.suggestions[choice] : undefined;

export const editsIn = ({ items }: ReviewSegment, { choices, typed }: Work): Splice[] =>
  editsOf([...items.flatMap((item, at) => takenBy(item, choices[at]) ?? []), { edits: typed }]);

/** The translation as `lacuna apply` would write it. */
export const outputOf = (segment: ReviewSegment, work: Work): string => applyEdits(segment.mt, editsIn(segment, work));

/** A suggestion cannot be taken once its words have been typed over. */
export const isRetyped = ({ edits }: Suggestion, { typed }: Work): boolean => touch(edits, typed);

/** A finding that loses its repair still has its note. */
const reopened = ({ notes }: Work, at: number): Choice => (notes[at] ? 'noted' : null);

/** Accepting a suggestion reopens any other finding that had changed the same words. */
export function withChoice({ items }: ReviewSegment, work: Work, item: number, choice: Choice): Work {
  const taken = takenBy(items[item], choice);
  const choices = work.choices.map((old, at) => {
    if (at === item) return choice;
    const rival = takenBy(items[at], old);
    return taken && rival && clash(taken, rival) ? reopened(work, at) : old;
  });
  return { ...work, choices, notes: choice === null ? work.notes.with(item, '') : work.notes };
}

/** A note on an undecided finding confirms it. */
export function withNote(work: Work, item: number | undefined, note: string): Work {
  if (item === undefined) return { ...work, note };
  return {
    ...work,
    choices: work.choices.with(item, work.choices[item] ?? 'noted'),
    notes: work.notes.with(item, note),
  };
}

export const withoutTyping = (work: Work): Work => ({
  ...work,
  choices: work.choices.map((choice, at) => (choice === 'corrected' ? reopened(work, at) : choice)),
  typed: [],
});

/** Typing corrects the finding that it was `aimed` at, and those whose words it changes. */
export function withText(segment: ReviewSegment, work: Work, text: string, aimed?: number): Work {
  const { mt, items } = segment;
  const later = editsBetween(outputOf(segment, work), text);
  // What was typed before may have repaired this finding too.
  if (later.length === 0 && work.typed.length === 0) return work;
  const { kept, added } = composeEdits(mt, editsIn(segment, work), later);
  const taken = items.map((item, at) => takenBy(item, work.choices[at]));
  const intact = taken.flatMap((one) => (one?.edits.every((edit) => kept.includes(edit)) ? one : []));
  const typed = inOrder([...kept.filter((edit) => !intact.some(({ edits }) => edits.includes(edit))), ...added]);
  const choices = work.choices.map((choice, at): Choice => {
    const [own, { place, suggestions }] = [taken[at], items[at]];
    if (own) return intact.includes(own) ? choice : 'corrected';
    const isTouched = touch(added, place ? [place] : (suggestions[0]?.edits ?? []));
    return (at === aimed && choice !== 'rejected') || (isTouched && choice === null) ? 'corrected' : choice;
  });
  const next = { ...work, choices, typed };
  if (outputOf(segment, next) === text) return typed.length > 0 ? next : withoutTyping(next);
  // Edits at one point have changed places, so all of them become typed text.
  return {
    ...work,
    choices: choices.map((choice, at) => (taken[at] ? 'corrected' : choice)),
    typed: editsBetween(mt, text),
  };
}

/** The suggestion that is shown in place while an undecided finding has the cursor. */
export function previewOf({ items }: ReviewSegment, work: Work, item: number | undefined): Suggestion | undefined {
  const first = item !== undefined && work.choices[item] === null ? items[item].suggestions[0] : undefined;
  const rivals = items.flatMap((other, at) => takenBy(other, work.choices[at]) ?? []);
  return first && !isRetyped(first, work) && !rivals.some((rival) => clash(first, rival)) ? first : undefined;
}

/** Typing for a finding starts from its suggestion. */
const startOf = (segment: ReviewSegment, work: Work, item?: number): Work =>
  item !== undefined && previewOf(segment, work, item) ? withChoice(segment, work, item, 0) : work;

/** A box as it opens. */
export function newDraft(segment: ReviewSegment, work: Work, field: Draft['field'], item?: number): Draft {
  const note = item === undefined ? work.note : work.notes[item];
  return { field, item, text: field === 'note' ? note : outputOf(segment, startOf(segment, work, item)) };
}

export const isChanged = (segment: ReviewSegment, work: Work, { field, item, text }: Draft): boolean =>
  text !== newDraft(segment, work, field, item).text;

export const withDraftDone = (segment: ReviewSegment, work: Work, { field, item, text }: Draft): Work => ({
  ...(field === 'note'
    ? withNote(work, item, text.trim())
    : withText(segment, startOf(segment, work, item), text, item)),
  draft: undefined,
});

/** What Accept means for a finding: the suggestion that was picked or the first, or else that the finding is true. */
export function acceptance({ items }: ReviewSegment, work: Work, item: number): Choice {
  const [choice, [first]] = [work.choices[item], items[item].suggestions];
  if (typeof choice === 'number' || choice === 'corrected') return choice;
  if (first && !isRetyped(first, work)) return 0;
  return first ? 'corrected' : 'noted';
}
