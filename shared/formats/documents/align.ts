// From the blocks of a document and of its translation to units.
import { alignBlocks, type BlockAlignment } from '../../alignment/blocks/align-blocks.js';
import type { Step } from '../../alignment/sentences/path.js';
import type { Finding } from '../../base/contract.js';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { Format, FormatOptions } from '../document.js';
import { languageIn } from '../languages.js';
import { oneLine } from '../notes.js';
import { fileOffset } from '../paired/mapping.js';
import { pairedFormat, type TextFile } from '../paired/text-file.js';
import { blockOf, type PlacedUnit, wholeFinding } from '../paired/units.js';
import type { TextRules } from '../text-format.js';
import { BOX_TITLE, type DocumentBlock, joinBlocks } from './blocks.js';
import { linkFindings, pairedLabels } from './links.js';
import type { Placer } from './places.js';

export interface Sides {
  /** The translation's file. */
  file: TextFile;
  source: readonly DocumentBlock[];
  target: readonly DocumentBlock[];
  options: FormatOptions;
  place?: Placer;
}

export function withinLimit<Block>(blocks: Block[], { name }: TextFile): Block[] {
  if (blocks.length <= LIMITS.documentBlocks) return blocks;
  throw new LimitError(`${name} has more than the limit of ${LIMITS.documentBlocks} blocks of text. Split it.`);
}

export function alignSides({ source, target, options }: Sides, rules?: BlockAlignment): Promise<Step[]> {
  const [from, to] = [languageIn(options.from), languageIn(options.to)];
  return alignBlocks(source, target, {
    ...rules,
    async meaning(stretch) {
      if (!from || !to) return undefined;
      const { meaningOf } = await import('../../alignment/blocks/meaning.js');
      return meaningOf(source, target, from, to, options)(stretch);
    },
  });
}

