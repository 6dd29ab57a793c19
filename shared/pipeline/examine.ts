// One look at a translation: what is wrong with it, and the edits that might put it right.

import { type AlignedSegment, alignSegment } from '../alignment/aligned-segment.js';
import { checksWords } from '../alignment/pair.js';
import { overlaps } from '../base/text/spans.js';
import type { Analysis } from '../language/language.js';
import { detect } from '../steps/detect/detect.js';
import { DETECTORS } from '../steps/detect/detectors.js';
import type { CandidateSpan, Issue } from '../steps/detect/issue.js';
import { findReversals } from '../steps/detect/negation.js';
import { judgeSentences, type SentenceJudgement } from '../steps/detect/sentences/judge.js';
import { candidatesOf } from '../steps/propose/candidates.js';
import { withEncoderFeatures } from '../steps/verify/encoder-features.js';
import { isDimension, isPiecemeal, isPlaceRefused, isSpanRefused } from '../steps/verify/refusals.js';
import {
  editCandidatesOf,
  gated,
  type RankedCandidate,
  rankCandidates,
  type ScoredEdit,
  scoreRuleEdit,
} from '../steps/verify/scored-edits.js';
import type { Job } from './job.js';
import { preferAsked } from './question.js';
import { affordableSpans, checkUnmatchedNumbers } from './row-budget.js';

export interface Examination {
  aligned: AlignedSegment;
  /** Each source token's chance of being omitted, by the learned detector, which the later steps were fitted to. */
  scores: Float32Array;
  /** The same by the chosen detector. */
  detected: Float32Array;
  sentences: SentenceJudgement;
  issues: Issue[];
  choices: RankedCandidate[];
  scoredEdits: ScoredEdit[];
}

/** A stricter threshold than this must still leave edit candidates to suggest. */
const USUAL_EDIT = 0.6;

export async function examine(job: Job, target: Analysis): Promise<Examination> {
  const { kit, source } = job;
  const { pair, settings, classifiers, thresholds, realiser, corrector } = kit;
  const terms = kit.findTerms(source, target);
  const used = terms.flatMap((use) => (use.target ? { source: use.source, target: use.target } : []));
  const aligned = await alignSegment(pair, source, target, used);
  checkUnmatchedNumbers(aligned);

  const scores = checksWords(pair) ? DETECTORS.learned(aligned, classifiers) : new Float32Array(source.tokens.length);
  const detected =
    checksWords(pair) && settings.detector !== 'learned' ? DETECTORS[settings.detector](aligned, classifiers) : scores;
  const sentences = await judgeSentences(aligned);
  const { issues, candidateSpans } = detect(aligned, {
    scores: detected,
    threshold: thresholds.report,
    terms,
    realiser,
    reversals: await findReversals(aligned),
    missing: sentences.missing,
  });

  const tried = checksWords(pair) ? affordableSpans(job, candidateSpans) : [];
  const alternatives = tried.length > 0 ? await job.alternatives() : [];
  const choices = rankCandidates(candidatesOf(aligned, tried, { scores, corrector, alternatives }), classifiers);
  const isOpen = (span: CandidateSpan): boolean =>
    kit.isBold ||
    !(isSpanRefused(aligned, span, corrector) || isDimension(aligned, span) || isPiecemeal(aligned, span, issues));
  const drafts = editCandidatesOf(
    aligned,
    preferAsked(choices, kit.isAsked),
    kit,
    Math.min(thresholds.edit, USUAL_EDIT),
    isOpen,
  ).filter((draft) => kit.isBold || !isPlaceRefused(aligned, draft));
  const editCandidates = await withEncoderFeatures(aligned, drafts);
  const scoredEdits = [
    ...issues.flatMap((issue) => scoreRuleEdit(aligned, issue, kit) ?? []),
    ...editCandidates.map((editCandidate) => gated(aligned, editCandidate, kit)),
  ].filter(({ splices }) => !used.some((use) => splices.some((splice) => overlaps(splice, use.target))));
  return { aligned, scores, detected, sentences, issues, choices, scoredEdits };
}
