// Aligns the blocks of a document with those of its translation: by kind, length and anchors, and then, where that
// leaves doubt, by meaning.
import type { Range } from '../../language/language.js';
import type { Step } from '../sentences/path.js';
import { type Anchored, BlockAnchors } from './anchors.js';
import { type BlockFit, bestSteps, type Point, type Shape } from './path.js';

export interface BlockText extends Anchored {
  /** Such as `paragraph` or `heading 2`. One that starts with `metadata` pairs only with its like. */
  kind: string;
  /** It is no prose, as code is, and so pairs only with one block of its kind. */
  verbatim?: boolean;
}

/** Gives the fit by meaning of runs of blocks within a stretch, or nothing if it cannot tell. */
export type SemanticFit = (stretch: Step) => Promise<BlockFit | undefined>;

export interface BlockAlignment {
  shapes?: readonly Shape[];
  /** Further evidence, such as the times of subtitles. */
  fit?: BlockFit;
  meaning?: SemanticFit;
  /** The blocks have no structure to go by, so meaning is asked even where they seem to pair. */
  doubtsAll?: boolean;
}

// biome-ignore format: a table
const SHAPES: readonly Shape[] = [[1, 1, 0], [1, 0, 5], [0, 1, 5.5], [2, 1, 7.5], [1, 2, 7.5], [3, 1, 9], [1, 3, 9.5], [4, 1, 10], [5, 1, 11]];

/** How many steps on each side of a doubtful one are aligned again by meaning. */
const CONTEXT = 30;
const IMPOSSIBLE = Number.NEGATIVE_INFINITY;

/** What a character says, in letters of English. */
const WIDE_LETTERS: [RegExp, number][] = [
  [/\p{sc=Han}/gu, 3.2],
  [/\p{sc=Hangul}/gu, 2.2],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/gu, 1.3],
];

const lengthOf = ({ text }: BlockText): number =>
  WIDE_LETTERS.reduce(
    (length, [script, weight]) => length + (text.match(script)?.length ?? 0) * (weight - 1),
    text.replace(/\s/g, '').length,
  );

function runningLengths(blocks: readonly BlockText[]): number[] {
  const lengths = [0];
  for (const [at, block] of blocks.entries()) lengths.push(lengths[at] + lengthOf(block));
  return lengths;
}

const size = ({ from, to }: Range): number => to - from;
const lengthIn = (lengths: readonly number[], { from, to }: Range): number => lengths[to] - lengths[from];
export const isOneToOne = ({ source, target }: Step): boolean => size(source) === 1 && size(target) === 1;
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const isRunning = ({ kind }: BlockText): boolean => !/^(?:heading|row|metadata)/.test(kind);

function kindFit(source: BlockText, target: BlockText): number {
  if (source.kind === target.kind) return isRunning(source) ? 0 : 1;
  if (source.verbatim || target.verbatim) return IMPOSSIBLE;
  if (source.kind.startsWith('metadata') || target.kind.startsWith('metadata')) return IMPOSSIBLE;
  return isRunning(source) === isRunning(target) ? -2.5 : -4;
}

function structuralFit(source: readonly BlockText[], target: readonly BlockText[], anchors: BlockAnchors) {
  const [sourceLengths, targetLengths] = [source, target].map(runningLengths);
  const ratioOf = (step: Step): number =>
    (lengthIn(targetLengths, step.target) + 4) / (lengthIn(sourceLengths, step.source) + 4);
  const joinCost = (blocks: readonly BlockText[], { from, to }: Range): number => {
    let cost = 0;
    for (let at = from; at < to && to - from > 1; at++) {
      if (blocks[at].verbatim || blocks[at].kind.startsWith('metadata')) return Number.POSITIVE_INFINITY;
      if (!isRunning(blocks[at])) cost += 3;
    }
    return cost;
  };
  /** `ratio` is the usual length of a translation over its source's. */
  const fitWith =
    (ratio: number): BlockFit =>
    (from, to) => {
      const kinds = kindFit(source[from.from], target[to.from]) - joinCost(source, from) - joinCost(target, to);
      if (kinds === IMPOSSIBLE) return kinds;
      const [a, b] = [lengthIn(sourceLengths, from), lengthIn(targetLengths, to)];
      // Short texts vary more, and free translations make the tails heavy, as in Student's t.
      const spread = Math.sqrt(0.02 + 2.4 / (a + b + 8));
      const deviation = Math.log((b / (source[from.from].verbatim ? 1 : ratio) + 4) / (a + 4)) / spread;
      return kinds + Math.log(0.8 / spread) - 3 * Math.log1p(deviation ** 2 / 5) + anchors.fit(from, to);
    };
  return { fitWith, ratioOf };
}

/** Stretches of steps round those that are in doubt. */
function doubtfulStretches(steps: readonly Step[], fit: BlockFit): Range[] {
  const isPoor = (step?: Step): boolean => step !== undefined && isOneToOne(step) && fit(step.source, step.target) < 0;
  const stretches: Range[] = [];
  for (const [at, step] of steps.entries()) {
    if (isOneToOne(step) && !(isPoor(step) && [1, 2, 3].some((ahead) => isPoor(steps[at + ahead])))) continue;
    const [last, to] = [stretches.at(-1), Math.min(steps.length, at + CONTEXT + 1)];
    if (last && at - CONTEXT <= last.to) last.to = to;
    else stretches.push({ from: Math.max(0, at - CONTEXT), to });
  }
  return stretches;
}

const startOf = ({ source, target }: Step): Point => [source.from, target.from];

/** Steps in order that cover both documents. One with an empty side is a block that was dropped or added. */
export async function alignBlocks(
  source: readonly BlockText[],
  target: readonly BlockText[],
  { shapes = SHAPES, fit: further, meaning, doubtsAll }: BlockAlignment = {},
): Promise<Step[]> {
  const anchors = new BlockAnchors(source, target);
  const { fitWith, ratioOf } = structuralFit(source, target, anchors);
  const total = (...fits: (BlockFit | undefined)[]): BlockFit => {
    const given = fits.filter((fit) => fit !== undefined);
    return (from, to) => {
      let sum = 0;
      for (let at = 0; at < given.length && sum > IMPOSSIBLE; at++) sum += given[at](from, to);
      return sum;
    };
  };
  const whole = { source: { from: 0, to: source.length }, target: { from: 0, to: target.length } };
  const guessed = Math.min(1.3, Math.max(0.85, ratioOf(whole)));
  const landmarks: Point[] = [[0, 0], ...anchors.chain(), [source.length, target.length]];
  const steps = bestSteps(landmarks, total(fitWith(guessed), further), shapes);

  const pairs = steps.filter((step) => isOneToOne(step) && !source[step.source.from].verbatim);
  const structure = fitWith(pairs.length >= 8 ? median(pairs.map(ratioOf)) : guessed);
  const aligned: Step[][] = [];
  let done = 0;
  const stretches =
    doubtsAll && steps.length > 2
      ? [{ from: 0, to: steps.length }]
      : doubtfulStretches(steps, total(structure, further));
  for (const { from, to } of stretches) {
    const [first, last] = [steps[from], steps[to - 1]];
    const stretch = {
      source: { from: first.source.from, to: last.source.to },
      target: { from: first.target.from, to: last.target.to },
    };
    const points: Point[] = [...steps.slice(from, to).map(startOf), [last.source.to, last.target.to]];
    aligned.push(
      steps.slice(done, from),
      bestSteps(points, total(structure, further, await meaning?.(stretch)), shapes),
    );
    done = to;
  }
  return [...aligned.flat(), ...steps.slice(done)];
}
