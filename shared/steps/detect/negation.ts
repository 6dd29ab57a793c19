import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { isWeaklyAligned } from '../../alignment/words/support.js';
import type { Span } from '../../base/contract.js';
import { applyEdits } from '../../base/text/spans.js';
import { findPhrases, limitsOf } from '../../language/analysis/phrases.js';
import { contentWords, rangesOverlap, sentenceAt, spanOf } from '../../language/analysis/ranges.js';
import type { Analysis } from '../../language/language.js';
import type { Limit } from '../../language/profile.js';
import type { Realiser } from '../../language/realise/realiser.js';
import { compareNegation, impliedIn, isInQuestion, linkedTexts, type NegationDifference } from '../negation/compare.js';
import { isReversedInMeaning } from '../negation/contrast.js';
import { clauseOfEach, isLiteral } from '../negation/linked-text.js';
import { provesLoss } from '../negation/proof.js';
import { isUnopposed } from '../negation/unopposed.js';
import type { Issue } from './issue.js';

/** A rough chance that the finding is real. */
const LIKELIHOOD = 0.7;
const REWORDED = { severity: 'minor', confidence: 0.3 } as const;
/** The share of a clause's words that may lack a link in a close translation. */
const MOST_UNCOVERED = 0.2;
/** The limits that many languages word with a negation. */
const TURNED: readonly Limit[] = ['except', 'before'];

/** The negations that were lost or added, with nothing in their place. Where links leave that unclear, the encoder decides. */
export async function findReversals(aligned: AlignedSegment): Promise<NegationDifference[]> {
  const { pair } = aligned;
  if (!checksWords(pair) || ![pair.source, pair.target].every(({ profile }) => profile.negation.words)) return [];
  const [source, target] = linkedTexts(aligned);
  const verdicts = compareNegation(source, target).map(async (difference) => {
    if (difference.partner < 0) return [];
    if (difference.outcome === 'reversed' && pair.lexicon) return difference;
    if (difference.outcome === 'moved' || difference.outcome === 'carried') return [];
    if (!pair.encoder) {
      const isLost = difference.side === 'source' && difference.outcome === 'unclear';
      return isLost && isUnopposed(source, target, difference) ? difference : [];
    }
    const [negated, plain] = difference.side === 'source' ? [source, target] : [target, source];
    // The encoder takes "cheap" for "expensive". A lexicon that does not know the two as one is right to doubt.
    const { word } = difference;
    if (pair.lexicon && negated.analysis.tokens[word].tag === 'ADJ' && !isLiteral(negated, word)) return [];
    return (await isReversedInMeaning(pair.encoder, negated, plain, difference)) ? difference : [];
  });
  return (await Promise.all(verdicts)).flat();
}

const between = (analysis: Analysis, a: number, b = a): Span =>
  spanOf(analysis, { from: Math.min(a, b), to: Math.max(a, b) + 1 });

function lostIssue(
  aligned: AlignedSegment,
  difference: NegationDifference,
  realiser: Realiser,
): Pick<Issue, 'target' | 'suggestions' | 'ruleEdit'> {
  const { target } = aligned;
  const word = between(target, difference.partner);
  const splices = realiser.negate(target, difference.partner).at(0)?.splices;
  if (!splices) return { target: word };
  // From the start of a word, so that the suggestion does not open with a space.
  const start = Math.min(word.start, target.tokens.findLast((token) => token.start <= splices[0].start)?.start ?? 0);
  const end = Math.max(word.end, splices[splices.length - 1].end);
  const isProved = provesLoss(...linkedTexts(aligned), difference);
  return {
    target: { start, end },
    suggestions: [applyEdits(target.text.slice(0, end), splices).slice(start)],
    ruleEdit: isProved ? { splices, origin: 'negation', proof: 'negation' } : undefined,
  };
}

/** Whether a word's sentence has what translators turn into a negation: "prevents", "unless", "before", "not just". */
function invitesNegation(analysis: Analysis, word: number): boolean {
  const { tokens, language } = analysis;
  const sentence = sentenceAt(analysis, word);
  const marks = [
    ...findPhrases(tokens, language.profile.negation.words, language.profile),
    ...limitsOf(analysis).filter(({ limit }) => TURNED.includes(limit)),
  ];
  return (
    marks.some((mark) => rangesOverlap(mark, sentence)) ||
    [...impliedIn(analysis)].some((at) => sentence.from <= at && at < word && tokens[at].tag === 'VERB')
  );
}

/** Translators often turn a clause round: "keeps it from arriving" as "so that it cannot arrive". */
function mayBeReworded(aligned: AlignedSegment, { partner }: NegationDifference): boolean {
  const [{ analysis, support }] = linkedTexts(aligned);
  const words = contentWords(analysis, clauseOfEach(analysis)[partner]);
  const uncovered = words.filter((at) => !isWeaklyAligned(support[at]));
  // "Out of milk" is "no milk".
  const isTurned = analysis.tokens[partner - 1]?.tag === 'ADP' && !isWeaklyAligned(support[partner - 1]);
  return (
    isTurned ||
    isInQuestion(analysis, partner) ||
    invitesNegation(analysis, partner) ||
    uncovered.length > MOST_UNCOVERED * words.length
  );
}

export function checkNegation(
  aligned: AlignedSegment,
  reversals: readonly NegationDifference[],
  realiser: Realiser,
): Issue[] {
  const { source, target } = aligned;
  return reversals.map((difference): Issue => {
    const { side, negation, word, partner } = difference;
    const base = { kind: 'negation', severity: 'critical', confidence: LIKELIHOOD } as const;
    return side === 'source'
      ? { ...base, ...between(source, negation, word), ...lostIssue(aligned, difference, realiser) }
      : {
          ...base,
          isAdded: true,
          ...(mayBeReworded(aligned, difference) && REWORDED),
          ...between(source, partner),
          target: between(target, negation, word),
        };
  });
}
