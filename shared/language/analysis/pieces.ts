import { normalise } from '../../base/text/normalise.js';
import type { Piece } from '../module.js';

const HYPHEN = /([-‐‑])/;

export const piece = (text: string): Piece => ({ text, norm: normalise(text) });

/** Each hyphen becomes a piece, so that "long-term" can be linked word by word. */
export const splitAtHyphens = (run: string, split: (word: string) => Piece[] = (word) => [piece(word)]): Piece[] =>
  HYPHEN.test(run) ? run.split(HYPHEN).flatMap((word) => (word ? split(word) : [])) : split(run);
