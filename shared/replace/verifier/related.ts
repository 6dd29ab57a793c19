// Most of what retrieval finds is another sentence altogether, and not worth a user's look.
import type { Pair } from '../../alignment/pair.js';
import { contentWords } from '../../language/analysis/ranges.js';
import type { Analysis } from '../../language/language.js';
import { type Counterparts, counterpartsIn } from './counterparts.js';
import type { Differences } from './differences.js';
import type { Compared, MatchAlignment } from './match-alignment.js';
import { sentenceFeatures } from './word-errors.js';
import { hasSource } from './word-features.js';

// On development data these keep about four in five right sentences, and let another sentence through for few rows.
/** The share of the source, and of the match, that nothing explains. */
const MOST_UNEXPLAINED = 0.25;
/** Chance explains less of a sentence with more content words than this, so it may leave more. */
const LONG = 10;
const MOST_UNEXPLAINED_IF_LONG = 0.33;
/** The share of each text's content words that the other has in some form. */
const LEAST_SHARED = 0.35;
const LEAST_SHARED_WITHOUT_SOURCE = 0.6;

function sharedShare(analysis: Analysis, { similarity }: Counterparts): number {
  const words = contentWords(analysis);
  return words.reduce((sum, at) => sum + similarity[at], 0) / (words.length || 1);
}

/** The first test, which needs no alignment with the source. Undefined if the texts share too little. */
export function compareIfAlike(pair: Pair, mt: Analysis, match: Analysis): Compared | undefined {
  const ofMt = counterpartsIn(pair, mt.tokens, match.tokens);
  if (sharedShare(mt, ofMt) < LEAST_SHARED) return undefined;
  const ofMatch = counterpartsIn(pair, match.tokens, mt.tokens);
  return sharedShare(match, ofMatch) < LEAST_SHARED ? undefined : { mt: ofMt, match: ofMatch };
}

/** For a match that has passed `compareIfAlike`. */
export function isRelated(alignment: MatchAlignment, { added, removed }: Differences): boolean {
  const { mt, match } = alignment;
  if (Math.max(added.length, removed.length) <= 1) return true;
  if (!hasSource(alignment))
    return [mt, match].every((own) => sharedShare(own.analysis, own) >= LEAST_SHARED_WITHOUT_SOURCE);
  const { uncoveredShare, unfoundedShare } = sentenceFeatures(alignment);
  const most = contentWords(match.analysis).length > LONG ? MOST_UNEXPLAINED_IF_LONG : MOST_UNEXPLAINED;
  return Math.max(uncoveredShare, unfoundedShare) <= most;
}
