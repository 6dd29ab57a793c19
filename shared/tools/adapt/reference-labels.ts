// What references say about a machine translation's omissions, and about edits to it.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { isAligned } from '../../alignment/words/support.js';
import type { Analysis, Token } from '../../language/language.js';
import { contentStems } from '../../steps/propose/correction.js';

/** Levenshtein distance between two lists of words. */
function distance(a: readonly string[], b: readonly string[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const [i, word] of a.entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j] + +(word !== b[j]), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[b.length];
}

/** Content words; in Chinese their characters, since two texts are seldom cut into words alike. */
const unitsOf = (tokens: readonly Token[], spaced: boolean): string[] =>
  spaced
    ? contentStems(tokens)
    : tokens.flatMap(({ content, norm }) => (content ? (norm.match(/[\da-z.]+|./gu) ?? []) : []));

/**
 * How much nearer to a reference the edited text is, in words. A word put in beside the engine's own word for the
 * same thing gains nothing here, though it does in chrF.
 */
export function wordsGained(before: Analysis, after: Analysis, reference: Analysis): number {
  const [old, edited, wanted] = [before, after, reference].map(({ tokens }) => unitsOf(tokens, before.language.spaced));
  return distance(old, wanted) - distance(edited, wanted);
}

/** A source word is omitted to the extent that references translate it, and the engine has nothing in that word's place. */
export function omittedByReference(
  { source, target, links, coverage }: AlignedSegment,
  references: readonly AlignedSegment[],
): Float32Array {
  const { spaced } = target.language;
  const wanted = references.map((reference) => unitsOf(reference.target.tokens, spaced));
  const untouched = wanted.map((units) => distance(unitsOf(target.tokens, spaced), units));
  return Float32Array.from(source.tokens, ({ content }, i) => {
    if (!content || isAligned(links.sourceSupport[i])) return 0;
    const { left, right } = coverage.gapRound(i, i + 1);
    const votes = references.filter((reference, k) => {
      if (!reference.coverage.source.anchored[i]) return false;
      const word = reference.target.tokens[reference.links.targetOf[i]];
      return [left + 1, right].some(
        (slot) => distance(unitsOf(target.tokens.toSpliced(slot, 0, word), spaced), wanted[k]) < untouched[k],
      );
    });
    return votes.length / references.length;
  });
}
