import { setImmediate } from 'node:timers/promises';
import { pMapIterable } from 'p-map';
import { isFailure, type Outcome, type Result } from '../base/contract.js';
import type { Block, Document, Revision, Unit } from '../formats/document.js';
import { FORMATS } from '../formats/formats.js';
import { notesOf, supersedes } from '../formats/notes.js';
import type { CallOptions, Editor } from '../pipeline/editor.js';
import { withoutCount } from '../pipeline/plurals/count.js';
import { droppedResult, isForEditor, isOneSided, oneSidedResult, withUnitFindings } from './unit-findings.js';

export interface BatchEditor extends Pick<Editor, 'editBatch'> {
  /** How many batches it can work on at once, for now. The default is one. */
  concurrency?: number;
  /** Tries rows against their neighbours' sources. Without it, shifted rows are only judged one by one. */
  detect?: Editor['detect'];
}

interface EditDocumentOptions extends CallOptions {
  /** Called in order. A unit that is left alone has no outcome. */
  onUnit?(unit: Unit, outcome: Outcome | undefined): void;
  onNotice?(notice: string): void;
}

export interface EditedBlock {
  block: Block;
  outcomes: (Outcome | undefined)[];
}

const BATCH_UNITS = 128;
const ORIGINS = { person: "it is a person's work", memory: 'it is a memory match', draft: undefined };

/** Turns edits into suggestions where the file forbids them or cannot hold them. */
function withheld(unit: Unit, result: Result): Result {
  if (result.output === result.mt) return result;
  const cause = (unit.origin && ORIGINS[unit.origin]) ?? unit.refuse?.(result.edits);
  if (!cause) return result;
  const notices = [...(result.notices ?? []), `An edit is only suggested, because ${cause}.`];
  return { ...result, output: result.mt, verdict: 'review', notices };
}

/** The outcome of each unit under its file's rules. Failures carry their line. */
async function editUnits(
  units: readonly Unit[],
  editor: BatchEditor,
  { signal }: CallOptions,
): Promise<(Outcome | undefined)[]> {
  const segments = units.filter((unit) => !unit.error && !unit.skip && isForEditor(unit)).map(({ segment }) => segment);
  const outcomes = (segments.length > 0 ? await editor.editBatch(segments, { signal }) : []).values();
  return units.map((unit) => {
    if (unit.error) return { error: { message: unit.error, line: unit.line } };
    if (unit.skip) return undefined;
    if (!isForEditor(unit)) return oneSidedResult(unit);
    const outcome = outcomes.next().value as Outcome;
    if (isOneSided(unit)) return withheld(unit, droppedResult(unit, outcome));
    if (isFailure(outcome)) return { ...outcome, error: { ...outcome.error, line: unit.line } };
    return withUnitFindings(unit, withheld(unit, unit.countImplied ? withoutCount(outcome) : outcome));
  });
}

/** A block with no units still has one batch, since it has bytes to write. */
async function* batchesOf({ blocks }: Document): AsyncGenerator<{ block: Block; units: Unit[] }> {
  for await (const block of blocks) {
    for (let start = 0; start === 0 || start < block.units.length; start += BATCH_UNITS) {
      // Lets signals and progress bars through while a long block is edited.
      await setImmediate();
      yield { block, units: block.units.slice(start, start + BATCH_UNITS) };
    }
  }
}

export async function* editDocument(
  document: Document,
  editor: BatchEditor,
  options: EditDocumentOptions = {},
): AsyncGenerator<EditedBlock> {
  const alone = pMapIterable(
    batchesOf(document),
    async (batch) => ({ ...batch, edited: await editUnits(batch.units, editor, options) }),
    { concurrency: editor.concurrency ?? 1 },
  );
  // Keys tie each translation to its source, and neighbouring labels are often alike.
  const isKeyed = FORMATS.some(({ name, paired }) => name === document.format && paired === 'by key');
  const detect = isKeyed ? undefined : editor.detect?.bind(editor);
  // It brings the aligner with it, which a check from the cache does without.
  const { withShiftsMarked } = await import('./shifted-rows.js');
  const batches = detect
    ? withShiftsMarked(alone, (segments) => detect(segments, { signal: options.signal }), options.onNotice)
    : alone;
  let outcomes: EditedBlock['outcomes'] = [];
  for await (const { block, units, edited } of batches) {
    if (outcomes.length === 0) for (const notice of block.notices ?? []) options.onNotice?.(notice);
    for (const [at, outcome] of edited.entries()) {
      outcomes.push(outcome);
      options.onUnit?.(units[at], outcome);
    }
    if (outcomes.length < block.units.length) continue;
    yield { block, outcomes };
    outcomes = [];
  }
}

export interface WriteOptions {
  /** Whether findings are written as notes. They are by default. */
  notes?: boolean;
  /** For a run that looks for no findings, and so cannot tell whether an earlier run's notes still hold. */
  keepOldNotes?: boolean;
}

function revisionOf(outcome: Outcome | undefined, { notes = true, keepOldNotes }: WriteOptions): Revision | undefined {
  if (!outcome || isFailure(outcome)) return outcome && { edits: [], outcome };
  return {
    edits: outcome.output === outcome.mt ? [] : outcome.edits,
    notes: notes ? notesOf(outcome) : [],
    supersedes: notes && !keepOldNotes ? (note) => supersedes(outcome, note) : undefined,
    outcome,
  };
}

/** The file in its own format, with its edits and notes. */
export async function* writeEdited(
  edited: AsyncIterable<EditedBlock>,
  options: WriteOptions = {},
): AsyncGenerator<Uint8Array> {
  for await (const { block, outcomes } of edited) yield block.write(outcomes.map((one) => revisionOf(one, options)));
}

/** A unit of any format as a row of JSON Lines. */
export const rowOf = ({ segment, skip }: Unit, outcome: Outcome | undefined): object =>
  outcome ? { ...segment, ...outcome } : { ...segment, output: segment.mt, skipped: skip };
