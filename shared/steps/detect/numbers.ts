import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Span } from '../../base/contract.js';
import { tokensIn } from '../../language/analysis/ranges.js';
import { writeQuantity } from '../../language/numbers/index.js';
import type { CandidateSpan, Detected, Issue } from './issue.js';

/** Below this, a careful translator may well have left the number out, or put it in. */
const REPORTED = 0.8;
const REPORTED_ALTERED = 0.5;
/** Smaller numbers are often said in other ways. */
const SMALL = 12;
const SUBSTITUTED = 0.8;
/** The figure is kept, but its unit or sign is not. */
const MISMEASURED = 0.8;

const spanOnly = ({ start, end }: Span): Span => ({ start, end });

export function checkNumbers({ pair, source, links: { quantities } }: AlignedSegment): Detected {
  const altered = quantities.altered
    .filter(({ confidence }) => confidence >= REPORTED_ALTERED)
    .map(({ source: right, target: wrong, confidence }): Issue => {
      const text = writeQuantity(right, pair.to, wrong);
      const ruleEdit =
        confidence >= SUBSTITUTED
          ? { splices: [{ ...spanOnly(wrong), text }], origin: 'number', proof: 'number' as const }
          : undefined;
      return {
        kind: 'number',
        ...spanOnly(right),
        target: spanOnly(wrong),
        severity: 'critical',
        confidence,
        suggestions: [text],
        ruleEdit,
      };
    });
  const mismeasured = quantities.mismeasured.map(
    (match): Issue => ({
      kind: 'number',
      ...spanOnly(match.source),
      target: spanOnly(match.target),
      severity: 'critical',
      confidence: MISMEASURED,
    }),
  );
  // Where the number in its place may be another one altogether, all that is sure is that this one is gone.
  const unpaired = quantities.altered.flatMap(({ source: right, confidence }) =>
    confidence < REPORTED_ALTERED && right.form === 'digits'
      ? { ...right, confidence: right.value > SMALL ? REPORTED : 0 }
      : [],
  );
  const lost = quantities.lost.map((quantity) => ({ ...quantity, text: writeQuantity(quantity, pair.to) }));
  const missing = [...lost, ...unpaired.map((quantity) => ({ ...quantity, text: writeQuantity(quantity, pair.to) }))]
    .filter(({ confidence }) => confidence >= REPORTED)
    .map(
      ({ start, end, text, confidence }): Issue => ({
        kind: 'omission',
        start,
        end,
        severity: 'major',
        confidence,
        suggestions: [text],
      }),
    );
  const candidateSpans = lost.map(
    (quantity): CandidateSpan => ({ kind: 'number', range: tokensIn(source, quantity), text: quantity.text }),
  );
  return { issues: [...altered, ...mismeasured, ...missing], candidateSpans };
}
