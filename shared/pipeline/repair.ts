// Makes edits in rounds, looking again after each, until a look finds nothing more to do. So a second pass over the
// output adds nothing, and an edit that does not cure its issue is taken back.
import type { Span } from '../base/contract.js';
import { overlaps } from '../base/text/spans.js';
import { sentenceAt, slotAt } from '../language/analysis/ranges.js';
import type { Analysis } from '../language/language.js';
import type { ScoredEdit } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import { joinSplices, type Revision } from './revision.js';

const MOST_ROUNDS = 16;
/** Of two edits that both pass, the one that puts more back goes first. */
const PER_CHARACTER = 0.01;

export interface Repaired {
  revision: Revision;
  /** Of the text as it now stands. */
  last: Examination;
  /** With their target offsets in the original text. */
  made: ScoredEdit[];
}

export interface RepairRules {
  look(text: string): Promise<Examination>;
  /** Whether the caller allows this part of the source to be repaired. */
  isNamed(source: Span): boolean;
  isWanted(scoredEdit: ScoredEdit): boolean;
  /** These go first. */
  isAsked(scoredEdit: ScoredEdit): boolean;
}

const priority = ({ confidence, source, independent }: ScoredEdit): number =>
  +independent + confidence + PER_CHARACTER * (source.end - source.start);

/** An edit changes what is best for the rest of its sentence, so a round makes one in each. */
function chooseRound(target: Analysis, scoredEdits: ScoredEdit[], isAsked: RepairRules['isAsked']): ScoredEdit[] {
  const chosen: { scoredEdit: ScoredEdit; sentence: number }[] = [];
  for (const scoredEdit of scoredEdits.sort((a, b) => +isAsked(b) - +isAsked(a) || priority(b) - priority(a))) {
    const sentence = sentenceAt(target, slotAt(target, scoredEdit.at)).from;
    const clashes = chosen.some(
      (other) =>
        (other.sentence === sentence && !(scoredEdit.independent && other.scoredEdit.independent)) ||
        overlaps(other.scoredEdit.source, scoredEdit.source) ||
        (other.scoredEdit.splices[0].start <= (scoredEdit.splices.at(-1)?.end ?? 0) &&
          scoredEdit.splices[0].start <= (other.scoredEdit.splices.at(-1)?.end ?? 0)),
    );
    if (!clashes) chosen.push({ scoredEdit, sentence });
  }
  return chosen.map(({ scoredEdit }) => scoredEdit);
}

export function applyScoredEdits(revision: Revision, scoredEdits: readonly ScoredEdit[]): Revision {
  const edits = scoredEdits.flatMap(({ splices, target, confidence, origin, source }) =>
    joinSplices(revision.text, splices).map((splice) => ({
      kind: target && origin !== 'negation' ? ('substitute' as const) : ('insert' as const),
      ...splice,
      confidence,
      origin,
      repairs: source,
    })),
  );
  // From the end, so that the offsets of the rest stay true.
  return edits.sort((a, b) => b.start - a.start).reduce((revised, edit) => revised.with(edit), revision);
}

export const inOriginal = (revision: Revision, scoredEdit: ScoredEdit): ScoredEdit => ({
  ...scoredEdit,
  at: revision.toOriginal({ start: scoredEdit.at, end: scoredEdit.at }).start,
  target: scoredEdit.target && revision.toOriginal(scoredEdit.target),
});

export async function repair(start: Repaired, { look, isWanted, isAsked }: RepairRules): Promise<Repaired> {
  let state = start;
  const settled: ScoredEdit[] = [];
  const isSame = (a: ScoredEdit, b: ScoredEdit): boolean => overlaps(a.source, b.source);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { revision, last, made } = state;
    const open = last.scoredEdits.filter(
      (scoredEdit) =>
        isWanted(scoredEdit) &&
        !settled.some((other) => isSame(other, scoredEdit)) &&
        !scoredEdit.splices.some((splice) => revision.isClosed(splice)),
    );
    const chosen = chooseRound(last.aligned.target, open, isAsked);
    if (chosen.length === 0) break;
    const next = applyScoredEdits(revision, chosen);
    const after = await look(next.text);
    const uncured = chosen.filter((scoredEdit) =>
      after.scoredEdits.some((other) => isWanted(other) && isSame(other, scoredEdit)),
    );
    settled.push(...(uncured.length > 0 ? uncured : chosen));
    if (uncured.length === 0)
      state = {
        revision: next,
        last: after,
        made: [...made, ...chosen.map((scoredEdit) => inOriginal(revision, scoredEdit))],
      };
  }
  return state;
}
