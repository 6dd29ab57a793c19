import { isCapitalised } from '../../base/text/normalise.js';
import type { Token } from '../../language/language.js';
import { type Comparison, FAINT, isOdd, positions, rivalSupport, SURE, SYNONYM, type Wording } from './comparison.js';

/** A link this strong is a dictionary's, and stands even where the translation chose another word. */
const BEYOND_DOUBT = 0.7;

/** A weaker link is often chance. */
const PLAUSIBLE = 0.4;
const TITLE = /^(?:mr|mrs|ms|dr|m|mme|herr|frau)$/;

/** Taggers miss names in headlines, so any capital inside a sentence counts, except in German. */
export function isName({ tokens, analysis }: Wording, at: number): boolean {
  const { name, content, kind, text, norm } = tokens[at];
  if (kind !== 'word' || (!content && text.length <= 3) || TITLE.test(norm)) return false;
  // Where the rest has capitals, a name would have one too.
  if (/^\p{Ll}+$/u.test(text) && isCapitalised(analysis.text)) return false;
  return name || (isCapitalised(text) && analysis.language.code !== 'de' && tokens[at - 1]?.kind === 'word');
}

/** Nanjing and Nanning, Austria and Australia. */
const lookAlike = ({ norm: a }: Token, { norm: b }: Token): boolean =>
  Math.abs(a.length - b.length) <= 2 && (a.slice(0, 2) === b.slice(0, 2) || a.slice(-2) === b.slice(-2));

/** "UN" for "United Nations", or the other way round. */
function isAbbreviation(wording: Wording, at: number, other: Wording): boolean {
  const initials = (words: Token[]): string => words.flatMap(({ content, norm }) => (content ? norm[0] : [])).join('');
  const letters = ({ text }: Token): string =>
    /^[A-Z.]{2,}$/.test(text) ? text.replaceAll('.', '').toLowerCase() : '';
  const own = letters(wording.tokens[at]);
  if (own) return own.length > 1 && initials(other.tokens).includes(own);
  return other.tokens.map(letters).some((short) => {
    const near = wording.tokens.slice(Math.max(0, at - short.length), at + short.length + 1);
    return short.length > 1 && short.includes(wording.tokens[at].norm[0]) && initials(near).includes(short);
  });
}

/** Only a name of several syllables, read exactly, is this like a stretch of the source. */
const SPELLED_OUT = 0.95;
const NAME_PIECES = 3;

/** In unspaced text, a name that the tokenizer does not know is cut up, and links to none of its pieces. */
function isSpelledOut({ pair, source, match }: Comparison, at: number): boolean {
  if (!source || source.language.spaced || match.support[at] >= PLAUSIBLE) return false;
  const support = match.aligned?.links.sourceSupport ?? [];
  return source.tokens.some(({ kind }, from) => {
    if (kind !== 'word' || Math.min(support[from], support[from + 1] ?? 1) >= SURE) return false;
    const pieces = source.tokens.slice(from, from + NAME_PIECES).map(({ text }) => text);
    return pair.transliterator.similarity(pieces.join(''), match.tokens[at].text) >= SPELLED_OUT;
  });
}

function isFounded({ original, match, mt }: Comparison, at: number): boolean {
  const [token, support, rival] = [match.tokens[at], match.support[at], rivalSupport(match, at, mt)];
  if (match.echo[at] === 1 || original.tokens.some(({ text }) => text === token.text)) return true;
  // "China" may stand for "Chinese", but not for a name that only starts alike.
  const isRelated = match.echo[at] >= (token.tag === 'PROPN' ? SYNONYM : SURE);
  if (support < PLAUSIBLE) return isAbbreviation(match, at, mt) || isRelated;
  if (support >= rival) return true;
  const links = [match, mt].map(({ aligned }) => aligned?.links);
  const other = mt.tokens[links[1]?.targetOf[links[0]?.sourceOf[at] ?? -1] ?? -1];
  return (support >= BEYOND_DOUBT || isRelated) && !(token.tag === 'PROPN' && other && lookAlike(token, other));
}

/** The names in the match that neither the source nor the translation accounts for. */
export const addedNames = (comparison: Comparison): number[] =>
  positions(
    comparison.match.tokens,
    (_, at) => isName(comparison.match, at) && !isFounded(comparison, at) && !isSpelledOut(comparison, at),
  );

/** The translation's names that the source bears out and the match lacks. Part of a name stands for all of it. */
export function lostNames({ source, mt, match }: Comparison): number[] {
  // A word that the engine left untranslated looks like a name, but only in the translation.
  const isBorneOut = (at: number): boolean => {
    const word = source?.tokens[mt.aligned?.links.sourceOf[at] ?? -1];
    return !source || (mt.support[at] >= BEYOND_DOUBT && (word?.name === true || word?.text !== mt.tokens[at].text));
  };
  const isKept = (at: number): boolean =>
    mt.echo[at] >= SURE || rivalSupport(mt, at, match) >= PLAUSIBLE || isAbbreviation(mt, at, match);
  const isPartKept = (at: number, step: number): boolean =>
    mt.tokens[at + step]?.name === true && (isKept(at + step) || isPartKept(at + step, step));
  return positions(
    mt.tokens,
    ({ name, norm }, at) =>
      name && !TITLE.test(norm) && isBorneOut(at) && !isKept(at) && !isPartKept(at, -1) && !isPartKept(at, 1),
  );
}

/** "Angela County" for "Angela Crow": beside the same neighbour, a name stands for a word that the source bears out. */
export function hasNameInPlace(comparison: Comparison): boolean {
  const { mt, match } = comparison;
  const isLost = (at: number): boolean =>
    mt.tokens[at]?.content &&
    mt.support[at] >= BEYOND_DOUBT &&
    Math.max(mt.echo[at], rivalSupport(mt, at, match)) < FAINT;
  const isInPlace = (at: number, step: number): boolean =>
    match.echo[at + step] === 1 && match.tokens[at + step].content && isLost(match.twin[at + step] - step);
  return match.tokens.some(
    (_, at) =>
      isName(match, at) &&
      isOdd(match, mt, at) &&
      (isInPlace(at, -1) || isInPlace(at, 1)) &&
      !isSpelledOut(comparison, at),
  );
}

/** Whether the translation has a name that fits the source better than anything in the match: 杭州, beside 广州. */
export const hasBetterName = ({ mt, match }: Comparison): boolean =>
  mt.tokens.some(
    ({ name }, at) => name && mt.echo[at] < 1 && mt.support[at] >= SURE && rivalSupport(mt, at, match) < mt.support[at],
  );
