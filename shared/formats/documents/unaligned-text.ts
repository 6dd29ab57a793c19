// Plain text whose lines may not correspond: one was dropped or merged, or the text is hard-wrapped.
import { isOneToOne } from '../../alignment/blocks/align-blocks.js';
import type { Span } from '../../base/contract.js';
import type { FormatOptions } from '../document.js';
import { insertAt } from '../mapped-text.js';
import { append, literal } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { blockOf, type PlacedUnit } from '../paired/units.js';
import type { TextBlock } from '../text-format.js';
import { alignSides, type Sides, unitsOfStep } from './align.js';
import { BlockBuilder, type DocumentBlock } from './blocks.js';

interface Line extends Span {
  number: number;
  text: string;
}

const STOP = /[.!?:;。！？：؟।]["'”’»)」]*\s*$/;
const BULLET = /^\s*(?:[-*•]|\d{1,3}[.)])\s/;
/** Nobody wraps lines outside these widths. */
const [NARROWEST, WIDEST] = [40, 132];
/** The log odds for a line to translate the line of the same number, when both files have as many. */
const SAME_LINE = 1;

/** In a text of up to this many lines, every line is weighed by its meaning. In a longer one, only those that fit badly. */
const SHORT_TEXT = 200;

const widthOf = ({ text }: Line): number => text.length + (text.match(/[\u2e80-\ud7a3\uff01-\uff60]/g)?.length ?? 0);

const linesOf = ({ text }: TextFile): Line[] =>
  Array.from(
    text.matchAll(text.includes('\n') ? /([^\n]*?)(?:\r?\n|$)/g : /([^\r]*)(?:\r|$)/g),
    ({ 1: line, index }, at) => ({
      number: at + 1,
      text: line,
      start: index,
      end: index + line.length,
    }),
  ).filter((line) => line.text.trim());

/** The lines of each paragraph, if the text is hard-wrapped: most lines then run to one margin and stop mid-sentence. */
function wrappedParagraphs(lines: readonly Line[]): Line[][] | undefined {
  const margin = lines.map(widthOf).sort((a, b) => a - b)[Math.floor(lines.length * 0.9)];
  if (!(margin >= NARROWEST && margin <= WIDEST)) return undefined;
  const isFollowed = (at: number): boolean =>
    lines[at + 1]?.number === lines[at].number + 1 && !BULLET.test(lines[at + 1].text);
  const isFull = (at: number): boolean => widthOf(lines[at]) >= 0.75 * margin;
  const followed = [...lines.keys()].filter(isFollowed);
  const broken = followed.filter(
    (at) => isFull(at) && !STOP.test(lines[at].text) && !/^\s*\p{Lu}/u.test(lines[at + 1].text),
  );
  if (broken.length <= 0.4 * followed.length || !lines.some(({ text }) => STOP.test(text))) return undefined;
  const paragraphs: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (at > 0 && isFollowed(at - 1) && isFull(at - 1)) paragraphs[paragraphs.length - 1].push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

function paragraphBlock({ text }: TextFile, lines: readonly Line[]): DocumentBlock {
  const span = { start: lines[0].start, end: lines[lines.length - 1].end };
  const builder = new BlockBuilder();
  append(builder.text, literal(text, span.start, span.end));
  return builder.finish('paragraph', span, (added) => added);
}

/** A dropped line or paragraph can be written, as a reviewer may type it. */
function writable(unit: PlacedUnit, { file, target }: Sides, before: number, isSpaced: boolean): PlacedUnit {
  const gap = (/\r\n?|\n/.exec(file.text)?.[0] ?? '\n').repeat(isSpaced ? 2 : 1);
  const next = target[before];
  return {
    ...unit,
    refuse: (edits) => (edits.some(({ text }) => /[\r\n]/.test(text)) ? 'it would break the line' : undefined),
    splices(edits) {
      const text = edits.map((edit) => edit.text).join('');
      return [
        next
          ? insertAt(next.start, text + gap)
          : insertAt(target.at(-1)?.end ?? 0, target.length > 0 ? gap + text : text),
      ];
    },
  };
}

/** Empty lines at the end count only where the other file has text. */
function haveSameLength(files: readonly TextFile[], lines: readonly Line[][]): boolean {
  const needed = Math.max(...lines.map((filled) => filled.at(-1)?.number ?? 0));
  return files.every((file) => file.text !== '' && file.positionOf(file.text.length - 1).line >= needed);
}

/** The text aligned by paragraphs or lines, or nothing if each line translates the line of the same number. */
export async function alignText(
  sourceFile: TextFile,
  file: TextFile,
  options: FormatOptions,
): Promise<TextBlock | undefined> {
  const lines = [sourceFile, file].map(linesOf);
  const wrapped = lines.map(wrappedParagraphs);
  const [sources, targets] = lines.map((all, side) => wrapped[side] ?? all.map((line) => [line]));
  const sides = {
    file,
    source: sources.map((paragraph) => paragraphBlock(sourceFile, paragraph)),
    target: targets.map((paragraph) => paragraphBlock(file, paragraph)),
    options,
  };
  const mayCorrespond = !wrapped.some(Boolean) && haveSameLength([sourceFile, file], lines);
  const isSameLine = (source: number, target: number): boolean =>
    sources[source][0].number === targets[target][0].number;
  const steps = await alignSides(sides, {
    doubtsAll: sources.length <= SHORT_TEXT,
    fit: mayCorrespond ? (source, target) => (isSameLine(source.from, target.from) ? SAME_LINE : 0) : undefined,
  });
  const moved = steps.filter((step) => isOneToOne(step) && !isSameLine(step.source.from, step.target.from));
  if (mayCorrespond && moved.length === 0) return undefined;
  const isSpaced =
    sources.length > 1 &&
    sources.slice(1).every(([first], at) => first.number > sources[at][sources[at].length - 1].number + 1);
  const units = steps.flatMap((step) =>
    unitsOfStep(sides, step).map((unit) =>
      unit.segment.mt ? unit : writable(unit, sides, step.target.from, isSpaced),
    ),
  );
  return blockOf(file, units);
}
