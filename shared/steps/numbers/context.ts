// What the words round a number say about it.

import { type AlignedSegment, literal } from '../../alignment/aligned-segment.js';
import { mutualLinks } from '../../alignment/words/mutual.js';
import { isAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { overlaps } from '../../base/text/spans.js';
import { clausesOf } from '../../language/analysis/clauses.js';
import { contentWords, tokensIn } from '../../language/analysis/ranges.js';
import type { Analysis, Token } from '../../language/language.js';
import { currencyOf } from '../../language/numbers/currencies.js';
import type { Mention } from '../../language/numbers/equivalence.js';
import { fold } from '../../language/numbers/fold.js';
import type { Quantity } from '../../language/numbers/index.js';
import { isNegativeInWords } from '../../language/numbers/signs.js';
import { type Slip, slipBetween } from '../../language/numbers/slips.js';
import type { MeasureUnit } from '../../language/numbers/unit-table.js';
import { rateOf, unitOf } from '../../language/numbers/units.js';

/** How many tokens after a number may name what it counts. */
const COUNTED_REACH = 4;

/** A quantity in its text. */
export interface Figure extends Mention {
  unit?: MeasureUnit;
  /** The content words that follow it in its phrase. */
  counted: number[];
}

/** A source quantity, and the one that stands in its place. */
export interface NumberDifference {
  source: Figure;
  target: Figure;
  slip?: Slip;
  /** `same` and `different` need a known unit on both sides. With `none`, neither has one. */
  measures: 'same' | 'different' | 'one-sided' | 'none';
}

const foldedOf = memoiseWeakly(({ text }: Analysis) => fold(text));

export function figureOf(analysis: Analysis, quantity: Quantity): Figure {
  const folded = foldedOf(analysis);
  const { tokens } = analysis;
  const { to } = tokensIn(analysis, quantity);
  const counted: number[] = [];
  for (let at = to; at < to + COUNTED_REACH && (tokens[at]?.kind === 'word' || tokens[at]?.norm === '-'); at++) {
    if (tokens[at].content) counted.push(at);
  }
  return { quantity, folded, unit: unitOf(quantity, folded), counted };
}

function measuresOf(a: Figure, b: Figure): NumberDifference['measures'] {
  if (!a.unit || !b.unit) return a.unit || b.unit ? 'one-sided' : 'none';
  // A pound is money if the other side says so.
  if (a.unit.dimension !== 'money' && b.unit.dimension !== 'money') return a.unit === b.unit ? 'same' : 'different';
  const [from, to] = [a, b].map(({ quantity, folded }) => currencyOf(quantity, folded));
  return from === to && (from >= 0 || a.unit === b.unit) ? 'same' : 'different';
}

export function differenceOf(aligned: AlignedSegment, pair: { source: Quantity; target: Quantity }): NumberDifference {
  const [source, target] = [figureOf(aligned.source, pair.source), figureOf(aligned.target, pair.target)];
  return { source, target, slip: slipBetween(pair.source, pair.target), measures: measuresOf(source, target) };
}

/** Whether the word after one number translates a word that follows the other. */
function countsSame(
  { links }: AlignedSegment,
  { source, target }: NumberDifference,
  isEnough: (support: number) => boolean,
): boolean {
  const [from, to] = [source.counted[0], target.counted[0]];
  return (
    (isEnough(links.sourceSupport[from]) && target.counted.includes(links.targetOf[from])) ||
    (isEnough(links.targetSupport[to]) && source.counted.includes(links.sourceOf[to]))
  );
}

/** The encoder links any two units, so only a lexicon can show that two words name the same thing. */
export const countsSameThing = (aligned: AlignedSegment, difference: NumberDifference): boolean =>
  countsSame(aligned.encoding?.lexical ?? aligned, difference, isAligned);

export const countsAlike = (aligned: AlignedSegment, difference: NumberDifference): boolean =>
  countsSame(aligned, difference, isWeaklyAligned);

/** The content words of a quantity's clause that translate no word, and so might stand for a sign. */
export function uncoveredWords(aligned: AlignedSegment, side: 'source' | 'target', quantity: Quantity): Token[] {
  const { source, target } = aligned;
  const links = mutualLinks(literal(aligned).links);
  const [own, other, support, partnerOf] =
    side === 'source'
      ? [source, target, links.sourceSupport, links.targetOf]
      : [target, source, links.targetSupport, links.sourceOf];
  const { from } = tokensIn(own, quantity);
  const clause = clausesOf(own).find(({ to }) => from < to);
  const isUnit = ({ start }: Token): boolean =>
    start >= quantity.end && start <= quantity.end + 2 && figureOf(own, quantity).unit !== undefined;
  return contentWords(own, clause)
    .filter((at) => !isWeaklyAligned(support[at]) || other.tokens[partnerOf[at]].kind !== 'word')
    .map((at) => own.tokens[at])
    .filter((token) => token.kind === 'word' && !overlaps(token, quantity) && !isUnit(token));
}

/** "5 g/l" and "0.5 g/dl". A rate beside one figure only may stand elsewhere in the other text: "täglich 250 mg". */
export function ratesDiffer(aligned: AlignedSegment, { source, target }: NumberDifference): boolean {
  const [from, to] = [source, target].map(({ quantity, folded }) => rateOf(quantity, folded));
  if (from === to || (from && to)) return from !== to;
  return (
    (from ? uncoveredWords(aligned, 'source', source.quantity) : uncoveredWords(aligned, 'target', target.quantity))
      .length > 0
  );
}

/** The side that lacks the other's minus sign. */
export const unsignedSide = ({ source }: NumberDifference): 'source' | 'target' =>
  isNegative(source) ? 'target' : 'source';

export const isNegative = ({ quantity, folded }: Figure): boolean =>
  quantity.minus !== undefined || isNegativeInWords(quantity, folded);
