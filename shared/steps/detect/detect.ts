// Runs every check, and settles what is reported where two of them see the same thing.
import type { Span } from '../../base/contract.js';
import type { Mender } from '../../language/realise/realiser.js';
import { literal, type Reading } from '../../alignment/aligned-segment.js';
import { rangesOverlap, spanOf } from '../../language/analysis/ranges.js';
import { contains, overlaps } from '../../base/text/spans.js';
import { checkAdditions } from './additions.js';
import type { Detected, Fault } from './issue.js';
import { checkMarkup } from './markup.js';
import { checkTerms } from './missing-terms.js';
import { checkNegation } from './negation.js';
import { checkNumbers } from './numbers.js';
import { omissionFaults, omittedRanges } from './omissions.js';
import { checkStandIns } from './untranslated.js';
import { omissionSuspects } from './candidate-spans.js';
import type { TermUse } from './terms.js';

/** A word below the reporting threshold may still have a repair that the gate trusts, down to this share of it. */
const SUSPECT_SHARE = 0.15;

export interface Evidence {
  /** Each source token's chance of being omitted. */
  scores: Float32Array;
  /** The least score that is reported. */
  threshold: number;
  terms: readonly TermUse[];
  mender: Mender;
}

/** Whether an omitted span says no more than a check does that knows better what is wrong. */
function isOnly({ source }: Reading, span: Span, checked: readonly Fault[]): boolean {
  const near = checked.filter((fault) => overlaps(fault, span));
  return (
    near.length > 0 &&
    source.tokens.every(
      (token) => !token.content || !overlaps(token, span) || near.some((fault) => overlaps(fault, token)),
    )
  );
}

export function detect(reading: Reading, { scores, threshold, terms, mender }: Evidence): Detected {
  const { source } = reading;
  const [numbers, standIns] = [checkNumbers(reading), checkStandIns(reading)];
  const isTerm = (span: Span): boolean => terms.some((use) => overlaps(use.source, span));
  const checked = [
    ...checkMarkup(reading),
    ...checkTerms(reading, terms),
    ...[...numbers.faults, ...standIns.faults].filter((fault) => !isTerm(fault)),
    ...checkNegation(literal(reading), mender),
  ];
  const omitted = omissionFaults(reading, omittedRanges(source, scores, threshold)).filter(
    (span) => !isOnly(reading, span, checked),
  );
  // A number or term that went with its clause is part of that one finding.
  const alone = checked.filter((fault) => fault.target || !omitted.some((span) => contains(span, fault)));
  const faults = [...omitted, ...alone, ...checkAdditions(reading)].sort((a, b) => a.start - b.start);

  const specific = [...numbers.suspects, ...standIns.suspects];
  // The word behind an `<unk>` must take its place, not stand beside it.
  const lost = omissionSuspects(reading, scores, SUSPECT_SHARE * threshold).filter(
    ({ range }) => !specific.some((other) => other.kind === 'unknown' && rangesOverlap(other.range, range)),
  );
  const suspects = [...specific, ...lost].filter(({ kind, range }) => {
    const span = spanOf(source, range);
    // A check's own remedy, or the glossary's word, comes before anything that the lexicon offers.
    const isSpokenFor = alone.some((fault) => overlaps(fault, span) && (fault.remedy || fault.kind !== 'omission'));
    return !isSpokenFor && (kind !== 'number' || !isTerm(span)) && !terms.some((use) => contains(use.source, span));
  });
  return { faults, suspects };
}