const proseOf = (text: string): string => text.replace(/`[^`]*`|\S+:\/\/\S+|\{[^{}]*\}/g, ' ');

/** Names and titles are often kept, so a copy counts only if it has ordinary words, or is a heading of several. */
function copyFindings({ kind, text }: DocumentBlock, mt: string): Finding[] {
  if (text !== mt) return [];
  const words = proseOf(text).match(/(?<!\S)\p{L}{2,}(?=[.,:;!?]?(?!\S))/gu) ?? [];
  const ordinary = words.filter((word) => !/\p{Lu}/u.test(word)).length;
  if (ordinary < 2 && !(kind.startsWith('heading') && words.length >= 2)) return [];
  return [wholeFinding('untranslated', ordinary >= 4 ? 'major' : 'minor', { source: text, mt })];
}

function pairedUnit({ file, options }: Sides, source: DocumentBlock, target: DocumentBlock): PlacedUnit {
  const { value } = target;
  const locate: PlacedUnit['locate'] = (offset) => file.positionOf(fileOffset(value, offset, target.start));
  const isSameLanguage = options.from !== undefined && languageIn(options.from) === languageIn(options.to);
  return {
    line: locate(0).line,
    segment: { source: source.text, mt: target.text, sourceLang: options.from, targetLang: options.to },
    findings: [...linkFindings(source, target), ...(isSameLanguage ? [] : copyFindings(source, target.text))],
    locate,
    splices: target.splices,
    refuse(edits) {
      if (edits.some((edit) => value.breaks(edit))) return 'it would change code, an address or markup';
      if (edits.some(({ text }) => /[\r\n]/.test(text))) return 'it would break the line';
      return target.refuse?.(edits);
    },
  };
}

/** A picture, a box's title, a row of dashes, or what subtitlers leave out by custom: a noise in brackets, a lone "OK". */
const isSlight = ({ kind, text }: DocumentBlock): boolean =>
  kind === 'image' ||
  kind === BOX_TITLE ||
  !/\p{L}/u.test(text) ||
  (kind === 'cue' && /^(?:[([♪].*[)\]♪]|[\p{Cased}\p{P}]+)$/u.test(text));

function droppedUnit({ file, target, options, place }: Sides, block: DocumentBlock, before: number): PlacedUnit {
  const segment = { source: block.text, mt: '', sourceLang: options.from, targetLang: options.to };
  const position = file.positionOf(target[before]?.start ?? target.at(-1)?.end ?? 0);
  const severity = isSlight(block) ? 'minor' : 'major';
  const write = place?.(file, block, target[before - 1], target[before]);
  return {
    line: position.line,
    segment,
    findings: [wholeFinding('omission', severity, segment, ALIGNMENT_CONFIDENCE)],
    locate: () => position,
    splices: write && ((edits) => [write(edits.map(({ text }) => text).join(''))]),
    refuse(edits) {
      if (!write) return 'a dropped block has no place in the file yet';
      return edits.some(({ text }) => /[\r\n]/.test(text)) ? 'it would break the line' : undefined;
    },
  };
}

/** About how often a block that the alignment leaves over is the one that was dropped or added. */
const ALIGNMENT_CONFIDENCE = 0.95;

function addedUnit(sides: Sides, block: DocumentBlock): PlacedUnit {
  const unit = pairedUnit(sides, { ...block, text: '', links: [] }, block);
  return { ...unit, findings: [wholeFinding('addition', 'minor', unit.segment, ALIGNMENT_CONFIDENCE)] };
}

/** `separator` joins blocks that are checked as one. */
export function unitsOfStep(sides: Sides, step: Step, separator = '\n'): PlacedUnit[] {
  const sources = sides.source.slice(step.source.from, step.source.to);
  const targets = sides.target.slice(step.target.from, step.target.to);
  // A picture that lost the blank line before it has joined its neighbour.
  const nearby = [step.target.from - 1, step.target.from].flatMap((at) =>
    sides.target[at]?.verbatim ? [] : (sides.target[at]?.links ?? []),
  );
  const hasMoved = ({ kind, links }: DocumentBlock) =>
    kind === 'image' && links?.some((link) => nearby.some(({ address }) => address === link.address));
  if (targets.length === 0)
    return sources.filter((block) => !hasMoved(block)).map((block) => droppedUnit(sides, block, step.target.from));
  // A translator gives a box a title where the source relies on the default one.
  if (sources.length === 0)
    return targets.filter(({ kind }) => kind !== BOX_TITLE).map((block) => addedUnit(sides, block));
  const [source, target] = [joinBlocks(sources, separator), joinBlocks(targets, separator)];
  // A label that was kept is as often a name or a file's as it is untranslated.
  const labels = pairedLabels(source, target).flatMap(([own, other]) =>
    oneLine(own.text) === oneLine(other.text) ? [] : pairedUnit(sides, own, other),
  );
  if (source.verbatim) return labels;
  const { cells } = target;
  if (cells && source.cells?.length === cells.length)
    return [...source.cells.map((cell, at) => pairedUnit(sides, cell, cells[at])), ...labels];
  const unit = pairedUnit(sides, source, target);
  if (separator === '\n' && sources.length !== targets.length)
    unit.findings = [...(unit.findings ?? []), wholeFinding('structure', 'minor', unit.segment, ALIGNMENT_CONFIDENCE)];
  return [unit, ...labels];
}

/** Makes a format of a reader of one file's blocks. */
export const documentFormat = (read: (file: TextFile) => DocumentBlock[], place: Placer, rules?: TextRules): Format =>
  pairedFormat(
    async (sourceFile, file, options) => {
      const [source, target] = [sourceFile, file].map((one) => withinLimit(read(one), one));
      const sides = { file, source, target, options, place };
      const units = (await alignSides(sides)).flatMap((step) => unitsOfStep(sides, step));
      return blockOf(file, units);
    },
    LIMITS.documentCharacters,
    rules,
  );
