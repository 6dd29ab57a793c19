// Without the encoder, a loss is likely where the negated word is translated literally and nothing negative is near.
import { isWeaklyAligned } from '../../alignment/words/support.js';
import { contentWords, sentenceAt, tokensOf } from '../../language/analysis/ranges.js';
import { impliedIn, type NegationDifference } from './compare.js';
import { changesWord, clauseOfEach, counterparts, indicesOf, isLiteral, type LinkedText } from './linked-text.js';

/** Unlike a `reversed` outcome, this allows the uncovered words that any long clause has. */
export function isUnopposed(source: LinkedText, target: LinkedText, { negation, scope }: NegationDifference): boolean {
  const [own, other] = [source.analysis, target.analysis];
  const head = scope.find((at) => own.tokens[at].tag !== 'ADV');
  if (head === undefined || own.tokens[head].kind !== 'word' || !isLiteral(source, head)) return false;
  // An antonym is mostly an adjective or an adverb: "not far from the station", "does not drive fast".
  const mayBeTurned = (at: number): boolean => ['ADJ', 'ADV'].includes(own.tokens[at].tag) && !isLiteral(source, at);
  const sentences = counterparts(source, contentWords(own, sentenceAt(own, negation)), (at) => sentenceAt(other, at));
  const clause = clauseOfEach(other)[source.partnerOf[head]];
  return (
    own.tokens[head].tag !== 'ADJ' &&
    (head === scope[0] || own.tokens[head].tag === 'VERB') &&
    !isWeaklyAligned(source.support[negation]) &&
    !scope.some((at) => mayBeTurned(at) && own.tokens[at + 1]?.tag !== 'NOUN') &&
    !sentences.some((range) => tokensOf(other, range).some((token) => token.negation)) &&
    !indicesOf([clause]).some((at) => impliedIn(other).has(at) && other.tokens[at].content && !isLiteral(target, at)) &&
    !(own.tokens[head - 1]?.tag === 'ADP' && changesWord('ADP', source, head, target, source.partnerOf[head]))
  );
}
