import type { Span } from '../../base/contract.js';
import type { Analysis, Range } from '../../language/language.js';
import { sigmoid } from '../../ml/boosted-trees.js';
import type { Bead } from './align-sentences.js';
import { lengthDeviation, pairVariance, runningLengths, stopsShort } from './evidence.js';

/** Source text that has no translation. */
export interface MissingSentences extends Span {
  kind: 'sentence' | 'ending';
  tokens: Range;
  /** Where it belongs in the target. */
  at: number;
  confidence: number;
}

/** How many standard deviations too short an unfinished sentence must be, if it might be whole and if it cannot. */
const CUT_AFTER_WORD = 3;
const CUT_MID_PHRASE = 1.5;
/** How far from the estimated place of a cut a clause may start, in letters. */
const CLAUSE_REACH = 12;

export function endsMidPhrase({ tokens }: Analysis): boolean {
  const { norm, tag } = tokens[tokens.length - 1];
  return norm === ',' || ['DET', 'ADP', 'CCONJ', 'SCONJ'].includes(tag);
}

/** The source token at which a translation whose last bead is this would have given up, judged by length. */
export function placeOfCut(source: Analysis, target: Analysis, last: Bead): number {
  const [lengths, targetLengths] = [runningLengths(source), runningLengths(target)];
  const { from, to } = last.source;
  const written = targetLengths[last.target.to] - targetLengths[last.target.from];
  // A translation that stops at ", although" stopped one word into a clause.
  const intoClause = target.tokens.at(-2)?.norm === ',' ? 1 : 0;
  const distance = (at: number): number =>
    Math.abs(lengths[at] - lengths[from] - written) -
    (/^[,;:.]$/.test(source.tokens[at - 1 - intoClause]?.norm ?? '') ? CLAUSE_REACH : 0);
  let cut = from + 1;
  for (let at = cut; at < to - 1; at++) if (distance(at) <= distance(cut)) cut = at;
  return cut;
}

function findCut(source: Analysis, target: Analysis, last: Bead): { from: number; confidence: number } | undefined {
  const [lengths, targetLengths] = [runningLengths(source), runningLengths(target)];
  const { from, to } = last.source;
  const written = targetLengths[last.target.to] - targetLengths[last.target.from];
  const shortfall = -lengthDeviation(lengths[to] - lengths[from], written, pairVariance(source, target));
  const excess = shortfall - (endsMidPhrase(target) ? CUT_MID_PHRASE : CUT_AFTER_WORD);
  if (excess < 0 || to - from < 4) return undefined;
  return { from: placeOfCut(source, target, last), confidence: sigmoid(excess + 0.5) };
}

/** The dropped sentences and the cut-off ending that `alignSentences`' beads show, in order. */
export function missingSentences(source: Analysis, target: Analysis, beads: readonly Bead[]): MissingSentences[] {
  const passage = (
    kind: MissingSentences['kind'],
    tokens: Range,
    before: number,
    confidence: number,
  ): MissingSentences => ({
    kind,
    tokens,
    start: source.tokens[tokens.from].start,
    end: source.tokens[tokens.to - 1].end,
    at: target.tokens[before - 1]?.end ?? 0,
    confidence,
  });
  const dropped = beads
    .filter((bead) => bead.target.from === bead.target.to && (bead.confidence ?? 0) > 0.5)
    .filter(({ source: { from, to } }) => source.tokens.slice(from, to).some(({ kind }) => kind === 'word'))
    .map((bead) => passage('sentence', bead.source, bead.target.from, bead.confidence ?? 0));
  const last = beads.filter((bead) => bead.target.from < bead.target.to).at(-1);
  const cut = last && stopsShort(source, target) && findCut(source, target, last);
  if (!cut) return dropped;
  const rest = dropped.find(({ tokens }) => tokens.from >= cut.from);
  const tokens = { from: cut.from, to: source.tokens.length };
  const ending = passage('ending', tokens, target.tokens.length, Math.max(cut.confidence, rest?.confidence ?? 0));
  return [...dropped.filter((other) => other !== rest), ending];
}
