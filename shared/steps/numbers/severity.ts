// Tells a wrong number from one that may have been converted or localised.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Severity } from '../../base/contract.js';
import { EDGE, measurePattern } from '../../language/numbers/measure-words.js';
import { inBaseUnit } from '../../language/numbers/units.js';
import { countsAlike, type Figure, type NumberDifference, ratesDiffer } from './context.js';
import { countOf, isOffByOne, isOtherShare, mayAbbreviateScale } from './proof.js';

/** A conversion that is out by more than this is no rounding. */
const WORST_ROUNDING = 1.5;
const rankWord = measurePattern((words) => `${EDGE}${words('ranks')}${EDGE}`);
const TIME_ZONE = /^(?: \S+)? \(?\p{Lu}{2,4}\b/u;

const hasRankWord = ({ quantity: { start, end, language }, folded }: Figure): boolean =>
  rankWord(language).test(folded.slice(Math.max(0, start - 10), end + 10));
const isOrdinal = ({ quantity: { kind } }: Figure): boolean => kind === 'ordinal' || kind === 'century';

function isMisconverted({ source, target }: NumberDifference): boolean {
  if (!source.unit || source.unit.dimension !== target.unit?.dimension) return false;
  if (source.unit.dimension === 'money' && source.unit === target.unit) return true;
  const ratio = inBaseUnit(source.quantity.value, source.unit) / inBaseUnit(target.quantity.value, target.unit);
  return source.unit.dimension !== 'share' && Math.max(ratio, 1 / ratio) > WORST_ROUNDING;
}

export function severityOfDifference(aligned: AlignedSegment, difference: NumberDifference): Severity {
  const { source, target, slip, measures } = difference;
  const [a, b] = [source.quantity, target.quantity];
  if (a.kind === 'month' || a.kind === 'weekday') return 'critical';
  if (a.kind === 'time') {
    const hasZone = [aligned.source.text.slice(a.end, a.end + 16), aligned.target.text.slice(b.end, b.end + 16)].every(
      (after) => TIME_ZONE.test(after),
    );
    return hasZone ? 'minor' : 'critical';
  }
  if (slip === 'scale') {
    // Quintals for tonnes, or dollars for yen.
    const mayBeConverted = countOf(a) !== countOf(b) && (measures === 'one-sided' || measures === 'different');
    return mayBeConverted || mayAbbreviateScale(difference) ? 'minor' : 'critical';
  }
  if (isOtherShare(difference) || ratesDiffer(aligned, difference)) return slip === 'swap' ? 'critical' : 'minor';
  // Floors, school years and limits.
  const isRank = isOrdinal(source) || isOrdinal(target) || hasRankWord(source) || hasRankWord(target);
  if (isRank && (isOffByOne(difference) || isOrdinal(source) !== isOrdinal(target)) && a.value < 100 && !slip)
    return 'minor';
  // Ages and stays are counted with or without their first day.
  const isPeriod = source.unit?.dimension === 'time' && a.value > 10 && a.value < 100;
  if ((isRank || isPeriod) && isOffByOne(difference)) return 'minor';
  if (measures === 'same') return 'critical';
  if (measures === 'different') return isMisconverted(difference) ? 'critical' : 'minor';
  if (slip === 'swap' || slip === 'digit') return 'critical';
  if (measures === 'one-sided') return 'minor';
  if (countsAlike(aligned, difference)) return 'critical';
  // With nothing to go by, only figures that look alike play the same part.
  return a.form === 'digits' && b.form === 'digits' && a.text.length === b.text.length ? 'major' : 'minor';
}
