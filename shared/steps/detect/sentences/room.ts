// A free translation has few links, but still takes up room. So the translation is shared out among the source's words,
// and a stretch that was dropped gets next to none of it, however the sentences were merged, split or aligned.
import type { AlignedSegment } from '../../../alignment/aligned-segment.js';
import { Sums } from '../../../alignment/words/coverage.js';
import { isWeaklyAligned } from '../../../alignment/words/support.js';
import { clausesOf } from '../../../language/analysis/clauses.js';
import { tokensWhere } from '../../../language/analysis/ranges.js';
import type { Range } from '../../../language/language.js';
import type { Features } from '../../../ml/boosted-trees.js';

/** Lengths by source token, but for `unclaimed`, which is by target token. */
type Shares = Record<'beside' | 'voted' | 'resembled' | 'unclaimed', Float32Array>;

/** Each target word goes to the source word that it most resembles, even if that has a better match. */
function byResemblance({ source, target, coverage, encoding }: AlignedSegment): Float32Array {
  const shares = new Float32Array(source.tokens.length);
  const [highest, closest] = [new Float32Array(target.tokens.length), new Int32Array(target.tokens.length).fill(-1)];
  const cosines = encoding?.cosines;
  for (let i = 0, at = 0; cosines && i < cosines.rows; i++) {
    for (let j = cosines.first(i), end = j + cosines.width; j < end; j++, at++)
      if (cosines.values[at] > highest[j]) [highest[j], closest[j]] = [cosines.values[at], i];
  }
  closest.forEach((i, j) => {
    if (i >= 0) shares[i] += coverage.target.size.values[j];
  });
  return shares;
}

function sharesOf(aligned: AlignedSegment): Shares {
  const { source, target, links, coverage } = aligned;
  const { size } = coverage.target;
  const [beside, voted] = [new Float32Array(source.tokens.length), new Float32Array(source.tokens.length)];
  const unclaimed = new Float32Array(target.tokens.length);
  const isLinked = ({ content }: { content: boolean }, j: number): boolean =>
    content && links.sourceOf[j] >= 0 && isWeaklyAligned(links.targetSupport[j]);
  for (const clause of clausesOf(target)) {
    const linked = tokensWhere(target, isLinked, clause.from, clause.to);
    if (linked.length === 0) unclaimed.set(size.values.subarray(clause.from, clause.to), clause.from);
    const votes = linked.reduce((sum, j) => sum + links.targetSupport[j], 0);
    linked.forEach((j, k) => {
      const before = k > 0 ? size.over(linked[k - 1] + 1, j) / 2 : size.over(clause.from, j);
      const after = k + 1 < linked.length ? size.over(j + 1, linked[k + 1]) / 2 : size.over(j + 1, clause.to);
      beside[links.sourceOf[j]] += before + size.values[j] + after;
      voted[links.sourceOf[j]] += (size.in(clause) * links.targetSupport[j]) / votes;
    });
  }
  return { beside, voted, resembled: byResemblance(aligned), unclaimed };
}

const logRatio = (length: number, expected: number): number => Math.log((length + 4) / (expected + 4));

/** For a source stretch and the target text round its place: how much of that stands for it, against its own length. */
export function roomFeaturesOf(aligned: AlignedSegment): (tokens: Range, around: Range) => Features {
  const { source, target } = aligned.coverage;
  const shares = sharesOf(aligned);
  const [beside, voted, resembled, unclaimed] = [shares.beside, shares.voted, shares.resembled, shares.unclaimed].map(
    (values) => new Sums(values),
  );
  return (tokens, around) => {
    const own = source.size.in(tokens);
    const rest = logRatio(beside.over() - beside.in(tokens), source.size.over() - own);
    return {
      room: logRatio(beside.in(tokens), own),
      roomOverRest: logRatio(beside.in(tokens), own) - rest,
      votedRoom: logRatio(voted.in(tokens), own),
      resembledRoom: logRatio(resembled.in(tokens), own),
      roomWithUnclaimed: logRatio(beside.in(tokens) + unclaimed.in(around), own),
      shortfall: (source.size.over() - target.size.over()) / (own + 4),
      shareOfSource: own / (source.size.over() + 1),
    };
  };
}

export const ROOM_MONOTONE = {
  room: -1,
  roomOverRest: -1,
  votedRoom: -1,
  resembledRoom: -1,
  roomWithUnclaimed: -1,
  shortfall: 1,
} as const;
