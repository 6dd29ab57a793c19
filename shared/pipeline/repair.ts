// Makes edits in rounds, looking again after each, until a look finds nothing more to do. So a second pass over the
// output adds nothing, and an edit that does not cure its fault is taken back.
import type { Span } from '../base/contract.js';
import type { Analysis } from '../language/language.js';
import { sentenceAt, slotAt } from '../language/analysis/ranges.js';
import { overlaps } from '../base/text/spans.js';
import type { Proposal } from '../steps/verify/scored-edits.js';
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
  made: Proposal[];
}

export interface RepairRules {
  look(text: string): Promise<Examination>;
  /** Whether the caller allows this part of the source to be repaired. */
  isNamed(source: Span): boolean;
  isWanted(proposal: Proposal): boolean;
  /** These go first. */
  isAsked(proposal: Proposal): boolean;
}

const priority = ({ confidence, source, independent }: Proposal): number =>
  +independent + confidence + PER_CHARACTER * (source.end - source.start);

/** An edit changes what is best for the rest of its sentence, so a round makes one in each. */
function chooseRound(target: Analysis, proposals: Proposal[], isAsked: RepairRules['isAsked']): Proposal[] {
  const chosen: { proposal: Proposal; sentence: number }[] = [];
  for (const proposal of proposals.sort((a, b) => +isAsked(b) - +isAsked(a) || priority(b) - priority(a))) {
    const sentence = sentenceAt(target, slotAt(target, proposal.at)).from;
    const clashes = chosen.some(
      (other) =>
        (other.sentence === sentence && !(proposal.independent && other.proposal.independent)) ||
        overlaps(other.proposal.source, proposal.source) ||
        (other.proposal.splices[0].start <= (proposal.splices.at(-1)?.end ?? 0) &&
          proposal.splices[0].start <= (other.proposal.splices.at(-1)?.end ?? 0)),
    );
    if (!clashes) chosen.push({ proposal, sentence });
  }
  return chosen.map(({ proposal }) => proposal);
}

export function applyProposals(revision: Revision, proposals: readonly Proposal[]): Revision {
  const edits = proposals.flatMap(({ splices, target, confidence, origin, source }) =>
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

export const inOriginal = (revision: Revision, proposal: Proposal): Proposal => ({
  ...proposal,
  at: revision.toOriginal({ start: proposal.at, end: proposal.at }).start,
  target: proposal.target && revision.toOriginal(proposal.target),
});

export async function repair(start: Repaired, { look, isWanted, isAsked }: RepairRules): Promise<Repaired> {
  let state = start;
  const settled: Proposal[] = [];
  const isSame = (a: Proposal, b: Proposal): boolean => overlaps(a.source, b.source);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { revision, last, made } = state;
    const open = last.proposals.filter(
      (proposal) =>
        isWanted(proposal) &&
        !settled.some((other) => isSame(other, proposal)) &&
        !proposal.splices.some((splice) => revision.isClosed(splice)),
    );
    const chosen = chooseRound(last.reading.target, open, isAsked);
    if (chosen.length === 0) break;
    const next = applyProposals(revision, chosen);
    const after = await look(next.text);
    const uncured = chosen.filter((proposal) =>
      after.proposals.some((other) => isWanted(other) && isSame(other, proposal)),
    );
    settled.push(...(uncured.length > 0 ? uncured : chosen));
    if (uncured.length === 0)
      state = {
        revision: next,
        last: after,
        made: [...made, ...chosen.map((proposal) => inOriginal(revision, proposal))],
      };
  }
  return state;
}
