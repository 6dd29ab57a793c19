// What is wrong with a translation at the level of its sentences, and whether that leaves anything to edit.
import type { AlignedSegment } from '../../../alignment/aligned-segment.js';
import { checksWords } from '../../../alignment/pair.js';
import { hasFinalStop } from '../../../alignment/sentences/evidence.js';
import { missingSentences } from '../../../alignment/sentences/missing-sentences.js';
import { asks } from './measures.js';
import { type ScoredStretch, scoreStretches } from './missing.js';
import { unrelatedChance } from './unrelated.js';

export interface SentenceJudgement {
  /** The stretches to report as having no translation. */
  missing: ScoredStretch[];
  /** The chance that a sentence or the ending is missing or the whole is unrelated, however small. */
  risk: number;
  /** Why the translation must be made again, if it must. */
  rejection?: string;
}

export const UNRELATED =
  'The translation does not say what the source does. It may be a refusal, a reply or the text of another row.';
export const ANSWER = 'The translation answers the question instead of translating it.';
export const SUMMARY = 'The translation is a summary of the source.';

/**
 * The chance at which a stretch is reported, and at which it is more than minor. Headlines, labels and all Thai lack a
 * final stop, so an ending needs more than a sentence. So does a clause, since translators condense those.
 */
const MISSING = {
  sentence: { reported: 0.2, grave: 0.3 },
  clause: { reported: 0.4, grave: 0.6 },
  ending: { reported: 0.5, grave: 0.5 },
};
/**
 * The chance of being unrelated at which a text is rejected, and at which all of it is reported as omitted. The fewer its
 * content words, the likelier it is an idiom or a label, reworded from end to end.
 */
const UNRELATED_AT = {
  long: { words: 5, rejected: 0.55, reported: 0.55 },
  short: { words: 3.5, rejected: 0.9, reported: 0.65 },
  shortest: { rejected: 0.995, reported: 0.95 },
  label: { rejected: 0.997, reported: 0.997 },
};
/** The share of a dropped sentence's length by which a translation with as many sentences must fall short. */
const SHORTER_BY = 0.4;
/** About one word's weight. A rhetorical question may become a statement, but that says nothing new. */
const ANSWER_WEIGHT = 0.55;
/** A summary is this much shorter (as a log) than a source this heavy, and no one gap is this share of what it lacks. */
const SUMMARISED = { ratio: Math.log(0.4), weight: 8, gap: 0.8 };

/** In a long, free translation a sentence may be aligned to the wrong place. One that was dropped also leaves it shorter. */
function leavesRoom({ source, target, coverage }: AlignedSegment, { kind, tokens }: ScoredStretch): boolean {
  if (kind === 'ending' || target.sentences.length < source.sentences.length) return true;
  const { size } = coverage.source;
  return size.over() - coverage.target.size.over() >= SHORTER_BY * size.in(tokens);
}

function unrelatedAt({ source, target }: AlignedSegment): Record<'rejected' | 'reported', number> {
  const { long, short, shortest, label } = UNRELATED_AT;
  const words =
    [source, target].flatMap(({ tokens }) => tokens.filter(({ content, kind }) => content && kind === 'word')).length /
    2;
  if (words >= long.words) return long;
  if (!hasFinalStop(source) && !hasFinalStop(target)) return label;
  return words >= short.words ? short : shortest;
}

function isAnswer({ source, target, coverage }: AlignedSegment): boolean {
  const isStatement = hasFinalStop(target) && !asks(target);
  const isQuestion = source.sentences.length === 1 && asks(source) && !source.tokens.some(({ norm }) => norm === '"');
  return (
    isQuestion && isStatement && coverage.target.uncovered.over() - coverage.source.uncovered.over() >= ANSWER_WEIGHT
  );
}

function isSummary({ coverage }: AlignedSegment): boolean {
  const { size, weight, anchored } = coverage.source;
  if (coverage.lengthRatio() > SUMMARISED.ratio || weight.over() < SUMMARISED.weight) return false;
  const widestGap = anchored.reduce((widest, _, i) => {
    const { before, after } = coverage.gapRound(i, i);
    return Math.max(widest, size.over(before + 1, after));
  }, 0);
  return widestGap < SUMMARISED.gap * (size.over() - coverage.target.size.over());
}

export async function judgeSentences(aligned: AlignedSegment): Promise<SentenceJudgement> {
  const { pair, source, target, links } = aligned;
  if (!checksWords(pair)) return { missing: missingSentences(source, target, links.sentences.beads), risk: 0 };
  const [unrelated, stretches] = await Promise.all([unrelatedChance(aligned), scoreStretches(aligned)]);
  const missing = stretches
    .filter((stretch) => stretch.confidence >= MISSING[stretch.kind].reported && leavesRoom(aligned, stretch))
    .map((stretch) => ({ ...stretch, isDoubtful: stretch.confidence < MISSING[stretch.kind].grave }))
    // To a lexicon alone, a doubtful clause is mostly a run of words that it does not know.
    .filter(({ kind, isDoubtful }) => aligned.encoding || kind !== 'clause' || !isDoubtful);
  // The word scores weigh a clause better, and one that is reported counts as its finding.
  const risk = Math.max(unrelated, ...stretches.map(({ kind, confidence }) => (kind === 'clause' ? 0 : confidence)));
  const { rejected, reported } = unrelatedAt(aligned);
  if (unrelated >= rejected) return { missing, risk, rejection: UNRELATED };
  if (isAnswer(aligned)) return { missing, risk, rejection: ANSWER };
  if (unrelated >= reported)
    return {
      missing: [{ kind: 'sentence', tokens: { from: 0, to: source.tokens.length }, confidence: unrelated }],
      risk,
    };
  return { missing, risk, rejection: missing.length === 0 && isSummary(aligned) ? SUMMARY : undefined };
}
