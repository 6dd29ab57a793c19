import { isWeaklyAligned } from '../../alignment/words/support.js';
import { limitsOf } from '../../language/analysis/phrases.js';
import { contentWords, sentenceAt, tokensOf } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { impliedIn, type NegationDifference } from './compare.js';
import { isLiteral, type LinkedText } from './linked-text.js';

/** A dictionary lists "shallow" under "peu profond", so the negated word must have a usual translation. */
const USUAL = 0.7;

/** Whether every content word of a sentence has its counterpart, so that none can carry a negation. */
const isWordForWord = (text: LinkedText, sentence: Range): boolean =>
  contentWords(text.analysis, sentence).every((at) => text.analysis.tokens[at].negation || isLiteral(text, at));

/**
 * A negation is put back only in a sentence that is translated word for word but for it. It must be the sentence's
 * only one, and stand in a main clause: after "fear that" or "before", a negation may mean nothing.
 */
export function provesLoss(
  source: LinkedText,
  target: LinkedText,
  { negation, word, partner, outcome }: NegationDifference,
): boolean {
  if (outcome !== 'reversed' || partner < 0 || isWeaklyAligned(source.support[negation])) return false;
  const [from, to] = [sentenceAt(source.analysis, negation), sentenceAt(target.analysis, partner)];
  const [own, theirs] = [tokensOf(source.analysis, from), tokensOf(target.analysis, to)];
  // "Never" and "nobody" are more than a "not".
  const saysMore = ['ADV', 'PART'].includes(own[negation - from.from].tag)
    ? limitsOf(source.analysis).some((limit) => limit.from === negation)
    : true;
  const isAsNegative = (at: number): boolean =>
    impliedIn(source.analysis).has(target.partnerOf[at]) ||
    (!target.analysis.tokens[at].content && isLiteral(target, at));
  return (
    !saysMore &&
    source.support[word] >= USUAL &&
    // "Do not crush or chew" would need a second negation.
    !own.slice(negation - from.from).some(({ tag }) => tag === 'CCONJ') &&
    [...own, ...theirs].filter((token) => token.negation).length === 1 &&
    !own.slice(0, negation - from.from).some(({ tag }) => tag === 'SCONJ') &&
    [...impliedIn(target.analysis)].every((at) => at < to.from || at >= to.to || isAsNegative(at)) &&
    isWordForWord(source, from) &&
    isWordForWord(target, to)
  );
}
