// Why a number with no counterpart may still be neither lost nor added.

import { hasNumberWords, numberLanguage } from './by-language.js';
import { isConverted, isNear, isSame, significantDigits } from './equivalence.js';
import { type NumberSide, nearby } from './pairing.js';
import type { Quantity } from './quantity.js';
import { inBaseUnit, periodsIn, unitOf } from './units.js';

/** Whether a language whose number words are unknown might well have used them. */
const mayBeSpelledOut = ({ kind, form, value, scale }: Quantity): boolean =>
  form === 'words' ||
  scale > 1 ||
  (kind !== 'number' && kind !== 'percent') ||
  (Number.isInteger(value) && (value <= 20 || significantDigits(value).length === 1));

/** Whether the other text may hold the number in a form that cannot be read. */
function mayBeUnread(quantity: Quantity, { language, folded }: NumberSide): boolean {
  if (!hasNumberWords(language)) return mayBeSpelledOut(quantity);
  const { stemsOf } = numberLanguage(language);
  // Lists hold cardinals in their commoner forms, and little else.
  const isCardinal = quantity.form === 'digits' && (quantity.kind === 'number' || quantity.kind === 'percent');
  return stemsOf !== undefined && (!isCardinal || stemsOf(quantity.value).some((stem) => folded.includes(stem)));
}

/** Either half of "130 mph (210 km/h)". */
const isGlossed = ({ start, end }: Quantity, folded: string): boolean =>
  /[(（][^)）]*$/.test(folded.slice(Math.max(0, start - 20), start)) || /^\D*[(（]/.test(folded.slice(end, end + 20));

/** Part of a name that was kept as it is: "The Sunday Times". */
function isKeptName({ start, end, form, text }: Quantity, side: NumberSide, other: NumberSide): boolean {
  if (form !== 'words' || !/^\p{Lu}/u.test(text)) return false;
  const withNeighbours = [side.text.slice(Math.max(0, start - 3), end), side.text.slice(start, end + 3)];
  return withNeighbours.some((name) => name.length === text.length + 3 && other.text.includes(name));
}

/** Sets aside the quantities that the other side has no need to write as numbers. */
export function exemption(side: NumberSide, other: NumberSide): void {
  let periods: number[] | undefined;
  let hasDual: boolean | undefined;
  const isImplied = (quantity: Quantity): boolean => {
    if (quantity.value === 2) {
      hasDual ??= numberLanguage(other.language).dual?.test(other.folded) ?? false;
      if (hasDual) return true;
    }
    // "A week" for 七天.
    const unit = unitOf(quantity, side.folded);
    if (unit?.dimension !== 'time') return false;
    const isCounted = (them: Quantity): boolean =>
      other.unpaired.has(them) && !them.weak && unitOf(them, other.folded) === unit;
    if (other.quantities.some(isCounted)) return false;
    periods ??= periodsIn(other.folded, other.language).map(({ factor }) => factor);
    const counts = other.quantities.some(({ value }) => value === 0.5) ? [1, 0.5, 1.5] : [1];
    return periods.some((days) => counts.some((count) => isNear(count * days, inBaseUnit(quantity.value, unit))));
  };
  side.quantities.forEach((quantity, index) => {
    if (!side.unpaired.has(quantity)) return;
    // Said twice here, or in two units, and once there.
    const isRepeat = (candidate: Quantity): boolean =>
      isSame(quantity, candidate) ||
      (quantity.kind === 'number' &&
        isGlossed(quantity, side.folded) &&
        isConverted({ quantity, folded: side.folded }, { quantity: candidate, folded: other.folded }));
    quantity.implied ||= !quantity.weak && isImplied(quantity);
    const isExempt =
      quantity.weak ||
      nearby(side, index, other).some(isRepeat) ||
      quantity.implied ||
      mayBeUnread(quantity, other) ||
      isKeptName(quantity, side, other);
    if (isExempt) side.unpaired.delete(quantity);
  });
}
