import { firstPassing } from '../../base/text/bisect.js';
import type { Token } from '../../language/language.js';

/** Evidence that a source token and a target token translate each other. */
export interface Edge {
  source: number;
  target: number;
  /** From 0 to 1. */
  strength: number;
}

/** A word that comes more often than this is only tried at the places nearest to the diagonal, so time stays linear. */
const NEAREST = 8;

/** The positions of tokens, by any key. */
export class Occurrences<Key> {
  private readonly positions = new Map<Key, number[]>();

  /** Positions must come in order. */
  add(key: Key, position: number): void {
    const known = this.positions.get(key);
    if (!known) this.positions.set(key, [position]);
    else if (known.at(-1) !== position) known.push(position);
  }

  near(key: Key, expected: number): readonly number[] | undefined {
    const positions = this.positions.get(key);
    return positions && nearest(positions, expected, NEAREST);
  }
}

/** The `count` or so of the sorted `positions` that lie round `expected`. */
export function nearest(positions: readonly number[], expected: number, count: number): readonly number[] {
  if (positions.length <= count) return positions;
  const low = firstPassing(positions.length, (at) => positions[at] >= expected);
  const from = Math.max(0, Math.min(positions.length - count, low - (count >> 1)));
  return positions.slice(from, from + count);
}

export const isWordLike = ({ kind }: Token): boolean => kind === 'word' || kind === 'number';

/** Probabilities on a log scale, from 1 down to 0 at about 1 in 500. A dictionary entry is trusted at any rank. */
export function linkStrength(forward: number, backward: number, listed: boolean): number {
  const blend = 0.7 * Math.sqrt(forward * backward) + 0.3 * Math.max(forward, backward);
  const strength = 1 + Math.log10(blend + 1e-6) / 2.7;
  return listed ? Math.min(1, Math.max(strength, 0.45) + 0.1) : Math.max(0, strength);
}
