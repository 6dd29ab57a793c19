// Decides whether a corpus sentence is proved to say what the source does, is only worth suggesting, or is neither.
import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Pair } from '../../alignment/pair.js';
import type { PartKind } from '../../base/models/model.js';
import { contentWords } from '../../language/analysis/ranges.js';
import type { Analysis } from '../../language/language.js';
import { ANY_PAIR, classifiersKey } from '../../steps/classifiers.js';
import { readingGain } from '../fluency.js';
import { clausesAgree } from './clauses.js';
import { type Differences, differencesOf } from './differences.js';
import { marksDiffer, markupDiffers, numbersDiffer } from './exact-checks.js';
import { changesTense, functionWordsAgree } from './function-words.js';
import { isLiteralMatch, removesRepeat, restoresWord } from './literal.js';
import { type MatchAlignment, matchAligner, ownWords } from './match-alignment.js';
import { namesAgree } from './names.js';
import { keepsPolarity } from './polarity.js';
import { compareIfAlike, isRelated } from './related.js';
import { errorProbabilities, type WordClassifiers } from './word-errors.js';
import { hasSource, withEncoding } from './word-features.js';
import { swapsWords } from './word-order.js';

interface VerifierData {
  words: WordClassifiers;
}

export const VERIFIER: PartKind<VerifierData, VerifierData> = { kind: 'verifier', load: (data) => data };

/** One part serves every pair, and another every pair that has the encoder. */
export const verifierKey = (pair: Pick<Pair, 'encoder'>): string => classifiersKey(ANY_PAIR, pair);

export type Verdict = 'proved' | 'related' | 'unrelated';

interface VerifyOptions {
  /** For clauses, which come without the sentence that they were written for. */
  literal?: boolean;
  signal?: AbortSignal;
  /** Gives the translation's alignment with the source, where the caller needs it too. */
  aligned?(): AlignedSegment;
}

export type Verifier = (
  source: Analysis | undefined,
  mt: Analysis,
  options?: VerifyOptions,
) => (match: Analysis) => Promise<Verdict>;

// These were set on development data.
/** A near copy differs in at most this many words, counting those of both texts. */
const NEAR_COPY = 4;
/** A short sentence has at most this many content words. */
const SHORT = 4;
/** In a longer sentence than this, good translations often differ in the form of some verb. */
const MEDIUM = 10;
/** A doubtful word that comes and a doubtful one that goes are most likely one word exchanged for another. */
const MOST_ERROR_OF_BOTH = 0.78;
/** In log10 probability: a near copy that only moves words or articles must be ten times as likely as the translation. */
const LEAST_GAIN = 1;
/** How much less likely a match may be, for each word that differs: a small model cannot rank different wordings. */
const READING_SLACK = 1.25;

/**
 * The error probability up to which a word is accounted for. The classifiers learned on as many errors as right words,
 * so they run high. The longer and freer a sentence, the more of its right words look doubtful, and the rarer is a corpus
 * sentence that differs from it in one. Words that were cut from unspaced text are judged less surely.
 */
function mostError({ source, target }: Pair, size: number, differing: number): number {
  const most = source.spaced && target.spaced ? 0.95 : 0.78;
  return Math.max(0.4, Math.min(most, 0.8 + 0.1 * (size - MEDIUM), 0.8 + 0.02 * (differing - NEAR_COPY)));
}

/** Whether a word of the match is a listed opposite of one that only the translation has. */
const hasAntonym = ({ pair: { thesaurus }, mt, match }: MatchAlignment): boolean =>
  ownWords(match).some((a) =>
    ownWords(mt).some((b) => thesaurus?.areAntonyms(match.tokens[a].stem, mt.tokens[b].stem)),
  );

/** A word that comes only to repeat its neighbour shows that the match is damaged. */
const stutters = ({ match: { tokens } }: MatchAlignment, { added }: Differences): boolean =>
  added.some((at) => tokens[at].kind === 'word' && [-1, 1].some((step) => tokens[at + step]?.norm === tokens[at].norm));

/** What rules a match out, however well the rest of it fits. */
function isRefuted(alignment: MatchAlignment, differences: Differences): boolean {
  const { original, mt, match } = alignment;
  return (
    markupDiffers(original, match.analysis) ||
    marksDiffer(original, mt.analysis, match.analysis) ||
    numbersDiffer(original, mt.analysis, match.analysis, match.aligned?.links.quantities) ||
    !keepsPolarity(alignment, differences) ||
    !namesAgree(alignment) ||
    hasAntonym(alignment) ||
    stutters(alignment, differences)
  );
}

/** A near copy is the most dangerous match and the least useful, so it must show what it is good for. */
function isWorthTaking(alignment: MatchAlignment, differences: Differences, differing: number): boolean {
  const { pair, mt, match } = alignment;
  if (!pair.languageModel) return false;
  const gain = readingGain(pair.languageModel, mt.analysis, match.analysis);
  if (gain < -READING_SLACK * (differing + 1)) return false;
  if (differing > NEAR_COPY || restoresWord(alignment, differences)) return true;
  return gain > (removesRepeat(alignment, differences) ? 0 : LEAST_GAIN);
}

async function isProved(
  alignment: MatchAlignment,
  differences: Differences,
  classifiers: WordClassifiers | undefined,
  { literal, signal }: VerifyOptions,
): Promise<boolean> {
  const { pair, match } = alignment;
  // The accounts of a word go by its part of speech.
  if (!pair.source.hasModule || !pair.target.hasModule || isRefuted(alignment, differences)) return false;
  const differing = differences.added.length + differences.removed.length;
  if (!isWorthTaking(alignment, differences, differing)) return false;
  const isLiteral = isLiteralMatch(alignment, differences) && !swapsWords(alignment, differences, false);
  if (!classifiers || !hasSource(alignment)) return isLiteral;

  const size = contentWords(match.analysis).length;
  const isParaphrase = (): boolean =>
    !literal &&
    differing > NEAR_COPY &&
    size > SHORT &&
    clausesAgree(alignment) &&
    functionWordsAgree(alignment, differences) &&
    !swapsWords(alignment, differences, true) &&
    !changesTense(alignment, differences, size > MEDIUM);
  if (!isLiteral && !isParaphrase()) return false;
  const { foreign, missing, omitted } = errorProbabilities(classifiers, await withEncoding(alignment, signal));
  // The literal proof has accounted for the words that differ, but not for one that both texts lack.
  const [added, lost] = isLiteral
    ? [0, Math.max(0, ...omitted)]
    : [Math.max(0, ...foreign), Math.max(0, ...missing, ...omitted)];
  return Math.max(added, lost) <= mostError(pair, size, differing) && Math.min(added, lost) <= MOST_ERROR_OF_BOTH;
}

export async function loadVerifier(pair: Pair): Promise<Verifier> {
  const trained = await pair.model.load(VERIFIER, verifierKey(pair));
  return (source, mt, options = {}) => {
    const align = matchAligner(pair, source, mt, options.aligned);
    return async (match) => {
      const compared = compareIfAlike(pair, mt, match);
      if (!compared) return 'unrelated';
      const alignment = align(match, compared);
      const differences = differencesOf(alignment);
      if (!isRelated(alignment, differences)) return 'unrelated';
      return (await isProved(alignment, differences, trained?.words, options)) ? 'proved' : 'related';
    };
  };
}
