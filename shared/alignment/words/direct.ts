// The first evidence for links: the same word on both sides, or an entry in the lexicon.
import type { Analysis, Token } from '../../language/language.js';
import { BloomFilter } from '../../language/lexicon/bloom-filter.js';
import type { Lexicon } from '../../language/lexicon/lexicon.js';
import { type Edge, isWordLike, linkStrength, Occurrences } from './edges.js';
import { symbolReader } from './symbols.js';

/** Enough to anchor a position, too little to beat a word. */
const PUNCTUATION_STRENGTH = 0.3;
const SYMBOL_STRENGTH = 0.8;
const WEAKEST = 0.08;

const MARKS = new Map(
  [',，、،', '.。', '?？؟', '!！', ';；؛', ':：', '"“”«»„「」《》', '(（[【', ')）]】'].flatMap((marks) =>
    [...marks].map((mark) => [mark, marks[0]]),
  ),
);

/** The ASCII mark that does the same job. */
const plainMark = (token: Token): string => MARKS.get(token.norm) ?? token.norm;

const identityOf = (token: Token): string => (token.kind === 'punctuation' ? plainMark(token) : token.norm);

function identityStrength(token: Token): number {
  if (token.kind === 'punctuation') return PUNCTUATION_STRENGTH;
  // French "a" and German "die" are not the English words.
  return token.kind === 'word' && !token.content ? 0.4 : 1;
}

export function identityEdges(
  { tokens: source, language: from }: Analysis,
  { tokens: target, language: to }: Analysis,
): Edge[] {
  const [sourceSymbol, targetSymbol] = [from, to].map(symbolReader);
  const occurrences = new Occurrences<string | number>();
  target.forEach((token, j) => {
    occurrences.add(identityOf(token), j);
    const encoding = targetSymbol(token);
    if (encoding !== undefined) occurrences.add(encoding, j);
  });
  const edges: Edge[] = [];
  source.forEach((token, i) => {
    const add = (key: string | number, strength: number): void => {
      for (const j of occurrences.near(key, (i * target.length) / source.length) ?? [])
        edges.push({ source: i, target: j, strength });
    };
    add(identityOf(token), identityStrength(token));
    const encoding = sourceSymbol(token);
    if (encoding !== undefined) add(encoding, SYMBOL_STRENGTH);
  });
  return edges;
}

/** Each token's id in one side of a lexicon, or -1. */
export function stemIds(tokens: readonly Token[], stems: Lexicon['sourceStems'] | undefined): Int32Array {
  const ids = new Int32Array(tokens.length);
  for (let at = 0; at < ids.length; at++) ids[at] = stems && isWordLike(tokens[at]) ? stems.id(tokens[at].stem) : -1;
  return ids;
}

interface LexiconEvidence {
  edges: Edge[];
  /** For each source token, the share of its translations' probability that the target holds. */
  mass: Float32Array;
  /** For each source token, the probability of its likeliest translation. */
  peak: Float32Array;
}

/** The first link gives the peak. */
const inTarget = new BloomFilter(1);

export function lexiconEdges(
  lexicon: Lexicon | undefined,
  sourceIds: Int32Array,
  targetIds: Int32Array,
): LexiconEvidence {
  const occurrences = new Occurrences<number>();
  for (let j = 0; j < targetIds.length; j++) occurrences.add(targetIds[j], j);
  inTarget.hold(targetIds);
  const edges: Edge[] = [];
  const mass = new Float32Array(sourceIds.length);
  const peak = new Float32Array(sourceIds.length);
  let i = 0;
  const visit = (targetId: number, forward: number, backward: number, listed: boolean): void => {
    if (forward > peak[i]) peak[i] = forward;
    const positions = occurrences.near(targetId, (i * targetIds.length) / sourceIds.length);
    if (!positions) return;
    mass[i] += forward;
    const strength = linkStrength(forward, backward, listed);
    if (strength >= WEAKEST) for (const j of positions) edges.push({ source: i, target: j, strength });
  };
  for (; i < sourceIds.length; i++) if (sourceIds[i] >= 0) lexicon?.forEachLink(sourceIds[i], visit, inTarget);
  return { edges, mass, peak };
}
