import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import type { Severity, Span } from '../../base/contract.js';
import { spanOnly } from '../../base/text/spans.js';
import { tokensIn } from '../../language/analysis/ranges.js';
import { type Alteration, type Mismeasure, type Unmatched, writeQuantity } from '../../language/numbers/index.js';
import { differenceOf, figureOf, type NumberDifference, uncoveredWords, unsignedSide } from '../numbers/context.js';
import { findMiscounts } from '../numbers/counts.js';
import { provesSign, provesSlip, rewrite } from '../numbers/proof.js';
import { severityOfDifference } from '../numbers/severity.js';
import type { CandidateSpan, Detected, Issue } from './issue.js';

/** Below this, a careful translator may well have left the number out. */
const REPORTED = 0.8;
/** A rough chance that a finding is real. An edit's confidence is measured, and does not come from here. */
const LIKELIHOOD: Record<Severity, number> = { critical: 0.8, major: 0.6, minor: 0.3 };

/** The uncovered weight of about one word. */
const UNCOVERED_WORD = 0.5;
/** A word no longer than this after a figure is taken for a unit or a scale: "35 k€". */
const SYMBOL = 2;

const issueOf = ({ source, target }: NumberDifference, severity: Severity): Issue => ({
  kind: 'number',
  ...spanOnly(source.quantity),
  target: spanOnly(target.quantity),
  severity,
  confidence: LIKELIHOOD[severity],
});

/** Its `target` is all that the suggestion replaces, so it takes in a wrong sign. */
function withRewrite(
  aligned: AlignedSegment,
  difference: NumberDifference,
  severity: Severity,
  isProved: boolean,
): Issue {
  const splice = rewrite(aligned, difference);
  return {
    ...issueOf(difference, severity),
    target: spanOnly(splice),
    suggestions: [splice.text],
    ruleEdit: isProved ? { splices: [splice], origin: 'number', proof: 'number' } : undefined,
  };
}

function alteredIssue(aligned: AlignedSegment, alteration: Alteration): Issue | [] {
  const difference = differenceOf(aligned, alteration);
  const isProved = provesSlip(aligned, alteration, difference);
  const severity = isProved ? 'critical' : severityOfDifference(aligned, difference);
  // Number words that count different things have nothing to do with each other.
  if (severity === 'minor' && alteration.source.form === 'words') return [];
  return withRewrite(aligned, difference, severity, isProved);
}

function mismeasuredIssue(aligned: AlignedSegment, match: Mismeasure): Issue | [] {
  const difference = differenceOf(aligned, match);
  if (match.differs === 'unit') return issueOf(difference, 'critical');
  if (match.differs === 'percent') {
    // A word for "per cent" that was not read would follow the figure, and translate nothing.
    const isUnread = uncoveredWords(aligned, 'target', match.target).some(
      ({ start }) => Math.abs(start - match.target.end) <= 1,
    );
    return isUnread
      ? []
      : {
          ...issueOf(difference, 'critical'),
          suggestions: [writeQuantity(match.source, { language: match.target.language, like: match.target })],
        };
  }
  // "Sales fell 3%" says what "-3%" does.
  const side = unsignedSide(difference);
  const uncovered = uncoveredWords(aligned, side, match[side]);
  const other = side === 'source' ? 'target' : 'source';
  const hasMoreWords = uncovered.length > uncoveredWords(aligned, other, match[other]).length;
  const mayBeWorded = uncovered.some(({ tag }) => (tag === 'X' ? hasMoreWords : tag !== 'NOUN' && tag !== 'PROPN'));
  if (mayBeWorded)
    return difference.source.unit?.dimension === 'temperature' ? withRewrite(aligned, difference, 'minor', false) : [];
  return withRewrite(aligned, difference, uncovered.length > 0 ? 'major' : 'critical', provesSign(aligned, difference));
}

/** An idiom, a name or another way to count may stand for a bare number, where the translation has uncovered words. */
function severityOfLoss(aligned: AlignedSegment, quantity: Unmatched): Severity {
  const { source, links, coverage, pair } = aligned;
  if (links.quantities.added.length > 0) return 'minor';
  const { unit, counted } = figureOf(source, quantity);
  // "100% sure" is a figure of speech.
  if (quantity.kind === 'percent' && quantity.value === 100) return 'minor';
  if (unit || !checksWords(pair) || coverage.source.anchored[counted[0]]) return 'major';
  const bead = links.sentences.beads[links.sentences.ofSource[tokensIn(source, quantity).from]];
  return bead && coverage.target.uncovered.in(bead.target) >= UNCOVERED_WORD ? 'minor' : 'major';
}

/** The source's figures that the translation puts in another way, each with its unit. No link shows that they are there. */
function restatedSpans({ source, links: { quantities } }: AlignedSegment): Span[] {
  const reworded = [...quantities.matched, ...quantities.altered].filter(
    (pair) => pair.source.value !== pair.target.value,
  );
  return [...reworded.map((pair) => pair.source), ...quantities.implied].map((quantity) => {
    const { unit, counted } = figureOf(source, quantity);
    const next = source.tokens[counted[0]];
    const isUnit = next && next.start <= quantity.end + 1 && (unit || next.text.length <= SYMBOL);
    return { start: quantity.start, end: isUnit ? next.end : quantity.end };
  });
}

export function checkNumbers(aligned: AlignedSegment): Detected & { restated: Span[] } {
  const { pair, source, target } = aligned;
  const { altered, mismeasured } = aligned.links.quantities;
  const miscounts = findMiscounts(aligned);
  const lost = aligned.links.quantities.lost.filter(
    ({ start }) => !miscounts.some(({ source }) => source.start === start),
  );
  const written = (quantity: Unmatched): string =>
    pair.target.inScript(writeQuantity(quantity, { language: pair.target.tag, text: target.text }), target.text);
  const missing = lost
    .filter(({ confidence }) => confidence >= REPORTED)
    .map(
      (quantity): Issue => ({
        kind: 'omission',
        ...spanOnly(quantity),
        severity: severityOfLoss(aligned, quantity),
        confidence: quantity.confidence,
        suggestions: [written(quantity)],
      }),
    );
  const candidateSpans = lost.map(
    (quantity): CandidateSpan => ({ kind: 'number', range: tokensIn(source, quantity), text: written(quantity) }),
  );
  const issues = [
    ...altered.flatMap((alteration) => alteredIssue(aligned, alteration)),
    ...miscounts.map((miscount) => withRewrite(aligned, differenceOf(aligned, miscount), 'major', false)),
    ...mismeasured.flatMap((match) => mismeasuredIssue(aligned, match)),
    ...missing,
  ];
  return { issues, candidateSpans, restated: restatedSpans(aligned) };
}
