// Words that come, go or change between neighbours that stay.
import { type Comparison, FAINT, positions, rivalSupport, SURE, type Wording } from './comparison.js';

/** The match's content words that neither the source nor the translation accounts for. */
export const addedWords = ({ match }: Comparison, least = FAINT): number[] =>
  positions(match.tokens, ({ content }, at) => content && Math.max(match.echo[at], match.support[at]) < least);

/** The translation's content words that the source bears out and the match lacks. */
export const lostWords = ({ source, mt, match }: Comparison, least = FAINT): number[] =>
  positions(
    mt.tokens,
    ({ content }, at) =>
      content && (!source || mt.support[at] >= SURE) && Math.max(mt.echo[at], rivalSupport(mt, at, match)) < least,
  );

const isSame = (a: Wording, i: number, b: Wording, j: number): boolean => a.tokens[i]?.stem === b.tokens[j]?.stem;

/** For each added word in the place of a lost one, how many of the four neighbours are the same. */
export function substitutions(comparison: Comparison): number[] {
  const { mt, match } = comparison;
  const lost = lostWords(comparison);
  const shared = (own: number, theirs: number, step: number): number =>
    isSame(match, own + step, mt, theirs + step) ? 1 + +isSame(match, own + 2 * step, mt, theirs + 2 * step) : 0;
  return addedWords(comparison)
    .map((own) => Math.max(0, ...lost.map((theirs) => shared(own, theirs, -1) + shared(own, theirs, 1))))
    .filter((neighbours) => neighbours > 0);
}

/** Up to this many content words, one of them is too much of the meaning to take a chance on. */
const SHORT = 8;
/** Up to this many, a chance link or two would explain an unrelated sentence, so only firm ones count. */
const VERY_SHORT = 4;

/** A short sentence with an unexplained word where the source has another, or with many of its words changed. */
export function changesShortSentence(comparison: Comparison): boolean {
  const { mt, match } = comparison;
  const size = Math.min(...[mt, match].map(({ tokens }) => tokens.filter(({ content }) => content).length));
  if (size > SHORT) return false;
  const least = size <= VERY_SHORT ? SURE : FAINT;
  const changed = addedWords(comparison, least).length + lostWords(comparison, least).length;
  if (3 * changed > (size <= VERY_SHORT ? size : 2 * size)) return true;
  return addedWords(comparison).length === 1 && substitutions(comparison).length === 1;
}
