// The parts of a source that are judged as a whole.
import type { AlignedSegment } from '../../../alignment/aligned-segment.js';
import { isGap } from '../../../alignment/sentences/align-sentences.js';
import { hasFinalStop } from '../../../alignment/sentences/evidence.js';
import { placeOfCut } from '../../../alignment/sentences/missing-sentences.js';
import { contentWords, tokensOf } from '../../../language/analysis/ranges.js';
import type { Range } from '../../../language/language.js';

/** Source text that may have no translation. */
export interface SourceStretch {
  kind: 'sentence' | 'clause' | 'ending';
  tokens: Range;
  /** Where it would belong in the target, if the alignment of sentences shows that. */
  at?: number;
}

const SHORTEST_CUT_TEXT = 4;
/** A clause has this many content words at least, over this share of its weight uncovered, and is not all its sentence. */
const CLAUSE = { words: 3, uncovered: 0.4, most: 0.85 };

/** The least covered run of a sentence. It needs no commas round it: a heading with no stop runs into the next sentence. */
function leastCovered({ source, coverage }: AlignedSegment, sentence: Range): Range | undefined {
  const { weight, uncovered } = coverage.source;
  const excessIn = (range: Range): number => uncovered.in(range) - CLAUSE.uncovered * weight.in(range);
  let [best, from]: [Range | undefined, number | undefined] = [undefined, undefined];
  for (const i of contentWords(source, sentence)) {
    if (from === undefined || excessIn({ from, to: i }) <= 0) from = i;
    const run = { from, to: i + 1 };
    if (excessIn(run) > (best ? excessIn(best) : 0)) best = run;
  }
  const isClause = (run: Range): boolean =>
    contentWords(source, run).length >= CLAUSE.words && weight.in(run) <= CLAUSE.most * weight.in(sentence);
  return best && isClause(best) ? best : undefined;
}

/** Each sentence of a source that has several, each one's least covered clause, and an ending that has no final stop. */
export function stretchesOf(aligned: AlignedSegment): SourceStretch[] {
  const { source, target } = aligned;
  const { beads, ofSource } = aligned.links.sentences;
  const stretches = (source.sentences.length > 1 ? source.sentences : []).map((tokens): SourceStretch => {
    const bead = beads[ofSource[tokens.from]];
    return { kind: 'sentence', tokens, at: isGap(bead) ? (target.tokens[bead.target.from - 1]?.end ?? 0) : undefined };
  });
  for (const sentence of source.sentences) {
    const tokens = isGap(beads[ofSource[sentence.from]]) ? undefined : leastCovered(aligned, sentence);
    if (tokens) stretches.push({ kind: 'clause', tokens });
  }
  const last = beads.findLast((bead) => !isGap(bead));
  if (last && !hasFinalStop(target) && source.tokens.length >= SHORTEST_CUT_TEXT) {
    const tokens = { from: placeOfCut(source, target, last), to: source.tokens.length };
    stretches.push({ kind: 'ending', tokens, at: target.tokens[target.tokens.length - 1].end });
  }
  return stretches.filter(({ tokens }) => tokensOf(source, tokens).some(({ kind }) => kind === 'word'));
}
