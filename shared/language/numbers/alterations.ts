// Finds the wrong number that stands where a right one should.
import { significantDigits } from './equivalence.js';
import { type NumberSide, nearby } from './pairing.js';
import type { Quantity } from './quantity.js';

export interface Alteration {
  source: Quantity;
  target: Quantity;
  /** How many other unmatched quantities, on either side, could take the place of one of the two. */
  rivals: number;
}

/** `scale`: the right digits at the wrong magnitude. `digit`: one digit changed, lost, added or swapped. */
type Relation = 'scale' | 'digit' | 'other';

const digitsOf = ({ value }: Quantity): string => String(value).replace('.', '');

function differByOneSlip(a: string, b: string): boolean {
  let head = 0;
  while (head < a.length && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const x = a.slice(head, a.length - tail);
  const y = b.slice(head, b.length - tail);
  return head + tail > 0 && ((x.length <= 1 && y.length <= 1) || (x.length === 2 && y === x[1] + x[0]));
}

const family = ({ kind }: Quantity): string => (kind === 'ordinal' ? 'number' : kind);

function relate(a: Quantity, b: Quantity): Relation | undefined {
  if (family(a) !== family(b)) return undefined;
  if (a.kind === 'month' || a.kind === 'weekday') return 'other';
  const aDigits = significantDigits(a.value);
  const bDigits = significantDigits(b.value);
  if (aDigits === bDigits && a.value !== b.value && (aDigits.length > 1 || a.scale > 100 || b.scale > 100))
    return 'scale';
  if (differByOneSlip(digitsOf(a), digitsOf(b))) return 'digit';
  return a.scale > 100 && b.scale > 100 && differByOneSlip(aDigits, bDigits) ? 'digit' : 'other';
}

/** Pairs what is left unpaired on the two sides, the most alike first. */
export function findAlterations(source: NumberSide, target: NumberSide): Alteration[] {
  const alterations: Alteration[] = [];
  for (const relation of ['scale', 'digit', 'other'] as const) {
    source.quantities.forEach((a, index) => {
      if (!source.unpaired.has(a)) return;
      const distanceTo = (b: Quantity): number =>
        Math.abs(a.start / source.folded.length - b.start / target.folded.length);
      const candidates = nearby(source, index, target).filter(
        (b) => target.unpaired.has(b) && relate(a, b) === relation,
      );
      const [b] = candidates.sort((x, y) => distanceTo(x) - distanceTo(y));
      // Unlike numbers are paired only when there is no other way to pair them.
      if (!b || (relation === 'other' && candidates.length > 1)) return;
      const claims = nearby(source, index, source).filter(
        (other) => source.unpaired.has(other) && relate(other, b) === relation,
      );
      const rivals = candidates.length + claims.length - 2;
      if (relation === 'other' && rivals > 0) return;
      source.unpaired.delete(a);
      target.unpaired.delete(b);
      alterations.push({ source: a, target: b, rivals });
    });
  }
  return alterations.sort((a, b) => a.source.start - b.source.start);
}
