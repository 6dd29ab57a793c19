import type { Span } from '../../base/contract.js';
import { writeQuantity } from '../../language/numbers/index.js';
import type { Reading } from '../../alignment/aligned-segment.js';
import { tokensIn } from '../../language/analysis/ranges.js';
import type { Detected, Fault, Suspect } from './issue.js';

/** Below this, a careful translator may well have left the number out, or put it in. */
const REPORTED = 0.8;
const REPORTED_ALTERED = 0.5;
/** Smaller numbers are often said in other ways. */
const SMALL = 12;
const SUBSTITUTED = 0.8;
/** The figure is kept, but its unit or sign is not. */
const MISMEASURED = 0.8;

const spanOnly = ({ start, end }: Span): Span => ({ start, end });

export function checkNumbers({ pair, source, links: { quantities } }: Reading): Detected {
  const altered = quantities.altered
    .filter(({ confidence }) => confidence >= REPORTED_ALTERED)
    .map(({ source: right, target: wrong, confidence }): Fault => {
      const text = writeQuantity(right, pair.to, wrong);
      const remedy =
        confidence >= SUBSTITUTED
          ? { splices: [{ ...spanOnly(wrong), text }], origin: 'number', confidence }
          : undefined;
      return {
        kind: 'number',
        ...spanOnly(right),
        target: spanOnly(wrong),
        severity: 'critical',
        confidence,
        suggestions: [text],
        remedy,
      };
    });
  const mismeasured = quantities.mismeasured.map(
    (match): Fault => ({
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
      ({ start, end, text, confidence }): Fault => ({
        kind: 'omission',
        start,
        end,
        severity: 'major',
        confidence,
        suggestions: [text],
      }),
    );
  const suspects = lost.map(
    (quantity): Suspect => ({ kind: 'number', range: tokensIn(source, quantity), text: quantity.text }),
  );
  return { faults: [...altered, ...mismeasured, ...missing], suspects };
}
