import { InputError } from '../../base/errors.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import type { Document, Revision, Unit } from '../../formats/document.js';
import { describeEdit, NOTE_PREFIX, oneLine, quoted } from '../../formats/notes.js';
import { writeDocument } from '../../formats/open.js';
import { codeProblem } from './codes.js';
import type { DecidedDocument, DecidedSegment, Decision } from './decisions.js';
import { editsOf } from './splices.js';

/** `refused` is a suggestion that was accepted, or text that was typed, and that the file cannot hold. */
export type Fate = 'written' | 'typed' | 'noted' | 'rejected' | 'refused';

export interface ApplyOptions {
  notes: boolean;
  onDecision(fate: Fate, unit: Unit, refusal?: string): void;
  onUndecided?(unit: Unit): void;
}

type Change = { edits: readonly Splice[] };

function noteOf(
  { finding, accepted, taken, corrected, note, declined }: Decision,
  mt: string,
  written: boolean,
): string {
  const actions = (taken?.edits ?? []).map((edit) => describeEdit(edit, mt, written));
  const standing = !accepted ? 'rejected' : taken ? 'accepted' : corrected ? 'corrected' : 'confirmed';
  const turnedDown = standing === 'confirmed' && declined.length > 0 ? ['no suggestion fits'] : [];
  return `${[finding, ...actions, ...turnedDown].join('; ')} (${standing} in review)${note ? `: ${note}` : ''}`;
}

/** Changes that each fit may pass a limit together, so they are taken for as long as they fit. */
function refusalsOf(changes: readonly Change[], refuse: (taken: Change[]) => string | undefined): Map<Change, string> {
  const refusals = new Map<Change, string>();
  if (changes.length === 0 || !refuse([...changes])) return refusals;
  const written: Change[] = [];
  for (const change of changes) {
    const refusal = refuse([...written, change]);
    if (refusal) refusals.set(change, refusal);
    else written.push(change);
  }
  return refusals;
}

function revisionOf(unit: Unit, decided: DecidedSegment, hasUndecided: boolean, options: ApplyOptions): Revision {
  const { source, mt, decisions } = decided;
  const typed = decided.typed?.length ? { edits: decided.typed } : undefined;
  const changes = [...decisions.flatMap(({ taken }) => taken ?? []), ...(typed ? [typed] : [])];
  const refusals = refusalsOf(changes, (taken) => {
    const edits = editsOf(taken);
    const problem = typed && taken.includes(typed) ? codeProblem(source, mt, applyEdits(mt, edits)) : undefined;
    return problem ?? unit.refuse?.(edits);
  });

  const notes: string[] = [];
  let isOpen = hasUndecided;
  function report(fate: Fate, change?: Change): void {
    const refusal = change && refusals.get(change);
    isOpen ||= fate === 'noted' || refusal !== undefined;
    options.onDecision(refusal ? 'refused' : fate, unit, refusal);
  }
  for (const decision of decisions) {
    const { accepted, taken, corrected, note } = decision;
    if (!corrected) report(!accepted ? 'rejected' : taken ? 'written' : 'noted', taken);
    if (note || (accepted && !corrected)) notes.push(noteOf(decision, mt, !taken || !refusals.has(taken)));
  }
  if (typed) {
    report('typed', typed);
    const wanted = applyEdits(mt, editsOf(changes));
    notes.push(
      refusals.has(typed) ? `typed in review, and not written: ${wanted}` : `corrected in review from ${quoted(mt)}`,
    );
  }
  if (decided.note) {
    report('noted');
    notes.push(`note from review: ${decided.note}`);
  }
  return {
    edits: editsOf(changes.filter((change) => !refusals.has(change))),
    notes: options.notes ? notes.map((note) => NOTE_PREFIX + oneLine(note)) : [],
    review: isOpen ? 'open' : 'settled',
    editsOutput: mt === unit.output,
  };
}

/** The file with what was accepted and typed in it. Throws if a decision is not about the unit that it names. */
export async function* applyDecisions(
  document: Document,
  { segments, undecided }: DecidedDocument,
  options: ApplyOptions,
): AsyncGenerator<Uint8Array> {
  const waiting = new Map(segments.map((segment) => [segment.index, segment]));
  const open = new Set(undecided);
  const mismatch = (index: number): InputError =>
    new InputError(`Segment ${index + 1} of ${document.name} is not the one that was reviewed. Review the file again.`);
  yield* writeDocument(document, (unit) => {
    const { index, segment, output, error } = unit;
    const decided = waiting.get(index);
    if (open.has(index)) options.onUndecided?.(unit);
    if (!decided) {
      // An empty revision changes nothing, except that it gives a row of JSON Lines its first `output`.
      if (error || typeof segment.mt !== 'string') return undefined;
      return { edits: [], review: open.has(index) ? 'open' : undefined, editsOutput: output !== undefined };
    }
    if (decided.source !== segment.source || (decided.mt !== segment.mt && decided.mt !== output))
      throw mismatch(index);
    waiting.delete(index);
    return revisionOf(unit, decided, open.has(index), options);
  });
  for (const index of waiting.keys()) throw mismatch(index);
}
