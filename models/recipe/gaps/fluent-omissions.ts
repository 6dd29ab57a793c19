// Omissions that leave a translation fluent, as a neural engine's do. Most target languages have no tagger, so what can
// go is chosen by the source's tags, and found in the translation through the word alignment.
import type { AlignedSegment } from '../../../shared/alignment/aligned-segment.js';
import { isWeaklyAligned } from '../../../shared/alignment/words/support.js';
import { clausesOf, trimmed } from '../../../shared/language/analysis/clauses.js';
import { contentWords, tokensWhere } from '../../../shared/language/analysis/ranges.js';
import type { Analysis, Range, Tag } from '../../../shared/language/language.js';

/** Source tokens, and the target tokens that translate them. */
export interface PhrasePair {
  source: Range;
  target: Range;
}

const LETTERS: Partial<Record<Tag, string>> = {
  ADJ: 'j',
  ADV: 'r',
  ADP: 'p',
  CCONJ: 'c',
  DET: 'd',
  NOUN: 'n',
  PROPN: 'm',
  NUM: 'm',
};
/** Over one letter for each token's tag: a modifier, an adverb, a prepositional phrase, the last item of a list. */
const OPTIONAL = [/[jn](?=j*n)/g, /r/g, /pd?j*[nm]+/g, /(?<=[nmj])c(d?j*[nm]+|j)/g];
const NOUN_PHRASE = /[jnm]*[nm](pd?j*[nm]+)?/g;
const LONGEST_CLAUSE = 12;

function rangesOf({ tokens }: Analysis, pattern: RegExp): Range[] {
  const letters = tokens.map(({ tag }) => LETTERS[tag] ?? '.').join('');
  return Array.from(letters.matchAll(pattern), ({ 0: match, index }) => ({ from: index, to: index + match.length }));
}

/** Nothing unless most of its words are linked, and no other word is linked between their translations. */
function project({ source, target, links }: AlignedSegment, range: Range): PhrasePair[] {
  const isInside = (i: number): boolean => range.from <= i && i < range.to;
  const own = tokensWhere(target, (_, j) => isWeaklyAligned(links.targetSupport[j]) && isInside(links.sourceOf[j]));
  const words = tokensWhere(source, ({ content }) => content, range.from, range.to);
  const linked = words.filter((i) => own.includes(links.targetOf[i]));
  if (linked.length === 0 || linked.length < 0.6 * words.length) return [];
  const [from, to] = [own[0], own[own.length - 1] + 1];
  const isShared = source.tokens.some(
    ({ content }, i) =>
      content &&
      !isInside(i) &&
      isWeaklyAligned(links.sourceSupport[i]) &&
      from <= links.targetOf[i] &&
      links.targetOf[i] < to,
  );
  return isShared || to - from > 2 * (range.to - range.from) + 2 ? [] : [{ source: range, target: { from, to } }];
}

/** A phrase takes along the preposition, article or particle that nothing else accounts for. */
function withFunctionWords({ target, links }: AlignedSegment, pair: PhrasePair): PhrasePair {
  const isLoose = (j: number): boolean =>
    target.tokens[j]?.kind === 'word' && !target.tokens[j].content && !isWeaklyAligned(links.targetSupport[j]);
  const { from, to } = pair.target;
  if (pair.source.to - pair.source.from === 1 && target.language.spaced) return pair;
  if (isLoose(from - 1) && target.language.spaced) return { ...pair, target: { from: from - 1, to } };
  return isLoose(to) ? { ...pair, target: { from, to: to + 1 } } : pair;
}

/** What could go without a trace, kind by kind. */
export function optionalPhrases(aligned: AlignedSegment): PhrasePair[][] {
  const { source, target } = aligned;
  const phrases = OPTIONAL.map((pattern) =>
    rangesOf(source, pattern).flatMap((range) =>
      project(aligned, range).map((pair) => withFunctionWords(aligned, pair)),
    ),
  );
  const clauses = clausesOf(source)
    .filter(({ from, to }) => to - from <= Math.min(LONGEST_CLAUSE, source.tokens.length / 2))
    .flatMap((clause) => project(aligned, trimmed(source, clause)))
    .map(({ source, target: { from, to } }) => ({
      source,
      target:
        target.tokens[from - 1]?.norm === ','
          ? { from: from - 1, to }
          : { from, to: to + +(target.tokens[to]?.norm === ',') },
    }));
  return [...phrases, clauses].filter(({ length }) => length > 0);
}

/** Noun phrases of several words, which read like labels and titles when they stand alone. */
export const nounPhrases = (aligned: AlignedSegment): PhrasePair[] =>
  rangesOf(aligned.source, NOUN_PHRASE)
    .filter((range) => contentWords(aligned.source, range).length > 1)
    .flatMap((range) => project(aligned, range));
