// Work as the browser keeps it. Findings and suggestions go by hashes, which hold in a page that is made again.
import { hashText } from '../../../base/text/hash.js';
import type { ReviewSegment } from '../review.js';
import { type Choice, hasWork, noWork, outputOf, takenBy, type Work } from '../work.js';

interface Packed extends Pick<Work, 'typed' | 'note' | 'draft'> {
  /** Of the translation, before and after the work. */
  texts: [number, number];
  /** A number stands for a suggestion's edits. */
  marks: [finding: number, choice: Choice, note: string][];
}

const hashOf = (value: unknown): number => hashText(JSON.stringify(value));

function findingKeys({ mt, items }: ReviewSegment): number[] {
  const keys = items.map(({ kind, start, end, place }) =>
    hashOf([kind, start, end, place && mt.slice(place.start, place.end)]),
  );
  return keys.map((key, at) => key + keys.slice(0, at).filter((other) => other === key).length);
}

export function pack(segment: ReviewSegment, work: Work): string {
  const { choices, notes, typed, note, draft } = work;
  if (!hasWork(work) && !draft) return '';
  const keys = findingKeys(segment);
  const marks = choices.flatMap((choice, at): Packed['marks'] => {
    const taken = takenBy(segment.items[at], choice);
    return choice === null ? [] : [[keys[at], taken ? hashOf(taken.edits) : choice, notes[at]]];
  });
  const packed: Packed = {
    texts: [hashText(segment.mt), hashText(outputOf(segment, work))],
    marks,
    typed,
    note,
    draft: draft && { ...draft, item: keys[draft.item ?? -1] },
  };
  return JSON.stringify(packed);
}

/** Pasted text may have changed since. Notes then stay, and so do other verdicts if only this work changed it. */
export function unpack(segment: ReviewSegment, stored: string): Work {
  const work = noWork(segment);
  if (!stored) return work;
  const { texts, marks, typed, note, draft }: Packed = JSON.parse(stored);
  const [isSame, isResult] = texts.map((hash) => hash === hashText(segment.mt));
  const keys = findingKeys(segment);
  const remarks = [note];
  for (const [finding, choice, remark] of marks) {
    const at = keys.indexOf(finding);
    if (at === -1) {
      remarks.push(remark);
      continue;
    }
    const offered = segment.items[at].suggestions.findIndex(({ edits }) => hashOf(edits) === choice);
    const holds = isSame || (isResult && (choice === 'rejected' || choice === 'noted'));
    const kept = !holds ? null : typeof choice !== 'number' ? choice : offered >= 0 ? offered : null;
    [work.choices[at], work.notes[at]] = [kept ?? (remark ? 'noted' : null), remark];
  }
  work.note = remarks.filter(Boolean).join('; ');
  if (!isSame) return work;
  const item = keys.indexOf(draft?.item ?? -1);
  return { ...work, typed, draft: draft && { ...draft, item: item >= 0 ? item : undefined } };
}
