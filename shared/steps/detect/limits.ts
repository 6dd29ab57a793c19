// "Only", "at least", "unless" and "permanently" are short, but a sentence commits to something else without them.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { isWeaklyAligned } from '../../alignment/words/support.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { findPhrases, limitsOf } from '../../language/analysis/phrases.js';
import { contentWords, sentenceAt, spanOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Limit } from '../../language/profile.js';
import { clauseOfEach, counterparts, indicesOf, type LinkedText, linkedTexts } from '../negation/linked-text.js';
import type { Issue } from './issue.js';

type LimitWord = Range & { limit: Limit };

/** Translators leave the other limits implicit too often for their loss to be a sign of anything. */
const CHECKED: readonly Limit[] = ['only', 'atLeast', 'atMost', 'except', 'permanently'];
const OPPOSITES: Partial<Record<Limit, Limit>> = { atLeast: 'atMost', atMost: 'atLeast' };
/** "Only if" and "not unless" say the same, and so do "forever" and "always". */
const SYNONYMS: Partial<Record<Limit, Limit>> = { only: 'except', except: 'only', permanently: 'always' };
/** How many content words on each side show where a limit's translation would stand. */
const NEIGHBOURS = 2;
/** How many tokens away an untranslated word may be, and still account for uncovered ones. */
const UNKNOWN_REACH = 6;
/** A rough chance that the finding is real. */
const LIKELIHOOD = 0.6;

/** As in "up to 160" and "18 or older". */
export const limitsFigure = ({ tokens }: Analysis, { from, to }: Range): boolean =>
  tokens.slice(Math.max(0, from - 2), to + 3).some(({ kind, tag }) => kind === 'number' || tag === 'NUM');

/** The limiting words of a text that seldom mean anything else. */
export const plainLimitsOf = memoiseWeakly((analysis: Analysis): LimitWord[] => {
  const {
    tokens,
    language: { profile },
  } = analysis;
  return limitsOf(analysis).filter(({ from, to, limit }) => {
    if (!CHECKED.includes(limit) || tokens[from - 1]?.norm === '-' || tokens[to]?.norm === '-') return false;
    // "…, only to find that" opens a clause, where "use it only to deliver" limits a purpose.
    const opensClause = tokens[from - 1]?.tag === 'PUNCT';
    if (limit === 'only' && opensClause && tokens[to]?.tag === 'PART' && tokens[to + 1]?.tag === 'VERB') return false;
    // "Up to you", "at least he tried".
    if (OPPOSITES[limit] && !limitsFigure(analysis, { from, to })) return false;
    const plain = profile.limits[limit].trim().split(/\s+/, 2).join(' ');
    // "Not only" limits nothing.
    const isNegated = findPhrases(tokens, profile.negation.words, profile).some((negation) => negation.to === from);
    return !isNegated && findPhrases(tokens, plain, profile).some((phrase) => phrase.from === from);
  });
});

const limitsIn = (analysis: Analysis, ranges: readonly Range[]): LimitWord[] =>
  limitsOf(analysis).filter((word) => ranges.some(({ from, to }) => from <= word.from && word.from < to));
const count = (words: readonly LimitWord[], limit?: Limit): number =>
  words.filter((word) => word.limit === limit).length;
const negationsIn = (analysis: Analysis, ranges: readonly Range[]): number =>
  ranges.flatMap((range) => tokensOf(analysis, range)).filter(({ negation }) => negation).length;
const conjunctionsIn = (analysis: Analysis, ranges: readonly Range[]): number =>
  ranges.flatMap((range) => tokensOf(analysis, range)).filter(({ tag }) => tag === 'CCONJ').length;

/** Whether the words round a limit are all translated, with none uncovered that could stand for it. */
function hasNoRoom(source: LinkedText, target: LinkedText, word: LimitWord): boolean {
  const [own, other] = [source.analysis, target.analysis];
  const words = contentWords(own, clauseOfEach(own)[word.from]);
  const around = [
    ...words.filter((at) => at < word.from).slice(-NEIGHBOURS),
    ...words.filter((at) => at >= word.to).slice(0, NEIGHBOURS),
  ];
  const isLinked = (at: number): boolean => isWeaklyAligned(source.support[at]);
  const isShared = (at: number): boolean =>
    around.some((neighbour) => source.partnerOf[neighbour] === source.partnerOf[at]) ||
    other.tokens[source.partnerOf[at]].kind !== 'word';
  const head = word.to - 1;
  if (
    around.filter(isLinked).length < Math.max(1, around.length - 1) ||
    (isLinked(head) && !isShared(head) && other.tokens[source.partnerOf[head]].content)
  )
    return false;
  const partners = around.filter(isLinked).map((at) => source.partnerOf[at]);
  const [first, last] = [Math.min(...partners) - NEIGHBOURS, Math.max(...partners) + NEIGHBOURS];
  const uncovered = indicesOf(counterparts(source, around, (at) => clauseOfEach(other)[at])).filter(
    (at) => first <= at && at <= last && other.tokens[at].content && !isWeaklyAligned(target.support[at]),
  );
  // An unknown word may be translated by two.
  const unknown = words.filter(
    (at) => !isLinked(at) && (at < word.from || at >= word.to) && Math.abs(at - word.from) <= UNKNOWN_REACH,
  );
  return uncovered.length <= 2 * unknown.length;
}

export function checkLimits(aligned: AlignedSegment): Issue[] {
  const { pair, source, target } = aligned;
  if (!checksWords(pair) || plainLimitsOf(source).length === 0) return [];
  const [from, to] = linkedTexts(aligned);
  return plainLimitsOf(source).flatMap((word): Issue | [] => {
    const { limit } = word;
    const sentence = sentenceAt(source, word.from);
    const sentences = counterparts(from, contentWords(source, sentence), (at) => sentenceAt(target, at));
    const [own, theirs] = [limitsIn(source, [sentence]), limitsIn(target, sentences)];
    if (!pair.target.profile.limits[limit] || sentences.length === 0 || count(theirs, limit) > 0) return [];
    // "Not before", "no more than", "ne … que".
    if (negationsIn(target, sentences) > negationsIn(source, [sentence])) return [];
    const base = { ...spanOf(source, word), severity: 'critical', confidence: LIKELIHOOD } as const;
    const opposite = plainLimitsOf(target).find(
      (other) => theirs.some(({ from }) => from === other.from) && other.limit === OPPOSITES[limit],
    );
    if (opposite && count(own, opposite.limit) === 0)
      return { ...base, kind: 'negation', target: spanOf(target, opposite) };
    if (count(theirs, SYNONYMS[limit]) > count(own, SYNONYMS[limit])) return [];
    if (!hasNoRoom(from, to, word)) return [];
    // The gap tagger knows more ways to say a limit than any list does.
    const tagged = aligned.gapTags?.words[word.to - 1];
    const isLost = !tagged || tagged.unmatched > 0;
    // A limit that joins two clauses, as in "only to find", becomes "and then" or "but".
    const isRejoined = conjunctionsIn(target, sentences) > conjunctionsIn(source, [sentence]);
    return { ...base, kind: 'omission', severity: isLost && !isRejoined ? 'critical' : 'minor' };
  });
}
