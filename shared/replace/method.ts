import type { Pair } from '../alignment/pair.js';
import type { Span } from '../base/contract.js';
import type { Splice } from '../base/text/spans.js';
import type { Analysis } from '../language/language.js';
import { MAX_DISTANCE } from '../ml/vectors/vector.js';
import type { Entry } from './corpus/entries.js';
import type { SentenceIndex } from './corpus/sentence-index.js';

export interface ReplaceItem {
  /** Without one, matches are checked against the translation. */
  source?: Analysis;
  target: Analysis;
}

/** A human sentence or clause, fitted to a place in the translation. One that changes nothing is there already. */
export interface Match extends Splice {
  origin: string;
  /** From 0 to 1: how like the translation it is, by their vectors. */
  similarity: number;
  /** The part of the source that it stands for. */
  source?: Span;
  /** Why it may be taken. Without a reason it is only suggested. `distance` is the paper's, and proves nothing. */
  reason?: 'memory' | 'corpus' | 'distance';
}

/** In the order of their places. A place has one match with a reason, or several without, the best first. */
type FindMatches = (
  item: ReplaceItem,
  index: SentenceIndex,
  maxDistance: number,
  signal?: AbortSignal,
) => Promise<Match[]>;

export interface Method {
  fluencyGate: number;
  maxDistance: number;
  load(pair: Pair): Promise<FindMatches>;
}

export const entryOrigin = ({ origin, position }: Entry): string => (position ? `${origin}:${position}` : origin);

export const similarityAt = (distance: number): number => Number((1 - distance / MAX_DISTANCE).toFixed(3));
