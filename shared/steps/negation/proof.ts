// A negation is put back only if its verb is translated literally, and nothing else could carry it.
import { isAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { findPhrases, limitsOf } from '../../language/analysis/phrases.js';
import { contentWords, sentenceAt, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis } from '../../language/language.js';
import { findQuantities } from '../../language/numbers/index.js';
import { impliedIn, type NegationDifference } from './compare.js';
import { changesWord, clauseOfEach, indicesOf, isLiteral, type LinkedText } from './linked-text.js';

/** A dictionary lists "shallow" under "peu profond", so the negated word must have a usual translation. */
const USUAL = 0.7;

/** A sentence's one negation, in a main clause: after "fear that" or "before", a negation may mean nothing. */
function isPlainNegation(analysis: Analysis, negation: number): boolean {
  const { from, to } = sentenceAt(analysis, negation);
  const [before, after] = [tokensOf(analysis, { from, to: negation }), tokensOf(analysis, { from: negation + 1, to })];
  return (
    // "Never" and "nobody" say more than "not".
    ['ADV', 'PART'].includes(analysis.tokens[negation].tag) &&
    !limitsOf(analysis).some((limit) => limit.from === negation) &&
    ![...before, ...after].some((token) => token.negation) &&
    !before.some(({ tag }) => tag === 'SCONJ') &&
    // "Do not crush or chew" would need a second negation.
    !after.some(({ tag }) => tag === 'CCONJ')
  );
}

/** The negation may be in any word that it governs: "not all" is "some", and "not abroad" is "at home". */
function isClauseLiteral(source: LinkedText, negation: number): boolean {
  const { analysis } = source;
  const limits = indicesOf(limitsOf(analysis));
  return indicesOf([clauseOfEach(analysis)[negation]]).every(
    (at) => at === negation || !(analysis.tokens[at].content || limits.includes(at)) || isLiteral(source, at),
  );
}

/** Whether some word of the translation's sentence might stand for the negation. */
function hasCarrier(source: LinkedText, target: LinkedText, verb: number): boolean {
  const { analysis } = target;
  const { tokens, language } = analysis;
  const sentence = sentenceAt(analysis, verb);
  const clause = clauseOfEach(analysis)[verb];
  const polite = indicesOf(findPhrases(tokens, language.profile.politeWords, language.profile));
  // A verb may need an object in one language that it has no need of in the other: 拔下插头, "unplug".
  const isObject = (at: number): boolean =>
    verb < at &&
    at < clause.to &&
    isAligned(target.support[at - 1]) &&
    ['NOUN', 'NUM'].includes(tokens[at].tag) &&
    findQuantities(tokens[at].text, language.tag).length === 0;
  const isNegative = (at: number): boolean =>
    tokens[at].negation ||
    (impliedIn(analysis).has(at) &&
      !impliedIn(source.analysis).has(target.partnerOf[at]) &&
      (tokens[at].content || !isLiteral(target, at)));
  return (
    indicesOf([sentence]).some(isNegative) ||
    contentWords(analysis, sentence).some(
      (at) => !isAligned(target.support[at]) && !polite.includes(at) && !isObject(at),
    )
  );
}

export function provesLoss(
  source: LinkedText,
  target: LinkedText,
  { negation, word, partner, outcome }: NegationDifference,
): boolean {
  return (
    outcome === 'reversed' &&
    source.support[word] >= USUAL &&
    !isWeaklyAligned(source.support[negation]) &&
    isPlainNegation(source.analysis, negation) &&
    isClauseLiteral(source, negation) &&
    // "I would not have thought so" is "Who would have thought so".
    !changesWord('PRON', source, negation, target, partner) &&
    !changesWord('ADP', source, negation, target, partner) &&
    !hasCarrier(source, target, partner)
  );
}
