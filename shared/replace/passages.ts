// The part of the source that a sentence or clause of the translation stands for.

import type { AlignedSegment } from '../alignment/aligned-segment.js';
import { clausesOf } from '../language/analysis/clauses.js';
import { textOf } from '../language/analysis/ranges.js';
import type { Analysis, Range } from '../language/language.js';

/** The share of a clause's anchors that may lead out of it, since a word can link to the wrong one of two. */
const STRAY = 0.2;

export const partOf = (analysis: Analysis, range: Range): Analysis =>
  range.to - range.from === analysis.tokens.length ? analysis : analysis.language.analyse(textOf(analysis, range));

const holds = ({ from, to }: Range, at: number): boolean => from <= at && at < to;

/** The run of source clauses that translate into `target` and little else; undefined if the two are cut up differently. */
export function sourceOfClause({ source, links, coverage }: AlignedSegment, target: Range): Range | undefined {
  const anchors = [...source.tokens.keys()].filter((at) => coverage.source.anchored[at]);
  const inward = anchors.filter((at) => holds(target, links.targetOf[at]));
  const countIn = (list: number[], range: Range): number => list.filter((at) => holds(range, at)).length;
  const clauses = clausesOf(source).filter((clause) => 2 * countIn(inward, clause) > countIn(anchors, clause));
  if (clauses.length === 0) return undefined;
  const range = { from: clauses[0].from, to: clauses[clauses.length - 1].to };
  const shared = countIn(inward, range);
  return shared >= (1 - STRAY) * Math.max(inward.length, countIn(anchors, range)) ? range : undefined;
}
