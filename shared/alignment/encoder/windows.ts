import type { Range } from '../../language/language.js';

/** The most pieces that the model was trained to read at once, with the two that open and close them. */
export const WINDOW = 128;

const ROOM = WINDOW - 2;
/** The context that a piece has at least, on each side where the sentence goes on. */
const MARGIN = 16;

export interface SubwordWindow {
  read: Range;
  /** The pieces that take their vectors from this window. */
  kept: Range;
}

/** Overlapping windows over a sentence of `length` pieces, each of which is kept once. */
export function windowsOver(length: number): SubwordWindow[] {
  const count = length <= ROOM ? Math.min(length, 1) : Math.ceil(length / (ROOM - 2 * MARGIN));
  return Array.from({ length: count }, (_, k) => {
    const [from, to] = [k, k + 1].map((edge) => Math.floor((edge * length) / count));
    return { read: { from: Math.max(0, from - MARGIN), to: Math.min(length, to + MARGIN) }, kept: { from, to } };
  });
}
