// The same figure with another meaning: "5 mg" as "5 g", -5 as 5, or 5% as 5.
import { profileOf } from '../languages/index.js';
import { codeOf } from './by-language.js';
import { isNear, type Mention } from './equivalence.js';
import type { Quantity } from './quantity.js';
import { mayBeNegative } from './signs.js';
import { type MeasureUnit, UNITS } from './unit-table.js';
import { unitOf } from './units.js';

export type Mismatch = 'unit' | 'sign' | 'percent';

/** The names of these double as parts of dates and prices, or are used loosely. */
const LOOSE = new Set(['time', 'money', 'share']);
/** How far off another figure's per cent sign may stand and still serve: "from 10 to 20%". */
const PERCENT_REACH = 30;

const losesSign = (signed: Mention, { quantity, folded }: Mention): boolean =>
  signed.quantity.minus !== undefined && quantity.minus === undefined && !mayBeNegative(quantity, folded);

const losesPercent = (
  { quantity: share }: Mention,
  { quantity, folded }: Mention,
  others: readonly Quantity[],
): boolean =>
  share.kind === 'percent' &&
  quantity.kind === 'number' &&
  quantity.form === 'digits' &&
  share.value === quantity.value &&
  unitOf(quantity, folded)?.dimension !== 'share' &&
  !/[%٪]/.test(folded.slice(Math.max(0, quantity.start - 2), quantity.end + 4)) &&
  !others.some(({ kind, start }) => kind === 'percent' && Math.abs(start - quantity.start) <= PERCENT_REACH);

/** "Millas náuticas" is read as miles, in a language whose name for the longer unit is unknown. */
const mayBeQualified = (unit: MeasureUnit, read: MeasureUnit, { quantity }: Mention): boolean =>
  unit === UNITS['nautical-mile'] &&
  read === UNITS.mile &&
  !profileOf(codeOf(quantity.language)).measures?.units?.['nautical-mile'];

function changesUnit(a: Mention, b: Mention): boolean {
  if (a.quantity.value !== b.quantity.value || a.quantity.weak || b.quantity.weak) return false;
  const from = unitOf(a.quantity, a.folded);
  const to = from && !LOOSE.has(from.dimension) ? unitOf(b.quantity, b.folded) : undefined;
  if (!from || from.dimension !== to?.dimension || isNear(from.factor, to.factor)) return false;
  if (mayBeQualified(from, to, b) || mayBeQualified(to, from, a)) return false;
  return from.dimension !== 'temperature' || !(from.ambiguous || to.ambiguous);
}

/** `others` are all the target's quantities. */
export function mismatchOf(source: Mention, target: Mention, others: readonly Quantity[]): Mismatch | undefined {
  if (changesUnit(source, target)) return 'unit';
  if (losesSign(source, target) || losesSign(target, source)) return 'sign';
  return losesPercent(source, target, others) ? 'percent' : undefined;
}
