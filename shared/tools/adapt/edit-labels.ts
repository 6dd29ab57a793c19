// Whether a correction is the missing text, and whether the finished edit helps, from whatever a sample knows.

import { applyEdits } from '../../base/text/spans.js';
import { rangesOverlap, slotAt, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { TranslationCandidate } from '../../steps/propose/candidates.js';
import { contentStems } from '../../steps/propose/correction.js';
import type { EditCandidate } from '../../steps/verify/edit-candidate.js';
import { bareChrf } from '../metrics/chrf.js';
import { wordsGained } from './reference-labels.js';
import type { Judgement, Perturbation, TrainingSample } from './sample.js';

/** The right source word under another of its translations. */
const OTHER_WORDING = 0.45;
/** The reference has the words, but the engine may have others for them. */
const MERELY_IN_REFERENCE = 0.3;
/** What is left of a label where raters read the sentence and missed nothing there. */
const UNNOTICED = 0.4;
const WRONG_SLOT = 0.15;
/** Words that a reviewer found misplaced have since been put somewhere else. */
const UNJUDGED_SLOT = 0.4;
const MOST = 0.6;

const shareIn = (stems: readonly string[], others: readonly string[]): number =>
  stems.filter((stem) => others.includes(stem)).length / (stems.length || 1);

function restores(
  { candidateSpan, correction }: TranslationCandidate,
  { range, removed, paraphrased }: Perturbation,
): number {
  if (paraphrased || !rangesOverlap(candidateSpan.range, range)) return 0;
  const [put, lost] = [contentStems(correction.tokens), contentStems(removed)];
  if (shareIn(put, lost) > MOST) return shareIn(lost, put) > MOST ? 1 : shareIn(lost, put);
  return candidateSpan.range.from <= range.from && range.to <= candidateSpan.range.to
    ? OTHER_WORDING * Math.min(1, 2 * correction.attestation.likelihood)
    : 0;
}

/** How far raters agree that the candidate's source words are missing; 1 where there were none. */
function byRaters({ rated, omitted, lacks }: TrainingSample, { candidateSpan }: TranslationCandidate): number {
  if (!rated || candidateSpan.replaces) return 1;
  const isMarked = omitted ? omitted.subarray(candidateSpan.range.from, candidateSpan.range.to).includes(1) : lacks;
  return isMarked ? 1 : UNNOTICED;
}

const isInReference = ({ references }: TrainingSample, { correction }: TranslationCandidate): boolean =>
  references.some(({ tokens }) => shareIn(contentStems(correction.tokens), contentStems(tokens)) > MOST);

/** A reviewer's decision on these words for this span. */
export function judgementOf(
  { judgements, aligned }: TrainingSample,
  { candidateSpan, correction }: TranslationCandidate,
): Judgement | undefined {
  return judgements?.find((judgement) => {
    const range = tokensIn(aligned.source, judgement);
    if (range.from !== candidateSpan.range.from || range.to !== candidateSpan.range.to) return false;
    return (
      shareIn(contentStems(aligned.pair.target.analyse(judgement.text).tokens), contentStems(correction.tokens)) > MOST
    );
  });
}

/** Undefined where the sample cannot tell. */
export function choiceLabel(sample: TrainingSample, candidate: TranslationCandidate): number | undefined {
  if (sample.perturbation) return restores(candidate, sample.perturbation);
  if (sample.origin === 'human') return 0;
  const judged = judgementOf(sample, candidate);
  if (judged || sample.references.length === 0) return judged?.rightWords ?? judged?.accepted;
  return isInReference(sample, candidate) ? byRaters(sample, candidate) : 0;
}

function judgedLabel({ accepted, at, belongs }: Judgement, target: Analysis, place: Range, choice: number): number {
  if (at === undefined || at === spanOf(target, place).start) return accepted;
  if (belongs !== undefined && slotAt(target, belongs) === place.from) return choice;
  return choice * (accepted === 1 || belongs !== undefined ? WRONG_SLOT : UNJUDGED_SLOT);
}

export function gateLabel(sample: TrainingSample, { candidate, place, wording }: EditCandidate): number | undefined {
  const choice = choiceLabel(sample, candidate);
  if (!choice) return choice;
  const judged = judgementOf(sample, candidate);
  if (judged) return judgedLabel(judged, sample.aligned.target, place, choice);
  if (sample.perturbation) return place.from === sample.perturbation.slot ? choice : WRONG_SLOT * choice;
  const { pair, target } = sample.aligned;
  const edited = pair.target.analyse(applyEdits(target.text, wording.splices));
  const votes = sample.references.map((reference) => {
    if (bareChrf(edited.text, [reference.text]) <= bareChrf(target.text, [reference.text])) return 0;
    return wordsGained(target, edited, reference) > 0 ? 1 : MERELY_IN_REFERENCE;
  });
  return (choice * votes.reduce((sum: number, vote) => sum + vote, 0)) / votes.length;
}
