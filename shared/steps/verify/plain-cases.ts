// Losses that need no weighing. Engines make too few of them for the gate to learn that they are sure.

import { type AlignedSegment, literal } from '../../alignment/aligned-segment.js';
import { contentWords } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { TranslationCandidate } from '../propose/candidates.js';
import { hintsFor } from '../propose/hints.js';

/** Set, not fitted: above every pair's usual threshold, and below the checks' own repairs. */
export const PLAIN_CONFIDENCE = 0.75;

const NOTHING = 0.3;
const LIKELY_WORD = 0.3;
const ATTESTED = 0.12;
const LOST_CLAUSE = { share: 0.85, borrowed: 0.6, shorter: -0.15, words: 2 };

/** Whether the translation is word for word but for this range, of which it has no trace. */
function isOnlyLoss({ links, coverage }: AlignedSegment, range: Range): boolean {
  const { source, target } = links.sentences.beads[links.sentences.ofSource[range.from]];
  return (
    coverage.target.uncovered.in(target) < NOTHING &&
    coverage.source.uncovered.in(source) - coverage.source.uncovered.in(range) < NOTHING &&
    links.sourceBest.subarray(range.from, range.to).every((best) => best < NOTHING)
  );
}

/** A count goes before the noun that it counts, and before that noun's adjectives. */
function countSlot({ source, target, links, coverage }: AlignedSegment, range: Range): number | undefined {
  const isCount =
    source.tokens[range.from].kind === 'number' &&
    source.tokens[range.to]?.tag === 'NOUN' &&
    coverage.source.anchored[range.to];
  let slot = links.targetOf[range.to];
  if (!isCount || !['en', 'fr', 'de'].includes(target.language.code) || !/[sn]$|e$/.test(target.tokens[slot].norm))
    return undefined;
  while (target.tokens[slot - 1]?.tag === 'ADJ') slot--;
  return ['DET', 'NUM', 'NOUN', 'PROPN'].includes(target.tokens[slot - 1]?.tag) ? undefined : slot;
}

/** The slot for a lone item of a list, or a lone count, that an otherwise literal translation lacks. */
export function plainSlot(
  aligned: AlignedSegment,
  { candidateSpan: { kind, range, replaces }, correction }: TranslationCandidate,
): number | undefined {
  if (
    replaces ||
    correction.attestation.likelihood < ATTESTED ||
    ![aligned, literal(aligned)].some((one) => isOnlyLoss(one, range))
  )
    return undefined;
  const { list, tag } = hintsFor(aligned, range);
  // In "birthday or presiding deity", "presiding" is no item of its own.
  const outer = aligned.source.tokens[list?.partner === 'before' ? range.to : range.from - 1];
  const isWholeItem = !outer?.content || outer.tag === 'VERB';
  if (list) {
    // A partner that became a verb or an adjective was reworded with its whole phrase, as in an idiom.
    const partner = aligned.target.tokens[list.partner === 'before' ? list.slot - 1 : list.slot];
    const isReworded = partner.tag !== 'NOUN' && partner.tag !== 'PROPN';
    return isWholeItem && !isReworded && (tag === 'NOUN' || tag === 'PROPN') ? list.slot : undefined;
  }
  return kind === 'number' ? countSlot(aligned, range) : undefined;
}

/** Whether another engine has a whole clause or sentence that this one has no trace of, and no room for. */
export function isBorrowedWhole(
  aligned: AlignedSegment,
  { candidateSpan: { range }, correction }: TranslationCandidate,
): boolean {
  const { source, coverage } = aligned;
  return (
    correction.attestation.engineSupport >= LOST_CLAUSE.borrowed &&
    contentWords(source, range).length >= LOST_CLAUSE.words &&
    coverage.source.uncovered.in(range) >= LOST_CLAUSE.share * coverage.source.weight.in(range) &&
    coverage.lengthRatio() < LOST_CLAUSE.shorter &&
    hintsFor(aligned, range).unit !== 'phrase'
  );
}

/** `<unk>` tells a reader nothing, so a likely word is better. */
export const fillsUnknown = ({ candidateSpan }: TranslationCandidate, choice: number): boolean =>
  candidateSpan.kind === 'unknown' && choice >= LIKELY_WORD;
