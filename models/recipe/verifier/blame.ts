// Which suspect words of a near miss are the ones that were spoiled.
import type { Token } from '../../../shared/language/language.js';
import { FAINT, SURE } from '../../../shared/replace/verifier/comparison.js';
import type { Fault } from '../../../shared/replace/verifier/doubts.js';
import type { Evidence } from '../../../shared/replace/verifier/suspect.js';

/** A cosine from which the encoder's partner for a word is believed. */
const ALIKE = 0.45;

function sharedStart(a: readonly Token[], b: readonly Token[]): number {
  const first = a.findIndex(({ text }, at) => text !== b[at]?.text);
  return first < 0 ? a.length : first;
}

/** For each fault, a test of a suspect's places in `miss`, which was made from the match of `right`. */
export function blame(right: Evidence, miss: Evidence): Record<Fault, (places: number[]) => boolean> {
  const [before, after] = [right.match.tokens, miss.match.tokens];
  const from = sharedStart(before, after);
  const tail = sharedStart(before.slice(from).reverse(), after.slice(from).reverse());
  const isGone = (at: number): boolean => from <= at && at < before.length - tail;
  const { mt, match, senses } = right;
  const isMissing = (at: number): boolean =>
    (mt.echo[at] >= SURE && isGone(mt.twin[at])) ||
    (mt.support[at] >= FAINT && isLinkedToGone(mt.aligned.links.sourceOf[at])) ||
    (senses !== undefined && senses.mt.inOther.own[at] >= ALIKE && isGone(senses.mt.inOther.partner[at]));
  const isLinkedToGone = (at: number): boolean =>
    (match.aligned.links.sourceSupport[at] >= FAINT && isGone(match.aligned.links.targetOf[at])) ||
    (senses !== undefined && senses.match.ofSource.link[at] >= SURE && isGone(senses.match.ofSource.partner[at]));
  return {
    foreign: ([at]) => from <= at && at < after.length - tail,
    missing: ([at]) => isMissing(at),
    omitted: ([at]) =>
      isLinkedToGone(at) || (mt.aligned.links.sourceSupport[at] >= FAINT && isMissing(mt.aligned.links.targetOf[at])),
    exchanged: ([a, b]) => a === from && b === after.length - tail - 1,
  };
}
