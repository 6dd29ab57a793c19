// The gap tagger learned from sentences and weighs every word against every slot, so long texts are cut up for it.

import type { Range } from '../../language/language.js';
import { type Bead, isGap, spanning } from '../sentences/align-sentences.js';

export type GapWindow = Pick<Bead, 'source' | 'target'>;

/** Sentences may be aligned wrongly, so they stay together up to this many tokens. */
const USUAL = 90;
const LONGEST = 160;

const lengthOf = ({ source, target }: GapWindow): number => Math.max(source.to - source.from, target.to - target.from);

function cut(window: GapWindow): GapWindow[] {
  const count = Math.ceil(lengthOf(window) / LONGEST);
  const part = ({ from, to }: Range, k: number): Range => ({
    from: from + Math.round((k * (to - from)) / count),
    to: from + Math.round(((k + 1) * (to - from)) / count),
  });
  return Array.from({ length: count }, (_, k) => ({
    source: part(window.source, k),
    target: part(window.target, k),
  }));
}

/** They follow one another, and cover both texts. */
export function windowsOf(beads: readonly Bead[]): GapWindow[] {
  const windows: GapWindow[] = [];
  for (const bead of beads) {
    const last = windows.at(-1);
    const joined = last && spanning(last, bead);
    if (joined && lengthOf(joined) <= (isGap(last) || isGap(bead) ? LONGEST : USUAL))
      windows[windows.length - 1] = joined;
    else windows.push(bead);
  }
  return windows.flatMap(cut);
}
