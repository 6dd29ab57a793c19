import type { Pair } from '../alignment/pair.js';
import type { Edit } from '../base/contract.js';
import type { Splice } from '../base/text/spans.js';
import type { Analysis } from '../language/language.js';
import type { Entry } from './corpus/entries.js';
import type { SentenceIndex } from './corpus/sentence-index.js';

export interface ReplaceItem {
  /** Without one, matches are checked against the translation. */
  source?: Analysis;
  target: Analysis;
}

/** An edit that changes nothing says that the text is already a human's. */
export type FindMatches = (
  item: ReplaceItem,
  index: SentenceIndex,
  maxDistance: number,
  signal?: AbortSignal,
) => Promise<Edit[]>;

export interface Method {
  fluencyGate: number;
  maxDistance: number;
  load(pair: Pair): Promise<FindMatches>;
}

export const entryOrigin = ({ origin, position }: Entry): string => (position ? `${origin}:${position}` : origin);

export const replacementEdit = (splice: Splice, entry: Entry, confidence: number): Edit => ({
  kind: 'replace',
  start: splice.start,
  end: splice.end,
  text: splice.text,
  confidence: Number(confidence.toFixed(3)),
  origin: entryOrigin(entry),
});
