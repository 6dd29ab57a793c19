// Pairs the negations of two texts clause by clause, and says of each that is left whether something could carry it.

import { isAligned, isFirmlyAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { findPhrases, limitsOf } from '../../language/analysis/phrases.js';
import { contentWords, sentenceAt, tokensWhere } from '../../language/analysis/ranges.js';
import { wordSet } from '../../language/analysis/word-lists.js';
import type { Analysis, Range } from '../../language/language.js';
import type { LanguageProfile } from '../../language/profile.js';
import { changesWord, clauseOfEach, counterparts, indicesOf, isLiteral, type LinkedText } from './linked-text.js';

export { type LinkedText, linkedTexts } from './linked-text.js';

/** A negation that the other text's matching clause lacks. */
export interface NegationDifference {
  /** The text that has it. */
  side: 'source' | 'target';
  negation: number;
  /** The word that it governs, and that word's counterpart or -1. */
  word: number;
  partner: number;
  /**
   * `reversed`: the word is translated literally, and nothing near it could carry the negation. `unclear`: the same,
   * but its counterpart may be an antonym. `moved`: another clause of the sentence has it. `affixed`: a word that
   * only has the shape of a negative one may carry it. `carried`: some other word may, or it may mean nothing.
   */
  outcome: 'reversed' | 'unclear' | 'moved' | 'affixed' | 'carried';
  /** The content words that it may govern, the likeliest first. */
  scope: number[];
}

/** A clause's negation. Several words may make it up: "never … nor", "nikdy nic". */
interface Negation {
  words: number[];
  clause: Range;
  /** The content words that it may govern, the likeliest first. */
  scope: number[];
}

/** How many content words a negation's scope takes in. */
const SCOPE = 3;
/**
 * How far from a governed word's counterpart, in content words, an uncovered one may carry the negation. Translators add a
 * negation more often than they drop one.
 */
const CARRIER_REACH = { source: 1, target: 4 };
/** A link this strong is a word's usual translation. */
const SURE = 0.8;
/** In letters: a negative prefix, and as much of a root as two words must share. */
const AFFIX_LENGTHS = [2, 3];
const ROOT = 5;

function scopeOf(analysis: Analysis, negation: number, clause: Range): number[] {
  const { tokens, language } = analysis;
  const words = contentWords(analysis, clause).filter((at) => !tokens[at].negation);
  const after = words.filter((at) => at > negation);
  const before = words.filter((at) => at < negation).reverse();
  // A verb that an affix negates is its own scope.
  const own =
    tokens[negation].content &&
    !['ADV', 'PART', 'PRON', 'DET'].includes(tokens[negation].tag) &&
    findPhrases([tokens[negation]], language.profile.negation.affixed, language.profile).length > 0
      ? [negation]
      : [];
  const followsVerb =
    language.profile.negation.follows && (tokens[before[0]]?.tag === 'VERB' || tokens[negation].tag === 'X');
  const nearest = followsVerb ? [...before.slice(0, 1), ...after, ...before.slice(1)] : [...after, ...before];
  return [...own, ...nearest].slice(0, SCOPE);
}

function negationsOf(analysis: Analysis): Negation[] {
  const found = new Map<Range, Negation>();
  for (const at of tokensWhere(analysis, ({ negation }) => negation)) {
    const clause = clauseOfEach(analysis)[at];
    const known = found.get(clause);
    if (known) known.words.push(at);
    else found.set(clause, { words: [at], clause, scope: scopeOf(analysis, at, clause) });
  }
  return [...found.values()];
}

export const impliedIn = memoiseWeakly(
  ({ tokens, language: { profile } }: Analysis) =>
    new Set(indicesOf(findPhrases(tokens, profile.negation.implied, profile))),
);

/** Those that are listed as they stand, and not by an affix. */
const impliedWords = memoiseWeakly(({ negation }: LanguageProfile) => wordSet(negation.implied));

const isWithin = (at: number, { from, to }: Range): boolean => from <= at && at < to;

/** "Not until Monday" is "only on Monday", and "not more than" is "at most". */
function isTurnedLimit(negated: LinkedText, sentence: Range, plain: LinkedText, region: readonly number[]): boolean {
  const own = limitsOf(negated.analysis).flatMap(({ from, limit }) => (isWithin(from, sentence) ? limit : []));
  return limitsOf(plain.analysis).some(({ from, limit }) => {
    if (!region.includes(from) || own.includes(limit)) return false;
    return limit === 'only' || limit === 'except' || (limit.startsWith('at') && !isWeaklyAligned(plain.support[from]));
  });
}

export function isInQuestion(analysis: Analysis, at: number): boolean {
  const { to } = sentenceAt(analysis, at);
  // Quotation marks may follow the question mark.
  return analysis.tokens.slice(Math.max(at, to - 3), to).some(({ norm }) => norm.includes('?'));
}

/** In an idiom or a question, after "before" or "unless", or doubled, a negation may mean nothing. */
function mayBeEmpty(analysis: Analysis, { words, clause }: Negation): boolean {
  const { tokens, language } = analysis;
  const [first, second] = words;
  const between = tokens.slice(first, second + 1);
  const isDoubled =
    words.length > 1 &&
    (!language.profile.negation.concord || tokens[second].tag === 'ADP') &&
    between.length <= SCOPE + 2 &&
    !between.some(({ tag }) => tag === 'CCONJ');
  const isExpletive = limitsOf(analysis).some(
    ({ from, limit }) =>
      from === clause.from &&
      from < first &&
      tokens[from].tag === 'SCONJ' &&
      (limit === 'before' || limit === 'except'),
  );
  // "Non-ferrous", or a name that only looks negative.
  const isPartOfWord = words.every(
    (at) => tokens[at].name || (tokens[at + 1]?.norm === '-' && tokens[at + 1].start === tokens[at].end),
  );
  const idioms = indicesOf(findPhrases(tokens, language.profile.negation.idioms, language.profile));
  if (words.every((at) => idioms.includes(at))) return true;
  return isPartOfWord || isDoubled || isExpletive || isInQuestion(analysis, first);
}

/** Whether a word may do the negation's work, as "impossible" does. "Failed" does not, where it translates "échoué". */
function carries(negated: LinkedText, { words, scope }: Negation, plain: LinkedText, at: number): boolean {
  const partner = isWeaklyAligned(plain.support[at]) ? plain.partnerOf[at] : -1;
  const { tokens, language } = plain.analysis;
  const { content, norm, tag } = tokens[at];
  const isImplied = impliedIn(plain.analysis).has(at);
  if (words.includes(partner) && !scope.includes(partner) && (content || isImplied)) return true;
  if (!isImplied) return false;
  const isWord = impliedWords(language.profile).has(norm);
  const theirs = negated.analysis.tokens[partner];
  // "Impossible" is linked to the "can" of "cannot".
  if (!theirs?.content) return isWord || (content && (!theirs || theirs.tag === 'AUX'));
  if (!scope.includes(partner) || impliedIn(negated.analysis).has(partner)) return false;
  // "Included" only looks negative, but a lexicon also links "uncertain" to the word for "certain".
  const mayOnlyLookSo = isWord || (language.spaced && tag !== 'ADJ');
  return !(mayOnlyLookSo && isLiteral(plain, at) && plain.support[at] >= SURE);
}

/** In "do not crush or chew", the second verb has no subject of its own, and shares the first one's negation. */
function sharesNegation(analysis: Analysis, verb: number): boolean {
  const clause = clauseOfEach(analysis)[verb];
  const earlier = analysis.tokens.slice(sentenceAt(analysis, verb).from, clause.from);
  const hasSubject = indicesOf([clause]).some((at) => {
    const { tag } = analysis.tokens[at];
    return tag === 'AUX' || (at <= verb + 1 && tag === 'PRON') || (at < verb && (tag === 'NOUN' || tag === 'PROPN'));
  });
  return !hasSubject && earlier.some(({ negation }) => negation);
}

/** "I don't think he will" is "I think he won't", but a negation does not move across "and" or "but". */
function areCoordinated(text: LinkedText, own: Negation, other: LinkedText, theirs: Negation): boolean {
  const partner = other.partnerOf[theirs.scope[0]] ?? -1;
  const between = text.analysis.tokens.slice(Math.min(partner, own.words[0]), Math.max(partner, own.words[0]));
  const across = text.partnerOf[own.scope[0]] ?? -1;
  const theirBetween = other.analysis.tokens.slice(
    Math.min(across, theirs.words[0]),
    Math.max(across, theirs.words[0]),
  );
  return partner >= 0 && across >= 0 && [...between, ...theirBetween].some(({ tag }) => tag === 'CCONJ');
}

/** In "ne désinstallez pas" and "uninstall", the prefix is on both sides, and so does not stand for the negation. */
function affixedCognates(
  negated: LinkedText,
  plain: LinkedText,
  negation: Negation,
): Pick<NegationDifference, 'word' | 'partner'> | undefined {
  const isUnknown = (text: LinkedText, at: number): boolean =>
    impliedIn(text.analysis).has(at) && !isWeaklyAligned(text.support[at]);
  const word = negation.scope.find((at) => isUnknown(negated, at));
  if (word === undefined || mayBeEmpty(negated.analysis, negation)) return undefined;
  const { norm } = negated.analysis.tokens[word];
  const sharesRoot = (other: string): boolean =>
    AFFIX_LENGTHS.some((start) => other.length >= start + ROOT && norm.includes(other.slice(start, start + ROOT), 2));
  const partner = [...impliedIn(plain.analysis)].find(
    (at) => isUnknown(plain, at) && sharesRoot(plain.analysis.tokens[at].norm),
  );
  const isNegated = plain.analysis.tokens.some((token) => token.negation);
  return partner === undefined || isNegated ? undefined : { word, partner };
}

function outcomeOf(
  negated: LinkedText,
  plain: LinkedText,
  negation: Negation,
  side: NegationDifference['side'],
): NegationDifference['outcome'] {
  const [own, other] = [negated.analysis, plain.analysis];
  const { clause, scope } = negation;
  const clauseOf = (at: number): Range => clauseOfEach(other)[at];
  const region = indicesOf(counterparts(negated, scope.length > 0 ? scope : indicesOf([clause]), clauseOf));
  if (mayBeEmpty(own, negation) || isTurnedLimit(negated, sentenceAt(own, clause.from), plain, region))
    return 'carried';
  const carriers = region.filter((at) => carries(negated, negation, plain, at));
  const isListed = (at: number): boolean => impliedWords(other.language.profile).has(other.tokens[at].norm);
  if (carriers.length > 0) return carriers.some(isListed) ? 'carried' : 'affixed';
  const [word] = scope;
  const content = region.filter((at) => other.tokens[at].content);
  const centre = content.indexOf(negated.partnerOf[word]);
  const isUncovered = (at: number): boolean =>
    !isWeaklyAligned(plain.support[at]) || !(own.tokens[plain.partnerOf[at]].content || isLiteral(plain, at));
  if (centre < 0 || own.tokens[word].kind !== 'word') return 'unclear';
  if (sharesNegation(other, content[centre])) return 'carried';
  const reach = CARRIER_REACH[side];
  const uncovered = content.slice(Math.max(0, centre - reach), centre + reach + 1).filter(isUncovered);
  // An antonym is mostly an adjective, so a verb may be trusted on a looser link.
  const isVerb =
    side === 'source' && other.tokens[content[centre]].tag === 'VERB' && isFirmlyAligned(negated.support[word]);
  // The negation may belong to an adverb or a preposition that was turned round: "not fast", "not above".
  const isTurned = scope.slice(1).some((at) => ['ADV', 'ADJ'].includes(own.tokens[at].tag) && !isLiteral(negated, at));
  const hasNewPreposition = region.some((at) => other.tokens[at].tag === 'ADP' && !isAligned(plain.support[at]));
  if (isTurned || (hasNewPreposition && changesWord('ADP', negated, word, plain, content[centre]))) return 'unclear';
  // A verb's object seldom carries a negation that was lost.
  const isObject = (at: number): boolean =>
    side === 'source' && at > content[centre] && ['NOUN', 'NUM'].includes(other.tokens[at].tag);
  const isReversed = isLiteral(negated, word) ? uncovered.every(isObject) : isVerb && uncovered.length === 0;
  return isReversed ? 'reversed' : 'unclear';
}

export function compareNegation(source: LinkedText, target: LinkedText): NegationDifference[] {
  const sides = { source, target };
  const found = { source: negationsOf(source.analysis), target: negationsOf(target.analysis) };
  const directions = [
    ['source', 'target'],
    ['target', 'source'],
  ] as const;
  /** Links that join the clauses of two negations. A clause may answer several: "do not eat, drink or smoke". */
  const answers = (text: LinkedText, own: Negation, other: LinkedText, theirs: Negation): boolean =>
    own.words.some(
      (at) =>
        theirs.words.includes(text.partnerOf[at]) &&
        isWeaklyAligned(text.support[at]) &&
        (own.scope.length === 0 || text.analysis.tokens[at + 1]?.kind === 'punctuation'),
    ) ||
    [
      ...own.scope.map((at) => [text, at, theirs.clause] as const),
      ...theirs.scope.map((at) => [other, at, own.clause] as const),
    ].some(([{ support, partnerOf }, at, clause]) => isWeaklyAligned(support[at]) && isWithin(partnerOf[at], clause));
  const sentenceOf = (text: LinkedText, { clause }: Negation): Range => sentenceAt(text.analysis, clause.from);
  /** The other text's negations in the sentences that translate this one's. */
  const nearby = (side: 'source' | 'target', other: 'source' | 'target', negation: Negation): Negation[] => {
    const sentences = counterparts(
      sides[side],
      contentWords(sides[side].analysis, sentenceOf(sides[side], negation)),
      (at) => sentenceAt(sides[other].analysis, at),
    );
    return found[other].filter(
      (theirs) => sentences.length === 0 || sentences.includes(sentenceOf(sides[other], theirs)),
    );
  };
  const unanswered = Object.fromEntries(
    directions.map(([side, other]) => [
      side,
      found[side].filter(
        (own) => !nearby(side, other, own).some((theirs) => answers(sides[side], own, sides[other], theirs)),
      ),
    ]),
  );
  return directions.flatMap(([side, other]) =>
    unanswered[side].map((negation): NegationDifference => {
      const { support, partnerOf } = sides[side];
      const word =
        negation.scope.find((at) => isWeaklyAligned(support[at])) ?? negation.scope.at(0) ?? negation.words[0];
      const isMoved = nearby(side, other, negation).some(
        (theirs) => unanswered[other].includes(theirs) && !areCoordinated(sides[side], negation, sides[other], theirs),
      );
      const cognates = isMoved ? undefined : affixedCognates(sides[side], sides[other], negation);
      if (cognates)
        return { side, negation: negation.words[0], ...cognates, outcome: 'reversed', scope: negation.scope };
      const outcome = isMoved ? 'moved' : outcomeOf(sides[side], sides[other], negation, side);
      return { side, negation: negation.words[0], word, partner: partnerOf[word], outcome, scope: negation.scope };
    }),
  );
}
