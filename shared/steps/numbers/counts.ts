// A number in words may be an article or an idiom, so it is wrong only where the alignment shows what it counts.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { isAligned } from '../../alignment/words/support.js';
import { tokensIn } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { numberLanguage } from '../../language/numbers/by-language.js';
import { isSame } from '../../language/numbers/equivalence.js';
import type { Quantity } from '../../language/numbers/index.js';
import { figureOf } from './context.js';

/** How far a count may stand from its noun, on either side: 錠剤を五錠. */
const REACH = 2;

/** Longer texts have too many articles and idioms to choose from. */
const MOST_LEFT_OVER = 24;

export interface Miscount {
  source: Quantity;
  target: Quantity;
}

const isName = ({ kind }: Quantity): boolean => kind === 'month' || kind === 'weekday';

/** A count that starts and ends with its words, and is no "both" or "dozen". */
function isCount({ tokens }: Analysis, quantity: Quantity, { from, to }: Range): boolean {
  const isWhole =
    tokens[from]?.start === quantity.start && tokens[to - 1].end - quantity.end <= (quantity.weak ? 1 : 4);
  return isWhole && quantity.kind === 'number' && !quantity.vague && (quantity.form === 'words' || !quantity.weak);
}

function countsSameNoun(aligned: AlignedSegment, a: Quantity, b: Quantity): boolean {
  const { source, target, links } = aligned;
  const [from, to] = [tokensIn(source, a), tokensIn(target, b)];
  if (!isCount(source, a, from) || !isCount(target, b, to)) return false;
  const { counted, unit } = figureOf(source, a);
  const { unit: other, folded } = figureOf(target, b);
  // The count may be part of the noun: "en firedages uge".
  if (
    numberLanguage(b.language)
      .stemsOf?.(a.value)
      .some((stem) => folded.includes(stem, b.end))
  )
    return false;
  // "Two weeks" is "quince días", and 1 may be the article of any noun.
  if (unit && other && unit !== other) return false;
  const reach = a.weak || b.weak ? 1 : REACH;
  const isBeside = (at: number): boolean =>
    at >= to.from - reach && at < to.to + reach && (b.value !== 1 || at >= to.to);
  const areLinked = links.targetOf[from.from] === to.from && isAligned(links.sourceSupport[from.from]);
  return (
    (areLinked && b.value !== 1 && a.value !== 1) ||
    counted.slice(0, reach).some((at) => isAligned(links.sourceSupport[at]) && isBeside(links.targetOf[at]))
  );
}

/** Pairs what the comparison by value let pass: a small number, a month or a weekday, with another in its place. */
export function findMiscounts(aligned: AlignedSegment): Miscount[] {
  const { leftOver, matched } = aligned.links.quantities;
  if (leftOver.source.length + leftOver.target.length > MOST_LEFT_OVER) return [];
  const unanswered = (own: 'source' | 'target', other: 'source' | 'target'): Quantity[] => {
    const others = [...leftOver[other], ...matched.map((match) => match[other])];
    return leftOver[own].filter((quantity) => !others.some((them) => isSame(quantity, them)));
  };
  const [sources, targets] = [unanswered('source', 'target'), unanswered('target', 'source')];
  return sources.flatMap((source) => {
    const rivals = targets.filter((target) => {
      if (source.weak && target.weak) return false;
      return isName(source) ? source.kind === target.kind && !source.weak : countsSameNoun(aligned, source, target);
    });
    return rivals.length === 1 ? { source, target: rivals[0] } : [];
  });
}
