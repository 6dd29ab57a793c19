// How sure it is that writing the source's number in place of the target's puts a translation right.
// The figures were set by reading the alterations found in machine and human translations of news.
import { hasNumberWords } from './by-language.js';
import type { NumberSide } from './pairing.js';
import { isWhole, type Quantity, tidy } from './quantity.js';
import { unitOf } from './units.js';

/** `scale`: the right digits at the wrong magnitude. `digit`: one digit changed, lost, added or swapped. */
export type Relation = 'scale' | 'digit' | 'other';

export interface NumberDifference {
  source: Quantity;
  target: Quantity;
  relation: Relation;
  /** How many other unmatched quantities, on either side, could take the place of one of the two. */
  rivals: number;
  /** How far apart they stand, from 0 to 1, as shares of their texts. */
  distance: number;
}

type Doubt = (suspect: NumberDifference, source: NumberSide, target: NumberSide) => boolean;

const isYear = ({ value, text }: Quantity): boolean => text.length === 4 && isWhole(value, 1900, 2099);

/** The neighbouring digits belong to the same broken number, and would stay. */
const isFragment: Doubt = ({ target: { start, end } }, _, { folded }) =>
  /\d(?:[.:·・/] ?|[,，])$/.test(folded.slice(Math.max(0, start - 3), start)) ||
  /^(?:[.:·・] ?|[,，/])\d/.test(folded.slice(end, end + 3));

/** The scale word is there, but untranslated or out of place: "4.5 Md$", "2.52 produced million". */
const hasStrayScale: Doubt = ({ source, target }, _, { text, quantities }) => {
  if (source.scale <= target.scale) return false;
  const word = /\D+$/.exec(source.text)?.[0] ?? '';
  const isAbbreviated = /^ ?\p{L}{1,3}[.€$£]/u.test(text.slice(target.end, target.end + 5));
  const next = quantities[quantities.indexOf(target) + 1];
  return (
    isAbbreviated ||
    (word !== '' && text.startsWith(word, target.end)) ||
    (next?.weak && next.scale >= 1000 && next.start - target.end <= 16)
  );
};

/** The source may have its scale in a word or heading that was not read. */
const gainedScale: Doubt = ({ source, target }) =>
  source.scale === 1 && target.scale > 1 && tidy(target.value / target.scale) === source.value;

/** The source's figure would be wrong beside the target's unit, and multiples are counted in two ways. */
const changedUnit: Doubt = (suspect, source, target) => {
  const [from, to] = [unitOf(suspect.source, source.folded), unitOf(suspect.target, target.folded)];
  if (!from || !to)
    return (
      suspect.relation === 'scale' &&
      suspect.source.scale === 1 &&
      suspect.target.scale === 1 &&
      !Number.isInteger(suspect.source.value + suspect.target.value)
    );
  return from.dimension === to.dimension && (from !== to || (from.dimension === 'share' && from.factor > 1));
};

/** Only "am" or "pm" is wrong, and it stands outside the number. */
const changedHalfOfDay: Doubt = ({ source, target }) =>
  source.kind === 'time' && tidy(source.value % 12) === tidy(target.value % 12);

const isSmallWord: Doubt = ({ source }) => source.form === 'words' && source.value < 10 && source.kind === 'number';

const COUNTED_OTHERWISE =
  /floor|grade|year \d|over|under|than|other|étage|plus de|moins de|autres|stock|etage|klasse|über|unter|\b(?:ab|bis)\b|weitere|[楼层樓層]|年级|以[上下]|طابق/;

/** Floors, school years, limits ("under 12", "bis 11") and "two others" are counted from different starts. */
const isOffByOne: Doubt = ({ source, target }, sourceSide, targetSide) => {
  const around = ({ start, end }: Quantity, { folded }: NumberSide): string =>
    folded.slice(Math.max(0, start - 10), end + 10);
  if (Math.abs(source.value - target.value) !== 1 || source.value >= 100) return false;
  return COUNTED_OTHERWISE.test(`${around(source, sourceSide)} ${around(target, targetSide)}`);
};

/** "8 out of 10" cannot be written anew as one piece. */
const isFraction: Doubt = ({ target }) => target.kind === 'fraction';

/** In a language whose words are unknown, "3 mil 500" is two numbers. A slip of one digit cannot come from that. */
const mayBePartlyWords: Doubt = (suspect, ...sides) =>
  !(suspect.relation === 'digit' && String(suspect.source.value).length === String(suspect.target.value).length) &&
  sides.some(({ language }) => !hasNumberWords(language)) &&
  [suspect.source, suspect.target].some((quantity) => quantity.value >= 1000 && !isYear(quantity));

const DOUBTS = [
  isFragment,
  hasStrayScale,
  gainedScale,
  changedUnit,
  changedHalfOfDay,
  isSmallWord,
  isFraction,
  isOffByOne,
  mayBePartlyWords,
];

/** Whether two numbers with nothing in common still play the same part in their texts. */
function fillSameSlot(
  { source: a, target: b, distance }: NumberDifference,
  source: NumberSide,
  target: NumberSide,
): boolean {
  // A year may have been converted from another calendar.
  if (distance > 0.15 || a.form !== 'digits' || b.form !== 'digits' || isYear(a) !== isYear(b)) return false;
  // "4x200" run together as 4200.
  if (a.scale === 1 && Math.abs(Math.log10(a.value / b.value)) > 2) return false;
  // "Gate 6" as "Gate 9"
  if (source.quantities.length + target.quantities.length === 2 && a.text.length === 1 && b.text.length === 1)
    return true;
  const unit = unitOf(a, source.folded);
  return (unit !== undefined && unit === unitOf(b, target.folded)) || (a.scale > 100 && b.scale > 100);
}

export function confidenceOf(suspect: NumberDifference, source: NumberSide, target: NumberSide): number {
  const { relation, rivals, distance } = suspect;
  const unlike = (): number => (fillSameSlot(suspect, source, target) ? 0.85 : 0.65 * (1 - distance));
  const base = relation === 'scale' ? 0.95 : relation === 'digit' ? 0.85 : unlike();
  const doubt = DOUBTS.some((applies) => applies(suspect, source, target)) ? 0.6 : 1;
  return (base * doubt) / (1 + rivals / (relation === 'scale' ? 8 : 2));
}
