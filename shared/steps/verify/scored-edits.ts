// Finished edits, each with the chance that it helps. The pipeline keeps those that reach the preset's threshold.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Finding, Span } from '../../base/contract.js';
import type { Splice } from '../../base/text/spans.js';
import { offsetOfSlot, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { probability } from '../../ml/boosted-trees.js';
import type { Trees } from '../classifiers.js';
import type { CandidateSpan, Issue } from '../detect/issue.js';
import { placementOf } from '../insert/placement.js';
import type { Precision, Proof } from '../proof.js';
import type { TranslationCandidate } from '../propose/candidates.js';
import { hintsAt, hintsFor } from '../propose/hints.js';
import { certainSlot, isOnlyLoss } from './dropped-numbers.js';
import { CLEAR_SLOT, type EditCandidate, type EditTools, editCandidateOf } from './edit-candidate.js';
import { bestWording } from './wording.js';

export interface ScoredEdit {
  /** What it repairs. */
  source: Span;
  kind: Finding['kind'];
  /** The target text that it takes the place of. */
  target?: Span;
  /** Where it goes. */
  at: number;
  splices: Splice[];
  /** The words put in, without what realisation added. */
  text?: string;
  origin: string;
  confidence: number;
  /** What its acceptance rests on: a proof, or the gate's confidence. With neither, it is only a suggestion. */
  basis?: Proof | 'gate';
  /** It puts back an item of a list that is all that the translation lacks, which is worth reporting however worded. */
  isLostItem?: boolean;
  /** Whether it stays right whatever other edits its sentence gets. */
  independent: boolean;
}

export interface RankedCandidate {
  candidate: TranslationCandidate;
  probability: number;
}

/** Placing is the costly step, so a choice must be this likely, and within reach of the gate's threshold. */
const WORTH_PLACING = 0.12;
const SHARE_OF_THRESHOLD = 0.45;
/** The encoder reads a word in its sentence, so it is given several of a candidate span's translations to choose from. */
const SENSES = 3;

const KINDS: Record<CandidateSpan['kind'], Finding['kind']> = {
  omission: 'omission',
  number: 'omission',
  unknown: 'omission',
  name: 'name',
  untranslated: 'term',
};

/** Best first. */
export const rankCandidates = (
  candidates: readonly TranslationCandidate[],
  { choice }: Pick<Trees, 'choice'>,
): RankedCandidate[] =>
  candidates
    .map((candidate) => ({ candidate, probability: probability(choice, candidate.features) }))
    .sort((a, b) => b.probability - a.probability);

/** Each open candidate span's best choice, or with the encoder its best few, placed and worded. */
export function editCandidatesOf(
  aligned: AlignedSegment,
  choices: readonly RankedCandidate[],
  tools: EditTools,
  threshold = 0,
  isOpen: (span: CandidateSpan) => boolean = () => true,
): EditCandidate[] {
  const least = Math.max(WORTH_PLACING, SHARE_OF_THRESHOLD * threshold);
  const tried = new Map<CandidateSpan, number>();
  const isPlain = ({ kind, range }: CandidateSpan, rank: number): boolean =>
    kind === 'number' || (rank === 0 && isOnlyLoss(aligned, range));
  return choices.flatMap(({ candidate, probability }) => {
    const rank = tried.get(candidate.candidateSpan) ?? 0;
    if (rank >= (aligned.encoding ? SENSES : 1)) return [];
    tried.set(candidate.candidateSpan, rank + 1);
    if (probability < least && !isPlain(candidate.candidateSpan, rank)) return [];
    return (isOpen(candidate.candidateSpan) && editCandidateOf(aligned, candidate, probability, tools)) || [];
  });
}

interface Judges {
  classifiers: Pick<Trees, 'gate'>;
  precision: Precision;
  isBold: boolean;
}

/** What may accept an edit under the safe preset. The gate alone may put back an ordinary word, and no more. */
export function basisOf(aligned: AlignedSegment, { candidate, place }: EditCandidate): ScoredEdit['basis'] {
  const { candidateSpan, correction } = candidate;
  if (candidateSpan.kind === 'number')
    return certainSlot(aligned, candidateSpan.range) === place.from ? 'dropped-number' : undefined;
  const isGuess = ['name', 'untranslated'].includes(candidateSpan.kind) || correction.origin === 'transliteration';
  return isGuess && correction.attestation.engines === 0 ? undefined : 'gate';
}

export function gated(aligned: AlignedSegment, editCandidate: EditCandidate, judges: Judges): ScoredEdit {
  const { source, target } = aligned;
  const { candidateSpan, correction } = editCandidate.candidate;
  const basis = basisOf(aligned, editCandidate) ?? (judges.isBold ? 'gate' : undefined);
  return {
    source: spanOf(source, candidateSpan.range),
    kind: KINDS[candidateSpan.kind],
    target: candidateSpan.replaces && spanOf(target, candidateSpan.replaces),
    at: spanOf(target, editCandidate.place).start,
    splices: editCandidate.wording.splices,
    text: editCandidate.wording.text,
    origin: correction.origin,
    confidence:
      basis && basis !== 'gate'
        ? judges.precision[basis]
        : probability(judges.classifiers.gate, editCandidate.features),
    basis,
    isLostItem: hintsFor(aligned, candidateSpan.range).list !== undefined && isOnlyLoss(aligned, candidateSpan.range),
    independent: false,
  };
}

/** Where some text belongs, given the source tokens that it translates. */
export function placeText(
  aligned: AlignedSegment,
  range: Range,
  text: string,
  inserter: EditTools['inserter'],
): { at: number; place: Range; probability: number } | undefined {
  const { tag, list } = hintsFor(aligned, range);
  const best = list
    ? { slot: list.slot, probability: 1 }
    : inserter(placementOf(aligned, range, aligned.pair.target.words(text), tag)).at(0);
  return (
    best && {
      at: offsetOfSlot(aligned.target, best.slot),
      place: { from: best.slot, to: best.slot },
      probability: best.probability,
    }
  );
}

/** The edit that a check asks for, if it can be placed and worded. */
export function scoreRuleEdit(
  aligned: AlignedSegment,
  issue: Issue,
  tools: EditTools & { precision: Precision },
): ScoredEdit | undefined {
  const { ruleEdit, start, end, kind, target } = issue;
  if (!ruleEdit) return undefined;
  const base = {
    source: { start, end },
    kind,
    target,
    origin: ruleEdit.origin,
    confidence: ruleEdit.proof ? tools.precision[ruleEdit.proof] : 0,
    basis: ruleEdit.proof,
  };
  if ('splices' in ruleEdit)
    return { ...base, at: ruleEdit.splices[0].start, splices: ruleEdit.splices, independent: true };

  const range = tokensIn(aligned.source, issue);
  const hints = { ...hintsFor(aligned, range), ...ruleEdit.hints };
  const placed = ruleEdit.replaces
    ? { place: ruleEdit.replaces, probability: 1 }
    : placeText(aligned, range, ruleEdit.text, tools.inserter);
  const forms = hints.name || ruleEdit.exact ? [ruleEdit.text] : tools.realiser.forms(ruleEdit.text, hints.tag);
  const wording = placed && bestWording(tools, aligned.target, placed.place, forms, hintsAt(hints, placed.place));
  if (!placed || !wording) return undefined;
  return {
    ...base,
    at: spanOf(aligned.target, placed.place).start,
    splices: wording.splices,
    text: wording.text,
    ...(placed.probability < CLEAR_SLOT ? { basis: undefined, confidence: 0 } : {}),
    independent: false,
  };
}

export const passes = ({ confidence, basis }: ScoredEdit, threshold: number): boolean =>
  basis === 'gate' ? confidence >= threshold : basis !== undefined;
