// Which candidate words of a near miss are the ones that were perturbed.
import { isWeaklyAligned } from '../../../shared/alignment/words/support.js';
import type { Token } from '../../../shared/language/language.js';
import { FIRM } from '../../../shared/replace/verifier/match-alignment.js';
import type { ErrorType } from '../../../shared/replace/verifier/word-errors.js';
import type { SourcedAlignment } from '../../../shared/replace/verifier/word-features.js';

/** A cosine from which the encoder's partner for a word is believed. */
const ALIKE = 0.45;

function sharedStart(a: readonly Token[], b: readonly Token[]): number {
  const first = a.findIndex(({ text }, at) => text !== b[at]?.text);
  return first < 0 ? a.length : first;
}

/** For each type of error, a test of a candidate's position in `miss`, which was made from the match of `right`. */
export function errorLabels(
  right: SourcedAlignment,
  miss: SourcedAlignment,
): Record<ErrorType, (at: number) => boolean> {
  const [before, after] = [right.match.tokens, miss.match.tokens];
  const from = sharedStart(before, after);
  const tail = sharedStart(before.slice(from).reverse(), after.slice(from).reverse());
  const isGone = (at: number): boolean => from <= at && at < before.length - tail;
  const { mt, match, encoding } = right;
  const isMissing = (at: number): boolean =>
    (mt.similarity[at] >= FIRM && isGone(mt.counterpart[at])) ||
    (isWeaklyAligned(mt.support[at]) && isLinkedToGone(mt.aligned.links.sourceOf[at])) ||
    (encoding !== undefined && encoding.mt.inOther.own[at] >= ALIKE && isGone(encoding.mt.inOther.partner[at]));
  const isLinkedToGone = (at: number): boolean =>
    (isWeaklyAligned(match.aligned.links.sourceSupport[at]) && isGone(match.aligned.links.targetOf[at])) ||
    (encoding !== undefined && encoding.match.ofSource.link[at] >= FIRM && isGone(encoding.match.ofSource.partner[at]));
  return {
    foreign: (at) => from <= at && at < after.length - tail,
    missing: (at) => isMissing(at),
    omitted: (at) =>
      isLinkedToGone(at) ||
      (isWeaklyAligned(mt.aligned.links.sourceSupport[at]) && isMissing(mt.aligned.links.targetOf[at])),
  };
}
