// Whether a match affirms and denies what the source and the translation do.
import { isAligned, isFirmlyAligned } from '../../alignment/words/support.js';
import { findPhrases } from '../../language/analysis/phrases.js';
import { contentWords, tokensWhere } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { compareNegation, type LinkedText, linkedTexts } from '../../steps/negation/compare.js';
import { clauseOfEach, indicesOf } from '../../steps/negation/linked-text.js';
import type { Differences } from './differences.js';
import { type Hypothesis, type MatchAlignment, ownWords, placeInMt, rivalSupport } from './match-alignment.js';

const linked = ({ analysis, counterpart, similarity }: Hypothesis): LinkedText => ({
  analysis,
  partnerOf: counterpart,
  support: similarity,
});

const listed = ({ tokens, analysis: { language } }: Hypothesis, list: 'words' | 'implied'): Range[] =>
  findPhrases(tokens, language.profile.negation[list], language.profile);

/** "Not unnecessary", where the translation has "no need". */
function isDoubled({ match }: MatchAlignment): boolean {
  const own = ownWords(match);
  return listed(match, 'implied').some(({ from }) => match.tokens[from - 1]?.negation && own.includes(from));
}

/** Whether each negation of the match has the place of one in the translation. */
function negatesSameWords(alignment: MatchAlignment): boolean {
  const { mt, match } = alignment;
  const placesIn = ({ analysis, tokens }: Hypothesis): { before?: number; after: number[] }[] => {
    const words = contentWords(analysis).filter((at) => !tokens[at].negation);
    return tokensWhere(analysis, ({ negation }) => negation).map((at) => ({
      before: words.findLast((word) => word < at),
      after: words
        .filter((word) => word > at && clauseOfEach(analysis)[word] === clauseOfEach(analysis)[at])
        .slice(0, 2),
    }));
  };
  const theirs = placesIn(mt);
  return placesIn(match).every(({ before, after: [word] }) => {
    const [inMt, beforeInMt] = [word, before].map((at) => (at === undefined ? -1 : placeInMt(alignment, at)));
    // A word that the translation has elsewhere is not negated there. One that it lacks is placed by the word before.
    return theirs.some((place) =>
      inMt >= 0
        ? place.after.includes(inMt) || (place.after.length === 0 && place.before === inMt)
        : beforeInMt === (place.before ?? -1) || (word === undefined && place.after.includes(beforeInMt)),
    );
  });
}

/** Whether a word of one text is what is left of the other's without its negative part: 不足 and 足, "unsafe" and "safe". */
function stripsAffix(whole: Hypothesis, gone: readonly number[], bare: Hypothesis, come: readonly number[]): boolean {
  const [negative, stillNegative] = [whole, bare].map((text) => indicesOf(listed(text, 'implied')));
  const plain = come
    .filter((at) => !stillNegative.includes(at) && !bare.tokens[at].negation && !bare.tokens[at - 1]?.negation)
    .map((at) => bare.tokens[at])
    .filter(({ content }) => content || !bare.analysis.language.spaced);
  return gone
    .filter((at) => negative.includes(at) && !whole.tokens[at].negation)
    .map((at) => whole.tokens[at])
    .some(({ norm, stem }) => plain.some((word) => word.stem !== stem && norm.endsWith(word.norm)));
}

/**
 * In unspaced text a negative character joins its neighbours into words that no list has, and leaves the rest looking
 * alike. So such a word may come only for a source word, and go only if its source word is still rendered.
 */
function changesNegativeWord({ mt, match }: MatchAlignment, { added, removed }: Differences): boolean {
  if (match.analysis.language.spaced) return false;
  const among = (text: Hypothesis, differing: readonly number[]): number[] =>
    indicesOf(listed(text, 'implied')).filter((at) => differing.includes(at) && !text.tokens[at].negation);
  return (
    among(match, added).some((at) => !isFirmlyAligned(match.support[at])) ||
    among(mt, removed).some((at) => isAligned(mt.support[at]) && !isAligned(rivalSupport(mt, at, match)))
  );
}

export function keepsPolarity(alignment: MatchAlignment, differences: Differences): boolean {
  const { mt, match } = alignment;
  const { added, removed } = differences;
  const [original, rendering] = match.aligned ? linkedTexts(match.aligned) : [linked(mt), linked(match)];
  // The comparison goes clause by clause, and passes over idioms such as "not only". A proof needs more.
  const counts = [
    (text: Hypothesis): number => listed(text, 'words').length,
    ({ tokens }: Hypothesis): number => tokens.filter(({ negation }) => negation).length,
  ];
  return (
    counts.every((count) => count(mt) === count(match)) &&
    !isDoubled(alignment) &&
    !stripsAffix(mt, removed, match, added) &&
    !stripsAffix(match, added, mt, removed) &&
    !changesNegativeWord(alignment, differences) &&
    negatesSameWords(alignment) &&
    compareNegation(original, rendering).length === 0
  );
}
