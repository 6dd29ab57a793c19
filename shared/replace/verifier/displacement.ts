// Two nouns round a verb that would follow the translation and the source better in each other's places.
import type { Comparison } from './comparison.js';
import { counterpartsOf, jumps, neighbourFit, nounPairs } from './noun-order.js';

/** The tokens of jumping that an exchange must save. Set on the fit halves. */
const LEAST_SAVED = 4;
const VERB_GROUP = new Set(['VERB', 'AUX', 'ADV', 'DET', 'ADJ']);

/** Unlike `rolesDiffer`, it needs only one of the two nouns to be linked, and no common verb. */
export function nounsDisplaced({ mt, match }: Comparison): boolean {
  const { tokens } = match;
  const orders = Object.values(counterpartsOf(match));
  const fit = neighbourFit({ mt, match });
  const areExchanged = (a: number, b: number): boolean => {
    const between = tokens.slice(a + 1, b).map(({ tag }) => tag);
    const verbs = between.filter((tag) => tag === 'VERB').length;
    if (verbs === 0 || tokens[a].stem === tokens[b].stem) return false;
    if (between.includes('PUNCT') || between.includes('CCONJ')) return false;
    if (orders.some((places) => places[a] >= 0 && places[a] <= places[b])) return false;
    const isOneVerb = verbs === 1 && between.every((tag) => VERB_GROUP.has(tag));
    if (fit(a, b) + fit(b, a) - fit(a, a) - fit(b, b) < (isOneVerb ? 0 : 1)) return false;
    const saved = orders.map((places) => jumps(places) - jumps(places.with(a, places[b]).with(b, places[a])));
    return saved[0] + saved[1] >= LEAST_SAVED;
  };
  return nounPairs(match).some(([a, b]) => areExchanged(a, b));
}
