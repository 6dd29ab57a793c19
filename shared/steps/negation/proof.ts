import { limitsOf } from '../../language/analysis/phrases.js';
import { contentWords, sentenceAt, tokensOf } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { NegationDifference } from './compare.js';
import { isLiteral, LINKED, type LinkedText } from './linked-text.js';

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
  if (outcome !== 'reversed' || partner < 0 || source.support[negation] >= LINKED) return false;
  const [from, to] = [sentenceAt(source.analysis, negation), sentenceAt(target.analysis, partner)];
  const [own, theirs] = [tokensOf(source.analysis, from), tokensOf(target.analysis, to)];
  // "Never" and "nobody" are more than a "not".
  const saysMore = ['ADV', 'PART'].includes(own[negation - from.from].tag)
    ? limitsOf(source.analysis).some((limit) => limit.from === negation)
    : true;
  return (
    !saysMore &&
    source.support[word] >= USUAL &&
    // "Do not crush or chew" would need a second negation.
    !own.slice(negation - from.from).some(({ tag }) => tag === 'CCONJ') &&
    [...own, ...theirs].filter((token) => token.negation).length === 1 &&
    !own.slice(0, negation - from.from).some(({ tag }) => tag === 'SCONJ') &&
    isWordForWord(source, from) &&
    isWordForWord(target, to)
  );
}
