import { type AlignedSegment, literal } from '../../alignment/aligned-segment.js';
import { mutualLinks } from '../../alignment/words/mutual.js';
import { isAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { clausesOf, rangeOfEach } from '../../language/analysis/clauses.js';
import type { Analysis, Range, Tag } from '../../language/language.js';

/** One of two texts that should say the same, with its tokens' links into the other. */
export interface LinkedText {
  analysis: Analysis;
  /** Each token's counterpart, or -1. */
  partnerOf: Int32Array;
  /** The strength of each token's link, from 0 to 1. */
  support: Float32Array;
  /** Whether a token's counterpart is known to mean the same, and not the opposite. By default, a strong link shows it. */
  isLiteral?(at: number): boolean;
}

export const isLiteral = (text: LinkedText, at: number): boolean =>
  isAligned(text.support[at]) && (text.isLiteral?.(at) ?? true);

/** A word's commonest translation reaches this, and its antonym does not. */
const COMMONEST = 0.85;

/** Parallel text links "safe" to "dangerous" through "not safe", and so does the encoder. A dictionary does not. */
function isListed({ pair, source, target, links }: AlignedSegment, from: number, to: number): boolean {
  if (source.tokens[from].norm === target.tokens[to].norm) return true;
  if (pair.lexicon && links.targetOf[from] === to && links.sourceSupport[from] >= COMMONEST) return true;
  let found = false;
  if (links.sourceIds[from] >= 0) {
    pair.lexicon?.forEachLink(links.sourceIds[from], (id, _forward, _backward, listed) => {
      found ||= listed && id === links.targetIds[to];
    });
  }
  return found;
}

/** The source and the translation, linked by the lexicon where there is one. */
export function linkedTexts(segment: AlignedSegment): [source: LinkedText, target: LinkedText] {
  const aligned = literal(segment);
  const { targetOf, sourceOf, sourceSupport, targetSupport } = mutualLinks(aligned.links);
  return [
    {
      analysis: aligned.source,
      partnerOf: targetOf,
      support: sourceSupport,
      isLiteral: (at) => isListed(aligned, at, targetOf[at]),
    },
    {
      analysis: aligned.target,
      partnerOf: sourceOf,
      support: targetSupport,
      isLiteral: (at) => isListed(aligned, sourceOf[at], at),
    },
  ];
}

/** Each token's clause. Clauses end at punctuation and, where words are tagged, at a conjunction between two verbs. */
export const clauseOfEach = memoiseWeakly((analysis: Analysis): Range[] => {
  const { tokens } = analysis;
  const isVerb = (at: number): boolean => tokens[at].tag === 'VERB' || tokens[at].tag === 'AUX';
  const split = ({ from, to }: Range): Range[] => {
    const clauses = [{ from, to }];
    let [hasVerb, lastVerb] = [false, to - 1];
    while (lastVerb > from && !isVerb(lastVerb)) lastVerb--;
    for (let at = from; at < lastVerb; at++) {
      if (hasVerb && (tokens[at].tag === 'SCONJ' || tokens[at].tag === 'CCONJ')) {
        clauses[clauses.length - 1].to = at;
        clauses.push({ from: at, to });
        hasVerb = false;
      }
      hasVerb ||= isVerb(at);
    }
    return clauses;
  };
  return rangeOfEach(clausesOf(analysis).flatMap(split));
});

/** The other text's ranges that hold the counterparts of some tokens, in order. */
export function counterparts(text: LinkedText, tokens: readonly number[], rangeAt: (at: number) => Range): Range[] {
  const partners = tokens.filter((at) => isWeaklyAligned(text.support[at])).map((at) => rangeAt(text.partnerOf[at]));
  return [...new Set(partners)].sort((a, b) => a.from - b.from);
}

export const indicesOf = (ranges: readonly Range[]): number[] =>
  ranges.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at));

/** Whether the clauses of two words each have a word of some class that the other does not translate: "on" and "off". */
export function changesWord(tag: Tag, a: LinkedText, aWord: number, b: LinkedText, bWord: number): boolean {
  const hasOwn = (text: LinkedText, word: number): boolean =>
    indicesOf([clauseOfEach(text.analysis)[word]]).some(
      (at) => text.analysis.tokens[at].tag === tag && !isLiteral(text, at),
    );
  return hasOwn(a, aWord) && hasOwn(b, bWord);
}
