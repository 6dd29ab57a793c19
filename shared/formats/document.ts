// A file format is two functions: read units from the original, and write revisions into the original.
import * as z from 'zod';
import type { MeaningOptions } from '../alignment/blocks/meaning.js';
import type { Finding, Outcome, Segment } from '../base/contract.js';
import type { Chunks } from '../base/io/bytes.js';
import type { Splice } from '../base/text/spans.js';

/** Bytes, which may be gzipped. The name's extension gives their format, and messages use it. */
export interface Input {
  name: string;
  bytes: Chunks;
}

/** A name in the list of `formats.ts`. */
export type FormatName = string;

const column = z.string().optional().describe("A table's column, by its header, its number or its letter");

export const formatOptionsSchema = z.object({
  format: z.string().optional().describe('The format, where the name does not tell it'),
  encoding: z.string().optional().describe('The encoding of a file with no byte-order mark'),
  from: z.string().optional().describe('Chooses the source among the languages of a TMX file or a table'),
  to: z.string().optional().describe('Chooses the translation likewise'),
  encoder: z.boolean().optional().describe('False aligns documents without the encoder, in pairs with no lexicon too'),
  sourceColumn: column,
  mtColumn: column,
  notesColumn: z.string().optional().describe('The header of the column that takes notes, added if it is missing'),
});

export interface FormatOptions extends Omit<z.infer<typeof formatOptionsSchema>, 'encoder'>, MeaningOptions {
  /** For a locale file, a document, subtitles or plain text: the file that it translates. */
  source?: Input;
  /** Plain text and tables may come with no source, which is then empty. */
  sourceOptional?: boolean;
  /** Plain text is never aligned, for callers to whom lines that do not correspond are an error. */
  lineByLine?: boolean;
}

/** Both count from 1, the column in UTF-16 code units. */
export interface Position {
  line: number;
  column: number;
}

/** One source and its translation, as a format reads them. Inline codes stand in the text as tags. */
export interface UnitContent {
  /** The line or row where it starts, counted from 1. */
  line: number;
  segment: Segment;
  /** Why it could not be read. */
  error?: string;
  /** Why it is left alone. */
  skip?: 'locked' | 'approved' | 'untranslated' | 'adapted' | 'key';
  /** It is untranslated because the file lacks its key, and not because its text is empty. */
  absent?: boolean;
  /** What the file's structure shows, such as a dropped paragraph. If a side is then empty, nothing else is checked. */
  findings?: readonly Finding[];
  /** Where an offset into `segment.mt` stands in the file. */
  locate?(offset: number): Position;
  /** Whose translation the file says it is. A person's and a memory's get suggestions only. */
  origin?: 'person' | 'memory' | 'draft';
  /** A plural form for one number, which may say it in a word or leave it out. */
  countImplied?: boolean;
  /** In JSON Lines, the translation as an earlier run or review left it. */
  output?: string;
  /** The tags in its text that stand for inline codes. */
  tags?: readonly string[];
  /** Why the file cannot hold these edits, such as a length limit; nothing if it can. */
  refuse?(edits: readonly Splice[]): string | undefined;
}

export interface Unit extends UnitContent {
  /** Its place in the file, from 0: the same whenever the same bytes are read with the same options. */
  index: number;
}

/** What to write into a unit. */
export interface Revision {
  /** Offsets into `segment.mt`, in order and not overlapping. Any edit marks the unit as needing review. */
  edits: readonly Splice[];
  /** The edits are a person's. Once nothing in the unit is left `open`, they mark it as translated instead. */
  review?: 'settled' | 'open';
  /** The offsets are into the unit's `output`. */
  editsOutput?: boolean;
  notes?: readonly string[];
  /** Whether a note that the unit already has gives way to these. */
  supersedes?(note: string): boolean;
  /** The whole result, which JSON Lines has room for. */
  outcome?: Outcome;
}

/** A stretch of a file. Written one after another with no revisions, the blocks give the file again. */
export interface Block<Item = Unit, Written = Uint8Array> {
  units: readonly Item[];
  /** What was passed over that might have held units. */
  notices?: readonly string[];
  /** Takes a revision, or nothing, for each unit. */
  write(revisions: readonly (Revision | undefined)[]): Written;
}

export type Format = (input: Input, options: FormatOptions) => AsyncIterable<Block<UnitContent>>;

export interface Document {
  name: string;
  format: FormatName;
  /** Read as they are asked for, once. */
  blocks: AsyncIterable<Block>;
}

export const mayChange = (revision: Revision | undefined): boolean =>
  Boolean(revision?.edits.length || revision?.notes?.length || revision?.supersedes);

/** Whether a person has finished with all that these revisions touch. */
export const isSettled = (revisions: readonly Revision[]): boolean =>
  revisions.every(({ edits, review }) => review === 'settled' || (!review && edits.length === 0));

/** A block's revisions, shared out among its groups of units. */
export function dealOut(
  revisions: readonly (Revision | undefined)[],
  groups: readonly (readonly unknown[])[],
): (Revision | undefined)[][] {
  let next = 0;
  return groups.map((units) => units.map(() => revisions[next++]));
}

/** What becomes of the notes in one place of a file, which several units may share. */
export function changeNotes<Note>(
  revisions: readonly (Revision | undefined)[],
  held: readonly Note[],
  textOf: (note: Note) => string,
): { added: string[]; removed: Note[] } {
  const wanted = [...new Set(revisions.flatMap((revision) => revision?.notes ?? []))];
  const tests = revisions.flatMap((revision) => revision?.supersedes ?? []);
  const texts = held.map(textOf);
  const isStale = (text: string): boolean =>
    !wanted.includes(text) && tests.length > 0 && tests.every((supersedes) => supersedes(text));
  return {
    added: wanted.filter((note) => !texts.some((text) => text.includes(note))),
    removed: held.filter((_, at) => isStale(texts[at])),
  };
}
