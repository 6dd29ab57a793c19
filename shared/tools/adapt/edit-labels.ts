// Whether a correction is the missing text, and whether the finished edit helps, from whatever a lesson knows.
import type { Candidate } from '../../steps/propose/candidates.js';
import { contentStems } from '../../steps/propose/correction.js';
import type { Analysis, Range } from '../../language/language.js';
import { bareChrf } from '../metrics/chrf.js';
import { rangesOverlap, slotAt, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import { applyEdits } from '../../base/text/spans.js';
import type { Draft } from '../../steps/verify/edit-candidate.js';
import type { Damage, Judgement, Lesson } from './sample.js';
import { wordsGained } from './reference-labels.js';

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

function restores({ suspect, correction }: Candidate, { range, removed, paraphrased }: Damage): number {
  if (paraphrased || !rangesOverlap(suspect.range, range)) return 0;
  const [put, lost] = [contentStems(correction.tokens), contentStems(removed)];
  if (shareIn(put, lost) > MOST) return shareIn(lost, put) > MOST ? 1 : shareIn(lost, put);
  return suspect.range.from <= range.from && range.to <= suspect.range.to
    ? OTHER_WORDING * Math.min(1, 2 * correction.attestation.likelihood)
    : 0;
}

/** How far raters agree that the candidate's source words are missing; 1 where there were none. */
function byRaters({ rated, omitted, lacks }: Lesson, { suspect }: Candidate): number {
  if (!rated || suspect.replaces) return 1;
  const isMarked = omitted ? omitted.subarray(suspect.range.from, suspect.range.to).includes(1) : lacks;
  return isMarked ? 1 : UNNOTICED;
}

const isInReference = ({ references }: Lesson, { correction }: Candidate): boolean =>
  references.some(({ tokens }) => shareIn(contentStems(correction.tokens), contentStems(tokens)) > MOST);

/** A reviewer's decision on these words for this span. */
export function judgementOf(
  { judgements, reading }: Lesson,
  { suspect, correction }: Candidate,
): Judgement | undefined {
  return judgements?.find((judgement) => {
    const range = tokensIn(reading.source, judgement);
    if (range.from !== suspect.range.from || range.to !== suspect.range.to) return false;
    return (
      shareIn(contentStems(reading.pair.target.analyse(judgement.text).tokens), contentStems(correction.tokens)) > MOST
    );
  });
}

/** Undefined where the lesson cannot tell. */
export function choiceLabel(lesson: Lesson, candidate: Candidate): number | undefined {
  if (lesson.damage) return restores(candidate, lesson.damage);
  if (lesson.origin === 'human') return 0;
  const judged = judgementOf(lesson, candidate);
  if (judged || lesson.references.length === 0) return judged?.rightWords ?? judged?.accepted;
  return isInReference(lesson, candidate) ? byRaters(lesson, candidate) : 0;
}

function judgedLabel({ accepted, at, belongs }: Judgement, target: Analysis, place: Range, choice: number): number {
  if (at === undefined || at === spanOf(target, place).start) return accepted;
  if (belongs !== undefined && slotAt(target, belongs) === place.from) return choice;
  return choice * (accepted === 1 || belongs !== undefined ? WRONG_SLOT : UNJUDGED_SLOT);
}

export function gateLabel(lesson: Lesson, { candidate, place, wording }: Draft): number | undefined {
  const choice = choiceLabel(lesson, candidate);
  if (!choice) return choice;
  const judged = judgementOf(lesson, candidate);
  if (judged) return judgedLabel(judged, lesson.reading.target, place, choice);
  if (lesson.damage) return place.from === lesson.damage.slot ? choice : WRONG_SLOT * choice;
  const { pair, target } = lesson.reading;
  const edited = pair.target.analyse(applyEdits(target.text, wording.splices));
  const votes = lesson.references.map((reference) => {
    if (bareChrf(edited.text, [reference.text]) <= bareChrf(target.text, [reference.text])) return 0;
    return wordsGained(target, edited, reference) > 0 ? 1 : MERELY_IN_REFERENCE;
  });
  return (choice * votes.reduce((sum: number, vote) => sum + vote, 0)) / votes.length;
}
