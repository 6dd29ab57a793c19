// How much meaning the links leave unexplained, on each side and in any stretch of it.

import type { Analysis, Range, Token } from '../../language/language.js';
import type { Lexicon } from '../../language/lexicon/lexicon.js';
import type { Pair } from '../pair.js';
import { runningLengths } from '../sentences/evidence.js';
import type { WordAlignment } from './align-words.js';
import { isAligned } from './support.js';
import { isAcronym } from './symbols.js';

/** A link this strong counts in full. */
const FULL_SUPPORT = 0.7;
/** The link rate assumed for a word that the parallel text lacks. */
const UNSEEN_RATE = 0.65;
/** The farthest that a run of unexplained words is followed from an anchor. */
const RUN_REACH = 8;

/** Sums over any range in constant time. */
export class Sums {
  private readonly before: Float32Array;

  constructor(readonly values: Float32Array) {
    this.before = new Float32Array(values.length + 1);
    for (let at = 0; at < values.length; at++) this.before[at + 1] = this.before[at] + values[at];
  }

  over(from = 0, to = this.values.length): number {
    const last = Math.min(to, this.values.length);
    return last > Math.max(0, from) ? this.before[last] - this.before[Math.max(0, from)] : 0;
  }

  in({ from, to }: Range): number {
    return this.over(from, to);
  }
}

/** How surely a translator would render the token with a content word. */
function weightOf(token: Token, id: number, lexicon: Lexicon | undefined): number {
  if (!token.content) return 0;
  if (token.kind === 'number') return 0.9;
  // It may stand for several words of the other side.
  if (token.text.length > 2 && isAcronym(token)) return 1.5;
  return id >= 0 && lexicon?.count(id) ? lexicon.linkRate(id) : UNSEEN_RATE;
}

export class SideCoverage {
  readonly weight: Sums;
  /** The weight that no link explains: lost from the source, or added in the target. */
  readonly uncovered: Sums;
  readonly size: Sums;
  /** Whether each token is a content word with a link that can be trusted. */
  readonly anchored: boolean[];

  constructor(analysis: Analysis, ids: Int32Array, support: Float32Array, lexicon: Lexicon | undefined) {
    const { tokens } = analysis;
    const lengths = runningLengths(analysis);
    const [weights, uncovered, sizes] = [0, 0, 0].map(() => new Float32Array(tokens.length));
    this.anchored = tokens.map((token, at) => {
      weights[at] = weightOf(token, ids[at], lexicon);
      uncovered[at] = weights[at] * Math.max(0, 1 - support[at] / FULL_SUPPORT);
      sizes[at] = lengths[at + 1] - lengths[at];
      return token.content && isAligned(support[at]);
    });
    this.weight = new Sums(weights);
    this.uncovered = new Sums(uncovered);
    this.size = new Sums(sizes);
  }

  /** The share of a range's weight that is unexplained, pulled towards a usual one where there is little to go by. */
  uncoveredShare(from?: number, to?: number): number {
    return (this.uncovered.over(from, to) + 0.1) / (this.weight.over(from, to) + 0.5);
  }

  /** The unexplained weight from a token outwards, up to the next anchor. */
  uncoveredRun(token: number, step: 1 | -1): number {
    let sum = 0;
    for (let at = token + step; this.anchored[at] === false && Math.abs(at - token) <= RUN_REACH; at += step) {
      sum += this.uncovered.values[at];
    }
    return sum;
  }
}

/** The anchors round some source tokens, and their translations. At the text's ends they lie just outside it. */
interface Gap {
  before: number;
  after: number;
  left: number;
  right: number;
}

export class Coverage {
  readonly source: SideCoverage;
  readonly target: SideCoverage;
  private readonly anchorBefore: Int32Array;
  private readonly anchorAfter: Int32Array;

  constructor(
    { lexicon }: Pair,
    source: Analysis,
    target: Analysis,
    private readonly links: WordAlignment,
  ) {
    this.source = new SideCoverage(source, links.sourceIds, links.sourceSupport, lexicon);
    this.target = new SideCoverage(target, links.targetIds, links.targetSupport, lexicon?.reversed);
    const { anchored } = this.source;
    const { length } = anchored;
    this.anchorBefore = new Int32Array(length + 1).fill(-1);
    this.anchorAfter = new Int32Array(length + 1).fill(length);
    for (let i = 1; i <= length; i++) this.anchorBefore[i] = anchored[i - 1] ? i - 1 : this.anchorBefore[i - 1];
    for (let i = length - 1; i >= 0; i--) this.anchorAfter[i] = anchored[i] ? i : this.anchorAfter[i + 1];
  }

  gapRound(from: number, to: number): Gap {
    const { targetOf, sourceOf } = this.links;
    const [before, after] = [this.anchorBefore[from], this.anchorAfter[to]];
    return {
      before,
      after,
      left: before < 0 ? -1 : targetOf[before],
      right: after < targetOf.length ? targetOf[after] : sourceOf.length,
    };
  }

  /** The log of a target range's length over a source range's. */
  lengthRatio(source?: Range, target?: Range): number {
    return Math.log(
      (this.target.size.over(target?.from, target?.to) + 8) / (this.source.size.over(source?.from, source?.to) + 8),
    );
  }
}
