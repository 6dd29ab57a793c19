// Training the two directions to agree favours one-to-one links, so a word that stands for two gets one of them:
// Klimawandel, "climate". The other shows itself by standing beside that one, unexplained, time after time.
import { PairTable } from './aligner/pair-table.js';
import { LINKED, type WordLink } from './aligner/word-aligner.js';
import { type EncodedPair, otherSide, SIDES, type SideName } from './bitext.js';
import { Flag } from './corpus-side.js';

const LEAST_COUNT = 1.5;
const LEAST_SHARE = 0.4;
const STRENGTH = 0.7;
const CONTENT_WORD = Flag.content | Flag.word;

/** Links that would join a word of `side` to the unexplained content words beside its translation. */
function looseNeighbours(pair: EncodedPair, side: SideName): WordLink[] {
  const other = otherSide(side);
  const isContent = (of: SideName, at: number): boolean => (pair[of].flags[at] & CONTENT_WORD) === CONTENT_WORD;
  const sure = (pair.links ?? []).filter(
    (link) => link.strength >= LINKED && pair[side].flags[link[side]] & Flag.content,
  );
  const explained = new Set(sure.map((link) => link[other]));
  const loose: WordLink[] = [];
  for (const link of sure) {
    if (!isContent(side, link[side]) || !isContent(other, link[other])) continue;
    for (const step of [-1, 1]) {
      const at = link[other] + step * (pair[other].flags[link[other] + step] & Flag.joiner ? 2 : 1);
      if (isContent(other, at) && !explained.has(at)) loose.push({ ...link, [other]: at, strength: STRENGTH });
    }
  }
  return loose;
}

/** Adds the links that make such translations whole. */
export function completeLinks(pairs: readonly EncodedPair[]): void {
  for (const side of SIDES) {
    const other = otherSide(side);
    const [occurrences, beside] = [new PairTable(), new PairTable()];
    const candidates = pairs.map((pair) => {
      const loose = looseNeighbours(pair, side);
      for (const stem of pair[side].stems) occurrences.add(stem, 0, pair.weight);
      for (const link of loose) beside.add(pair[side].stems[link[side]], pair[other].stems[link[other]], pair.weight);
      return loose;
    });
    pairs.forEach((pair, at) => {
      for (const link of candidates[at]) {
        const stem = pair[side].stems[link[side]];
        const count = beside.get(stem, pair[other].stems[link[other]]);
        if (count < Math.max(LEAST_COUNT, LEAST_SHARE * occurrences.get(stem, 0))) continue;
        pair.links = [...(pair.links ?? []).filter((old) => old[other] !== link[other]), link];
      }
    });
  }
}
