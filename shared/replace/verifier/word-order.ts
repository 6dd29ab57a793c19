// Who does what to whom: the same words in each other's places.
import type { Token } from '../../language/language.js';
import { type Differences, isLight, isSeparator } from './differences.js';
import { type MatchAlignment, placeInMt, positions } from './match-alignment.js';

const NOMINAL = new Set(['NOUN', 'PROPN', 'NUM', 'PRON']);
/** What gives the words round it their roles. */
const GOVERNING = new Set(['VERB', 'AUX', 'ADP', 'SCONJ']);
/** Words that cross from further off have moved with their phrases. */
const FREE_REACH = 4;

const classOf = ({ tag, name, kind }: Token): string => (name || kind === 'markup' || NOMINAL.has(tag) ? 'NOUN' : tag);

/**
 * Whether two nouns, or two other words of one class, have changed sides of a word that stays between them: "the dog
 * bit the man", "from Paris to Rome". A phrase that only moves, or a pair round "and", changes no role. A match that
 * `isFree` in its wording reorders much, so there only near neighbours of a verb or preposition count.
 */
export function swapsWords(alignment: MatchAlignment, { kept }: Differences, isFree: boolean): boolean {
  const { mt, match } = alignment;
  const { analysis, tokens } = match;
  const inMt = tokens.map(({ content }, at) => (kept[at] >= 0 || !content ? kept[at] : placeInMt(alignment, at)));
  const shared = positions(tokens, (token, at) => inMt[at] >= 0 && !isSeparator(token) && token.tag !== 'CCONJ');
  const movers = shared.filter((at) => tokens[at].content || classOf(tokens[at]) === 'NOUN');
  const pivots = isFree
    ? shared.filter(
        (at) => [tokens[at], mt.tokens[inMt[at]]].some(({ tag }) => GOVERNING.has(tag)) && !isLight(analysis, at),
      )
    : shared;
  const reach = isFree ? FREE_REACH : Infinity;
  return pivots.some((pivot) => {
    const crossing = (side: number): number[] =>
      movers
        .filter((at) => Math.sign(at - pivot) === side && Math.sign(inMt[at] - inMt[pivot]) === -side)
        .filter((at) => Math.max(Math.abs(at - pivot), Math.abs(inMt[at] - inMt[pivot])) <= reach);
    const after = crossing(1);
    // A tagger may read a word in another place as of another class.
    const takesPlace = (a: number, b: number): boolean => inMt[a] - inMt[pivot] === b - pivot;
    const areSwapped = (a: number, b: number): boolean =>
      classOf(tokens[a]) === classOf(tokens[b]) || (takesPlace(a, b) && takesPlace(b, a));
    return crossing(-1).some((a) => after.some((b) => areSwapped(a, b)));
  });
}
