// The words and phrases worth trying to put back.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { isAligned } from '../../alignment/words/support.js';
import { trimmed } from '../../language/analysis/clauses.js';
import { tokensOf, tokensWhere } from '../../language/analysis/ranges.js';
import type { Range, Token } from '../../language/language.js';
import type { CandidateSpan } from './issue.js';
import { omittedRanges } from './omissions.js';

const PER_SENTENCE = 3;
const LONGEST_PHRASE = 4;

/** The phrases round a word that the lexicon knows, and of which the translation has no other part. */
function phrasesAt({ pair, source, links }: AlignedSegment, i: number): Range[] {
  const isFree = (at: number): boolean =>
    source.tokens[at]?.kind === 'word' && (!source.tokens[at].content || !isAligned(links.sourceSupport[at]));
  const phrases: Range[] = [];
  for (let from = i; from > i - LONGEST_PHRASE && isFree(from); from--) {
    for (let to = i + 1; to <= from + LONGEST_PHRASE && isFree(to - 1); to++) {
      const words = tokensOf(source, { from, to });
      if (words.filter(({ content }) => content).length < 2) continue;
      if (pair.lexicon?.translations(words.map(({ stem }) => stem)).length) phrases.push({ from, to });
    }
  }
  return phrases;
}

/** A full name is put back whole or not at all. */
function wordAt({ source: { tokens }, links }: AlignedSegment, i: number): Range {
  const isLostName = (at: number): boolean =>
    tokens[at]?.name && tokens[at].tag === 'PROPN' && !isAligned(links.sourceSupport[at]);
  const range = { from: i, to: i + 1 };
  while (isLostName(i) && isLostName(range.from - 1)) range.from--;
  while (isLostName(i) && isLostName(range.to)) range.to++;
  // "X said," is often dropped as a whole, and the name alone would not repair it.
  const verb = tokens[range.to];
  if (
    isLostName(i) &&
    verb?.tag === 'VERB' &&
    !isAligned(links.sourceSupport[range.to]) &&
    /^[,:]$/.test(tokens[range.to + 1]?.norm)
  )
    range.to++;
  return range;
}

/** Each sentence's likeliest lost words that score at least `floor`, the phrases round them, and whole lost spans. */
export function omissionSpans(aligned: AlignedSegment, scores: Float32Array, floor: number): CandidateSpan[] {
  const { source, links, gapTags } = aligned;
  // A lost word is often linked to its neighbour's translation.
  const isUnlinked = (i: number): boolean =>
    !isAligned(links.sourceSupport[i]) || (gapTags?.words[i]?.deletion ?? 0) > 0;
  const isCandidate = ({ kind, content }: Token, i: number): boolean =>
    kind === 'word' && content && scores[i] >= floor && isUnlinked(i);
  const words = source.sentences.flatMap(({ from, to }) =>
    tokensWhere(source, isCandidate, from, to)
      .sort((a, b) => scores[b] - scores[a])
      .slice(0, PER_SENTENCE),
  );
  if (words.length === 0) return [];
  const ranges = [
    ...words.flatMap((i) => [wordAt(aligned, i), ...phrasesAt(aligned, i)]),
    ...omittedRanges(source, scores, floor).map((range) => trimmed(source, range)),
  ];
  const distinct = new Map(ranges.map(({ from, to }) => [`${from} ${to}`, { from, to }]));
  return Array.from(distinct.values(), (range) => ({ kind: 'omission', range }));
}
