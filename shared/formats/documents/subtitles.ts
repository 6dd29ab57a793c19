// Cues are aligned by their times and their text, and then joined into whole sentences, since a translator moves
// words from one cue to the next.
import { isOneToOne, median } from '../../alignment/blocks/align-blocks.js';
import type { BlockFit, Shape } from '../../alignment/blocks/path.js';
import type { Step } from '../../alignment/sentences/path.js';
import { LIMITS } from '../../base/limits.js';
import { firstPassing } from '../../base/text/bisect.js';
import type { Range } from '../../language/language.js';
import { pairedFormat, type TextFile } from '../paired/text-file.js';
import { blockOf } from '../paired/units.js';
import { alignSides, type Sides, unitsOfStep, withinLimit } from './align.js';
import { type Cue, cueBlock, readCues } from './cues.js';

// biome-ignore format: a table
const SHAPES: readonly Shape[] = [[1, 1, 0], [1, 0, 4], [0, 1, 4], [2, 1, 1.5], [1, 2, 1.5], [3, 1, 2.5], [1, 3, 2.5], [2, 2, 4], [3, 2, 4.5], [2, 3, 4.5], [4, 1, 3.5], [1, 4, 3.5]];

/** In seconds: a frame or so, and the silence that ends a sentence which has no full stop. */
const [PRECISION, PAUSE] = [0.05, 2];
const STRAY_COST = 2;
const LONGEST_SENTENCE_CUES = 10;
const SENTENCE_END = /[.!?…。！？؟।)）\]♪]["'”’»」]*$/;

/** In bilingual subtitles, each cue repeats the source under its translation. */
function withoutSourceLines(cues: Cue[], file: TextFile, sourceTexts: readonly string[]): Cue[] {
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  const known = new Set(sourceTexts.map(squeezed));
  const ownLines = ({ lines }: Cue): number =>
    lines.findIndex(
      ({ start }, at) => at > 0 && known.has(squeezed(file.text.slice(start, lines[lines.length - 1].end))),
    );
  if (cues.filter((cue) => ownLines(cue) > 0).length <= cues.length / 2) return cues;
  return cues.map((cue) => (ownLines(cue) > 0 ? { ...cue, lines: cue.lines.slice(0, ownLines(cue)) } : cue));
}

/** How far a translation's cue usually starts from the nearest of the source's. */
function slackOf(source: readonly Cue[], target: readonly Cue[]): number {
  const distances = target.map(({ from }) => {
    const next = firstPassing(source.length, (at) => source[at].from >= from);
    return Math.min(...source.slice(Math.max(0, next - 1), next + 1).map((cue) => Math.abs(cue.from - from)));
  });
  return Math.max(PRECISION, median(distances) ?? 0);
}

/** The translation's cues on the source's clock, where it was timed for another cut or frame rate. Text tells the shift. */
async function onSourceClock(sides: Sides, source: readonly Cue[], target: readonly Cue[]): Promise<readonly Cue[]> {
  const slack = slackOf(source, target);
  if (slack === PRECISION || source.length === 0) return target;
  const pairs = (await alignSides(sides, { shapes: SHAPES })).filter(isOneToOne);
  const shifts = pairs.map((step) => source[step.source.from].from - target[step.target.from].from);
  const nearby = (index: number): number => {
    const near = firstPassing(pairs.length, (at) => pairs[at].target.from >= index);
    return median(shifts.slice(Math.max(0, near - 7), near + 8)) ?? 0;
  };
  const [atStart, overall] = [source[0].from - target[0].from, median(shifts) ?? 0];
  const [best] = [() => atStart, () => overall, nearby]
    .map((shiftAt) => target.map((cue, at) => ({ ...cue, from: cue.from + shiftAt(at), to: cue.to + shiftAt(at) })))
    .sort((a, b) => slackOf(source, a) - slackOf(source, b));
  return slackOf(source, best) < slack / 2 ? best : target;
}

function timeFit(source: readonly Cue[], target: readonly Cue[]): BlockFit {
  const slack = 2 * slackOf(source, target);
  const cost = (a: number, b: number): number => Math.log1p(((a - b) / slack) ** 2);
  /** Cues that are shown while nothing of the other side is. */
  const alone = (cues: readonly Cue[], run: Range, from: number, to: number): number =>
    cues
      .slice(run.from, run.to)
      .filter((cue) => Math.min(cue.to, to) - Math.max(cue.from, from) < (cue.to - cue.from) / 10).length;
  return (from, to) => {
    const [start, end] = [source[from.from].from, source[from.to - 1].to];
    const [otherStart, otherEnd] = [target[to.from].from, target[to.to - 1].to];
    const strays = alone(source, from, otherStart, otherEnd) + alone(target, to, start, end);
    return 2 - cost(start, otherStart) - cost(end, otherEnd) / 2 - STRAY_COST * strays;
  };
}

const isGap = ({ source, target }: Step): boolean => source.from === source.to || target.from === target.to;

function asSentences(steps: readonly Step[], sides: Sides, cues: readonly Cue[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const goesOn =
      last &&
      !isGap(last) &&
      !isGap(step) &&
      !SENTENCE_END.test(sides.source[last.source.to - 1].text) &&
      cues[step.source.from].from - cues[last.source.to - 1].to < PAUSE &&
      step.source.to - last.source.from <= LONGEST_SENTENCE_CUES;
    if (goesOn) [last.source.to, last.target.to] = [step.source.to, step.target.to];
    else joined.push(structuredClone(step));
  }
  return joined;
}

export const subtitles = pairedFormat(async (sourceFile, file, options) => {
  const spoken = (one: TextFile): Cue[] => withinLimit(readCues(one), one).filter((cue) => cueBlock(one, cue).text);
  const sourceCues = spoken(sourceFile);
  const source = sourceCues.map((cue) => cueBlock(sourceFile, cue));
  const targetCues = withoutSourceLines(
    spoken(file),
    file,
    source.map(({ text }) => text),
  );
  const sides = { file, source, target: targetCues.map((cue) => cueBlock(file, cue)), options };
  const fit = timeFit(sourceCues, await onSourceClock(sides, sourceCues, targetCues));
  const steps = asSentences(await alignSides(sides, { shapes: SHAPES, fit }), sides, sourceCues);
  return blockOf(
    file,
    steps.flatMap((step) => unitsOfStep(sides, step, ' ')),
  );
}, LIMITS.documentCharacters);
