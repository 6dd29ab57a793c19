// The mistakes that turn one number into another. A conversion or a localisation is none of them.
import { significantDigits } from './equivalence.js';
import type { Quantity } from './quantity.js';

/**
 * `scale`: the right digits under the wrong scale word. `point`: a decimal point or zeros out of place. `swap`: two
 * digits that changed places. `digit`: one digit misread.
 */
export type Slip = 'scale' | 'point' | 'swap' | 'digit';

const decimalsOf = (value: number): number => Math.min(12, String(value).split('.')[1]?.length ?? 0);

/** The digits of two quantities, with their points in the same place. */
function digitsOf(a: Quantity, b: Quantity): string[] {
  // A long code does not fit a number exactly.
  if (/^\d+$/.test(a.text + b.text)) return [a.text, b.text];
  const decimals = Math.max(decimalsOf(a.value), decimalsOf(b.value));
  return [a, b].map(({ value }) => value.toFixed(decimals).replace('.', ''));
}

export function slipBetween(a: Quantity, b: Quantity): Slip | undefined {
  if (a.value !== b.value && significantDigits(a.value) === significantDigits(b.value))
    return Math.max(a.scale, b.scale) >= 1000 ? 'scale' : 'point';
  const [x, y] = digitsOf(a, b);
  if (x.length !== y.length || x.length < 2) return undefined;
  const places = [...x].flatMap((digit, at) => (digit === y[at] ? [] : at));
  if (places.length === 1) return 'digit';
  const [first, second] = places;
  return places.length === 2 && second === first + 1 && x[first] === y[second] && x[second] === y[first]
    ? 'swap'
    : undefined;
}
