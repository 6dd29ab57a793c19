// The one loop that every edit takes: propose, word, examine again and accept. It runs in rounds until nothing is left
// to do, so a second pass over the output adds nothing.
import type { Span } from '../base/contract.js';
import { joinSplices, overlaps } from '../base/text/spans.js';
import { sentenceAt, slotAt } from '../language/analysis/ranges.js';
import type { Analysis } from '../language/language.js';
import { bringsIssue, cures } from '../steps/verify/reexamine.js';
import type { ScoredEdit } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import type { TextRevision } from './revision.js';

const MOST_ROUNDS = 16;
/** Of two edits that both pass, the one that puts more back goes first. */
const PER_CHARACTER = 0.01;

export interface Repaired {
  revision: TextRevision;
  /** Of the text as it now stands. */
  last: Examination;
  /** With their target offsets in the original text. */
  made: ScoredEdit[];
}

export interface RepairRules {
  look(text: string): Promise<Examination>;
  isWanted(scoredEdit: ScoredEdit): boolean;
  /** These go first. */
  isAsked(scoredEdit: ScoredEdit): boolean;
  isBold: boolean;
}

/** Its span is in the source, and `first` and `last` are offsets in the target. */
interface Claim extends Span {
  scoredEdit: ScoredEdit;
  sentence: number;
  independent: boolean;
  first: number;
  last: number;
}

const priority = ({ confidence, source, independent }: ScoredEdit): number =>
  +independent + confidence + PER_CHARACTER * (source.end - source.start);

/** What an edit takes up, in plain numbers, since each of a row's edits is compared with each. */
function claimOf(target: Analysis, scoredEdit: ScoredEdit): Claim {
  const { at, independent, source, splices } = scoredEdit;
  const sentence = sentenceAt(target, slotAt(target, at)).from;
  const [first, last] = [splices[0].start, splices[splices.length - 1].end];
  return { scoredEdit, sentence, independent, start: source.start, end: source.end, first, last };
}

const clash = (a: Claim, b: Claim): boolean =>
  (a.sentence === b.sentence && !(a.independent && b.independent)) ||
  (a.start < b.end && b.start < a.end) ||
  (a.first <= b.last && b.first <= a.last);

/** An edit changes what is best for the rest of its sentence, so a round makes one in each. */
function chooseRound(target: Analysis, scoredEdits: ScoredEdit[], isAsked: RepairRules['isAsked']): ScoredEdit[] {
  const chosen: Claim[] = [];
  for (const scoredEdit of scoredEdits.sort((a, b) => +isAsked(b) - +isAsked(a) || priority(b) - priority(a))) {
    const claim = claimOf(target, scoredEdit);
    if (!chosen.some((other) => clash(claim, other))) chosen.push(claim);
  }
  return chosen.map(({ scoredEdit }) => scoredEdit);
}

export function applyScoredEdits(revision: TextRevision, scoredEdits: readonly ScoredEdit[]): TextRevision {
  const edits = scoredEdits.flatMap(({ splices, target, confidence, origin, source, kind }) =>
    joinSplices(revision.text, splices).map((splice) => ({
      kind: target && origin !== 'negation' ? ('substitute' as const) : ('insert' as const),
      ...splice,
      confidence,
      origin,
      repairs: { source, kind, target: target && revision.toOriginal(target) },
    })),
  );
  // From the end, so that the offsets of the rest stay true.
  return edits.sort((a, b) => b.start - a.start).reduce((revised, edit) => revised.with(edit), revision);
}

export const inOriginal = (revision: TextRevision, scoredEdit: ScoredEdit): ScoredEdit => ({
  ...scoredEdit,
  at: revision.toOriginal({ start: scoredEdit.at, end: scoredEdit.at }).start,
  target: scoredEdit.target && revision.toOriginal(scoredEdit.target),
});

/** An addition has no source to be known by, so its place stands for it. */
const isSame = (a: ScoredEdit, b: ScoredEdit): boolean =>
  overlaps(a.source, b.source) ||
  (a.source.start === b.source.start && a.source.start === a.source.end && a.at === b.at);

export async function repair(start: Repaired, { look, isWanted, isAsked, isBold }: RepairRules): Promise<Repaired> {
  let state = start;
  const settled: ScoredEdit[] = [];
  let most = Number.POSITIVE_INFINITY;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { revision, last, made } = state;
    const open = last.scoredEdits.filter(
      (edit) =>
        isWanted(edit) &&
        !settled.some((other) => isSame(other, edit)) &&
        !edit.splices.some((splice) => revision.isClosed(splice)),
    );
    const chosen = chooseRound(last.aligned.target, open, isAsked).slice(0, most);
    if (chosen.length === 0) break;
    const next = applyScoredEdits(revision, chosen);
    const after = await look(next.text);
    const uncured = chosen.filter((edit) =>
      edit.basis === 'gate' && isBold
        ? after.scoredEdits.some((other) => isWanted(other) && isSame(other, edit))
        : !cures(edit, last.issues, after.issues),
    );
    const isHarmful = !isBold && bringsIssue(last.issues, after.issues);
    if (uncured.length > 0) settled.push(...uncured);
    // Any of several edits may have done the harm, so fewer are tried together.
    else if (isHarmful && chosen.length > 1) most = Math.floor(chosen.length / 2);
    else {
      settled.push(...chosen);
      if (!isHarmful)
        state = { revision: next, last: after, made: [...made, ...chosen.map((edit) => inOriginal(revision, edit))] };
    }
  }
  return state;
}
