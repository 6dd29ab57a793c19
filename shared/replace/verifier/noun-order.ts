// Where a match's nouns stand, against their order in the translation and the source.
import type { Token } from '../../language/language.js';
import { type Comparison, FAINT, positions, SURE, type Wording } from './comparison.js';

/** The most tokens from one noun to the other. */
const REACH = 6;
/** A longer jump counts as this one: a moved phrase is no worse for moving far. */
const LONGEST_JUMP = 8;

export const isNoun = ({ name, tag }: Token): boolean => name || tag === 'NOUN' || tag === 'PROPN' || tag === 'NUM';

/** The nouns that are near enough to have changed places, the earlier first. */
export function nounPairs({ tokens }: Wording): [number, number][] {
  const nouns = positions(tokens, isNoun);
  return nouns.flatMap((a) => nouns.filter((b) => a < b && b - a <= REACH).map((b): [number, number] => [a, b]));
}

/** Each token's counterpart in the translation and in the source, or -1. */
export const counterpartsOf = ({
  tokens,
  twin,
  echo,
  support,
  aligned,
}: Wording): Record<'mt' | 'source', number[]> => ({
  mt: tokens.map(({ content }, at) => (content && echo[at] >= SURE ? twin[at] : -1)),
  source: tokens.map(({ content }, at) =>
    aligned && content && support[at] >= FAINT ? aligned.links.sourceOf[at] : -1,
  ),
});

/** How far one jumps about in another text to follow these places in it. -1 is no place. */
export const jumps = (places: readonly number[]): number =>
  places
    .filter((place) => place >= 0)
    .reduce((sum, place, at, all) => sum + Math.min(LONGEST_JUMP, Math.abs(place - (all[at - 1] ?? -1) - 1)), 0);

/** How many of its neighbours in the translation a word of the match would have in a place. */
export const neighbourFit =
  ({ mt, match: { tokens, twin, echo } }: Pick<Comparison, 'mt' | 'match'>) =>
  (word: number, place: number): number =>
    echo[word] < SURE
      ? 0
      : [-1, 1].filter((step) => tokens[place + step]?.stem === mt.tokens[twin[word] + step]?.stem).length;
