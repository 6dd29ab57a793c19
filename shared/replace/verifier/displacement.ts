// Two nouns round a verb that would follow the translation and the source better in each other's places.
import type { Token } from '../../languages/language.js';
import { type Comparison, FAINT, positions, SURE } from './comparison.js';

/** The most tokens from one noun to the other. */
const REACH = 6;
/** A longer jump counts as this one: a moved phrase is no worse for moving far. */
const LONGEST_JUMP = 8;
/** The tokens of jumping that an exchange must save. Set on the fit halves. */
const LEAST_SAVED = 4;
const VERB_GROUP = new Set(['VERB', 'AUX', 'ADV', 'DET', 'ADJ']);

export const isNoun = ({ name, tag }: Token): boolean => name || tag === 'NOUN' || tag === 'PROPN' || tag === 'NUM';

/** How far one jumps about in another text to follow these places in it. -1 is no place. */
export const jumps = (places: readonly number[]): number =>
  places
    .filter((place) => place >= 0)
    .reduce((sum, place, at, all) => sum + Math.min(LONGEST_JUMP, Math.abs(place - (all[at - 1] ?? -1) - 1)), 0);

/** Unlike `rolesDiffer`, it needs only one of the two nouns to be linked, and no common verb. */
export function nounsDisplaced({ mt, match }: Comparison): boolean {
  const { tokens, twin, echo, support, reading } = match;
  const orders = [
    tokens.map(({ content }, at) => (content && echo[at] >= SURE ? twin[at] : -1)),
    tokens.map(({ content }, at) => (reading && content && support[at] >= FAINT ? reading.links.sourceOf[at] : -1)),
  ];
  /** How many of the translation's neighbours a word would have in a place. */
  const fit = (word: number, place: number): number =>
    echo[word] < SURE
      ? 0
      : [-1, 1].filter((step) => tokens[place + step]?.stem === mt.tokens[twin[word] + step]?.stem).length;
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
  const nouns = positions(tokens, isNoun);
  return nouns.some((a) => nouns.some((b) => a < b && b - a <= REACH && areExchanged(a, b)));
}
