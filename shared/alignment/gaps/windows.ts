// The hole finder learned from sentences and weighs every word against every slot, so long texts are cut up for it.
import { type Bead, isGap, spanning } from '../sentences/align-sentences.js';
import type { Range } from '../../language/language.js';

export type Passage = Pick<Bead, 'source' | 'target'>;

/** Sentences may be aligned wrongly, so they stay together up to this many tokens. */
const USUAL = 90;
const LONGEST = 160;

const lengthOf = ({ source, target }: Passage): number => Math.max(source.to - source.from, target.to - target.from);

function cut(passage: Passage): Passage[] {
  const count = Math.ceil(lengthOf(passage) / LONGEST);
  const part = ({ from, to }: Range, k: number): Range => ({
    from: from + Math.round((k * (to - from)) / count),
    to: from + Math.round(((k + 1) * (to - from)) / count),
  });
  return Array.from({ length: count }, (_, k) => ({
    source: part(passage.source, k),
    target: part(passage.target, k),
  }));
}

/** They follow one another, and cover both texts. */
export function passagesOf(beads: readonly Bead[]): Passage[] {
  const passages: Passage[] = [];
  for (const bead of beads) {
    const last = passages.at(-1);
    const joined = last && spanning(last, bead);
    if (joined && lengthOf(joined) <= (isGap(last) || isGap(bead) ? LONGEST : USUAL))
      passages[passages.length - 1] = joined;
    else passages.push(bead);
  }
  return passages.flatMap(cut);
}
