// Places and words the text that was offered for a gap.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { offsetOfSlot, spanOf } from '../../language/analysis/ranges.js';
import type { Analysis, Token } from '../../language/language.js';
import { placementOf } from '../../steps/insert/placement.js';
import { hintsAt, hintsFor } from '../../steps/propose/hints.js';
import type { ScoredEdit } from '../../steps/verify/scored-edits.js';
import { bestWording } from '../../steps/verify/wording.js';
import type { Toolkit } from '../toolkit.js';
import { chanceOfLoss } from './confidence.js';
import type { Gap } from './gaps.js';
import type { Offer } from './suppliers.js';

/** The ranker learned from single words, so its slots are weighed again for a clause. From the fit halves. */
const WEIGHTS = { ranker: 0.35, perEdge: 4.5, fluency: 0.5, crossed: -2.5 };
const SLOTS_TRIED = 5;
/** Between other clauses than a person chose, a clause still reads well about this often. */
const AS_GOOD = 0.5;
/** A gap of this many words is a clause, whatever marks the source puts round it. */
const CLAUSE_WORDS = 4;
/** The right words may still be in the wrong roles, so the safe preset only suggests such a clause. */
const UNATTESTED = 0.65;

interface Slot {
  slot: number;
  score: number;
}

const isBreak = (token: Token | undefined): boolean =>
  !token || (token.kind === 'punctuation' && /^[,，،;؛:.。!?؟—–]+$/.test(token.norm));

const isBetweenClauses = ({ tokens }: Analysis, slot: number): boolean =>
  isBreak(tokens[slot - 1]) || isBreak(tokens[slot]);

/** The share of the other words' links that text in this slot would cross. */
function crossedShare({ links, coverage }: AlignedSegment, gap: Gap, slot: number): number {
  const others = coverage.source.anchored.flatMap((is, i) => (is && (i < gap.from || i >= gap.to) ? i : []));
  return others.filter((i) => i < gap.from !== links.targetOf[i] < slot).length / (others.length + 1);
}

/** The likeliest few. The slots on either side of a mark count as one. */
function slotsFor(aligned: AlignedSegment, gap: Gap, ranked: ReturnType<Toolkit['ranker']>): Slot[] {
  const { source, target } = aligned;
  const edges = Math.max(
    +isBreak(source.tokens[gap.from - 1]) + +isBreak(source.tokens[gap.to]),
    +(gap.words >= CLAUSE_WORDS),
  );
  const places = new Map<number, { slot: number; probability: number }>();
  for (const { slot, probability } of ranked) {
    const place = slot > 0 && isBreak(target.tokens[slot - 1]) ? slot - 1 : slot;
    const known = places.get(place) ?? { slot, probability: 0 };
    places.set(place, { slot: known.slot, probability: known.probability + probability });
  }
  return [...places.values()]
    .map(({ slot, probability }) => ({
      slot,
      score:
        WEIGHTS.ranker * Math.log(probability) +
        WEIGHTS.perEdge * (isBetweenClauses(target, slot) ? edges : 0) +
        WEIGHTS.crossed * crossedShare(aligned, gap, slot),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, SLOTS_TRIED);
}

export function scoredEditOf(kit: Toolkit, aligned: AlignedSegment, gap: Gap, offer: Offer): ScoredEdit | undefined {
  const { pair, source, target } = aligned;
  const { text, origin, attested } = offer;
  const hints = hintsFor(aligned, gap);
  const isShort = hints.unit === 'phrase' && gap.words < CLAUSE_WORDS;
  const list = isShort ? hints.list : undefined;
  const slots = list
    ? [{ slot: list.slot, score: 0 }]
    : slotsFor(aligned, gap, kit.ranker(placementOf(aligned, gap, pair.target.words(text), hints.tag)));
  const worded = slots.flatMap(({ slot, score }) => {
    const place = { from: slot, to: slot };
    const unit = hints.unit === 'phrase' && !isShort && isBetweenClauses(target, slot) ? 'clause' : hints.unit;
    const wording = bestWording(kit, target, place, [text], hintsAt({ ...hints, unit, list }, place));
    return wording
      ? { slot, splices: wording.splices, odds: Math.exp(score + WEIGHTS.fluency * wording.gain.fit) }
      : [];
  });
  const [best] = worded.sort((a, b) => b.odds - a.odds);
  if (!best) return undefined;
  const at = offsetOfSlot(target, best.slot);
  const chanceOfSlot = best.odds / worded.reduce((sum, { odds }) => sum + odds, 0);
  const readsWell = chanceOfSlot + (1 - chanceOfSlot) * (isBetweenClauses(target, best.slot) ? AS_GOOD : 0);
  return {
    source: spanOf(source, gap),
    kind: 'omission',
    at,
    splices: best.splices,
    text,
    origin,
    confidence: readsWell * chanceOfLoss(aligned, gap, at) * (attested ? 1 : UNATTESTED),
    basis: 'gate',
    independent: false,
  };
}
