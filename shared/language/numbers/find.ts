import { findAtoms } from './atoms.js';
import { numberLanguage } from './by-language.js';
import { compose } from './compose.js';
import { fold } from './fold.js';
import { readNeighbours } from './neighbours.js';
import type { Join, Rule } from './number-language.js';
import type { Quantity } from './quantity.js';
import { findMinus } from './signs.js';

/** How many characters on each side of a quantity a rule can see. */
const CONTEXT = 24;

function joinTwo(first: Quantity, second: Quantity, gap: string, joins: readonly Join[]): Quantity | undefined {
  for (const join of joins) {
    const change = join.gap.test(gap) && join.read(first, second);
    if (!change) continue;
    const numeral = { start: first.start, end: second.end };
    return { ...first, readings: [], scale: 1, end: second.end, numeral, ...change };
  }
  return undefined;
}

function applyJoins(quantities: Quantity[], folded: string, joins: readonly Join[]): Quantity[] {
  const join = (first: Quantity, second: Quantity): Quantity | undefined =>
    second.start - first.end <= CONTEXT
      ? joinTwo(first, second, folded.slice(first.end, second.start), joins)
      : undefined;
  const joined: Quantity[] = [];
  for (const quantity of quantities) {
    const last = joined.at(-1);
    const both = last && join(last, quantity);
    // Pieces of one compound word may make no number together.
    if (!both && (!last || quantity.start >= last.end)) joined.push(quantity);
    if (!both) continue;
    // "4 1/2" is whole only once its fraction is.
    const three = both.kind === 'fraction' && joined.length > 1 && join(joined[joined.length - 2], both);
    joined.splice(three ? -2 : -1, 2, three || both);
  }
  return joined;
}

/** `floor` and `ceiling` are the neighbours' edges, which the quantity never grows past. */
function applyRules(quantity: Quantity, folded: string, rules: readonly Rule[], floor: number, ceiling: number): void {
  const textBefore = (): string => folded.slice(Math.max(0, quantity.start - CONTEXT), quantity.start);
  let before = textBefore();
  let after = folded.slice(quantity.end, quantity.end + CONTEXT);
  for (const rule of rules) {
    const trailing = rule.after ? rule.after.exec(after)?.[0] : '';
    if (trailing === undefined) continue;
    const leading = rule.before ? rule.before.exec(before)?.[0] : '';
    if (leading === undefined) continue;
    const change = rule.read(quantity, leading + trailing);
    if (!change) continue;
    Object.assign(quantity, change);
    if (!rule.covers) continue;
    quantity.start = Math.max(floor, quantity.start - leading.length);
    quantity.end = Math.min(ceiling, quantity.end + trailing.length);
    before = textBefore();
    after = folded.slice(quantity.end, quantity.end + CONTEXT);
  }
}

/** `findQuantities` for a caller that needs the folded text as well. */
export function findInFolded(text: string, folded: string, tag: string): Quantity[] {
  const language = numberLanguage(tag);
  const composed = compose(findAtoms(folded, language), folded, language, tag);
  const quantities = applyJoins(composed, folded, language.joins);
  quantities.forEach((quantity, index) => {
    quantity.text = text.slice(quantity.start, quantity.end);
    const floor = index > 0 ? quantities[index - 1].end : 0;
    applyRules(quantity, folded, language.rules, floor, quantities[index + 1]?.start ?? text.length);
    quantity.text = text.slice(quantity.start, quantity.end);
    quantity.minus = findMinus(quantity, folded);
  });
  readNeighbours(quantities, folded);
  return quantities.filter((quantity) => Number.isFinite(quantity.value));
}

/** The numbers of a text by value, in order and not overlapping. Markup and URLs are skipped. */
export const findQuantities = (text: string, tag: string): Quantity[] => findInFolded(text, fold(text), tag);
