import { InputError } from '../../base/errors.js';
import type { Document, Revision, Unit } from '../../formats/document.js';
import { describeEdit, NOTE_PREFIX } from '../../formats/notes.js';
import { writeDocument } from '../../formats/open.js';
import type { DecidedSegment, Decision } from './decisions.js';
import { editsOf } from './splices.js';

/** `refused` is a suggestion that was accepted, and that the file cannot hold. */
export type Fate = 'written' | 'noted' | 'rejected' | 'refused';

interface ApplyOptions {
  notes: boolean;
  onDecision(fate: Fate, unit: Unit, refusal?: string): void;
}

function noteOf({ finding, taken, declined }: Decision, mt: string, written: boolean): string {
  const actions = (taken?.edits ?? []).map((edit) => describeEdit(edit, mt, written));
  const turnedDown = !taken && declined.length > 0 ? ['no suggestion fits'] : [];
  return `${NOTE_PREFIX}${[finding, ...actions, ...turnedDown].join('; ')} (${taken ? 'accepted' : 'confirmed'} in review)`;
}

/** Suggestions that each fit may pass a limit together, so they are taken for as long as they fit. */
function revisionOf(unit: Unit, { decisions, mt }: DecidedSegment, { notes, onDecision }: ApplyOptions): Revision {
  const suggestions = decisions.flatMap(({ taken }) => taken ?? []);
  const allFit = suggestions.length === 0 || !unit.refuse?.(editsOf(suggestions));
  const written: typeof suggestions = [];
  const remarks = decisions.flatMap((decision) => {
    const { accepted, taken } = decision;
    const refusal = taken && !allFit ? unit.refuse?.(editsOf([...written, taken])) : undefined;
    onDecision(!accepted ? 'rejected' : !taken ? 'noted' : refusal ? 'refused' : 'written', unit, refusal);
    if (taken && !refusal) written.push(taken);
    return accepted ? noteOf(decision, mt, !refusal) : [];
  });
  return { edits: editsOf(written), notes: notes ? remarks : [] };
}

/** The file with the accepted suggestions in it. Throws if a decision is not about the unit that it names. */
export async function* applyDecisions(
  document: Document,
  segments: readonly DecidedSegment[],
  options: ApplyOptions,
): AsyncGenerator<Uint8Array> {
  const waiting = new Map(segments.map((segment) => [segment.index, segment]));
  const mismatch = (index: number): InputError =>
    new InputError(`Segment ${index + 1} of ${document.name} is not the one that was reviewed. Review the file again.`);
  yield* writeDocument(document, (unit) => {
    const decided = waiting.get(unit.index);
    const { source, mt } = unit.segment;
    // An empty revision changes nothing, except that it gives a row of JSON Lines its `output`.
    if (!decided) return unit.error || typeof mt !== 'string' ? undefined : { edits: [] };
    if (decided.source !== source || decided.mt !== mt) throw mismatch(unit.index);
    waiting.delete(unit.index);
    return revisionOf(unit, decided, options);
  });
  for (const index of waiting.keys()) throw mismatch(index);
}
