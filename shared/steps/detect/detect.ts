// Runs every check, and settles what is reported where two of them see the same thing.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Span } from '../../base/contract.js';
import { contains, overlaps } from '../../base/text/spans.js';
import { rangesOverlap, spanOf } from '../../language/analysis/ranges.js';
import type { Realiser } from '../../language/realise/realiser.js';
import type { NegationDifference } from '../negation/compare.js';
import { checkAdditions } from './additions.js';
import { omissionSpans } from './candidate-spans.js';
import { checkCopied } from './copied.js';
import type { Detected } from './issue.js';
import { checkLimits } from './limits.js';
import { checkMarkup } from './markup.js';
import { checkTerms } from './missing-terms.js';
import { checkNegation } from './negation.js';
import { checkNumbers } from './numbers.js';
import { omissionIssues } from './omissions.js';
import type { ScoredStretch } from './sentences/missing.js';
import type { TermUse } from './terms.js';
import { checkUntranslated } from './untranslated.js';

/** A word below the reporting threshold may still have a repair that the gate trusts, down to this share of it. */
const CANDIDATE_SHARE = 0.15;

export interface DetectionInput {
  /** Each source token's chance of being omitted. */
  scores: Float32Array;
  /** The least score that is reported. */
  threshold: number;
  terms: readonly TermUse[];
  realiser: Realiser;
  /** From `findReversals`, which may have to wait for the encoder. */
  reversals?: readonly NegationDifference[];
  /** From `judgeSentences`, likewise. */
  missing?: readonly ScoredStretch[];
}

/** Whether an omitted span says no more than a check does that knows better what is wrong. */
function isOnly({ source }: AlignedSegment, span: Span, checked: readonly Span[]): boolean {
  const near = checked.filter((issue) => overlaps(issue, span));
  return (
    near.length > 0 &&
    source.tokens.every(
      (token) => !token.content || !overlaps(token, span) || near.some((issue) => overlaps(issue, token)),
    )
  );
}

export function detect(
  aligned: AlignedSegment,
  { scores, threshold, terms, realiser, reversals = [], missing = [] }: DetectionInput,
): Detected {
  const { source } = aligned;
  const [numbers, untranslated] = [checkNumbers(aligned), checkUntranslated(aligned)];
  const isTerm = (span: Span): boolean => terms.some((use) => overlaps(use.source, span));
  const checked = [
    ...checkMarkup(aligned),
    ...checkTerms(aligned, terms),
    ...checkCopied(aligned).filter((issue) => !isTerm(issue)),
    ...[...numbers.issues, ...untranslated.issues].filter((issue) => !isTerm(issue)),
    ...checkNegation(aligned, reversals, realiser),
    ...checkLimits(aligned),
  ];
  const omitted = omissionIssues(source, scores, threshold, missing).filter(
    (span) => !isOnly(aligned, span, [...checked, ...numbers.restated]),
  );
  // A number or term that went with its clause is part of that one finding.
  const alone = checked.filter((issue) => issue.target || !omitted.some((span) => contains(span, issue)));
  const issues = [...omitted, ...alone, ...checkAdditions(aligned, checked)].sort((a, b) => a.start - b.start);

  const specific = [...numbers.candidateSpans, ...untranslated.candidateSpans];
  // The word behind an `<unk>` must take its place, not stand beside it.
  const lost = omissionSpans(aligned, scores, CANDIDATE_SHARE * threshold).filter(
    ({ range }) => !specific.some((other) => other.kind === 'unknown' && rangesOverlap(other.range, range)),
  );
  const candidateSpans = [...specific, ...lost].filter(({ kind, range }) => {
    const span = spanOf(source, range);
    // A check's own rule edit, or the glossary's word, comes before anything that the lexicon offers.
    const isSpokenFor = alone.some((issue) => overlaps(issue, span) && (issue.ruleEdit || issue.kind !== 'omission'));
    const isRestated = numbers.restated.some((restated) => contains(restated, span));
    return (
      !isSpokenFor &&
      !isRestated &&
      (kind !== 'number' || !isTerm(span)) &&
      !terms.some((use) => contains(use.source, span))
    );
  });
  return { issues, candidateSpans };
}
