// The outcomes of one file's rows, so that a change to the file costs only the rows that changed.
import { isFailure, type Outcome, type Segment } from '../../../shared/base/contract.js';
import { saysFailedOnRow, saysNotChecked } from '../../../shared/pipeline/notices.js';
import type { BatchEditor } from '../../../shared/tools/edit-document.js';
import { type EncoderState, type EncoderUse, encoderUses, type Stamped } from './encoder-state.js';
import { restored, type ShortOutcome, shortened } from './outcomes.js';
import { type Key, keyOf, seal, unseal } from './seal.js';

/** About 80,000 rows. They are held in memory while their file is checked. */
const MOST_CHARACTERS = 32e6;

type Work = (segments: readonly Segment[]) => Promise<Outcome[]>;

/** An outcome is its row's alone, except that enough rows in the wrong language fail their whole batch. */
const standsAlone = (outcome: Outcome): boolean => !isFailure(outcome) && !outcome.notices?.some(saysNotChecked);

const mayPass = (outcome: Outcome): boolean => isFailure(outcome) && saysFailedOnRow(outcome.error.message);

/** A row's id is only passed on, so a row that is renumbered or renamed is the same. */
const withoutId = (segment: Segment): object =>
  ['string', 'number'].includes(typeof segment.id) ? { ...segment, id: 0 } : segment;

function parseEntries(stored: Buffer | undefined): Map<string, string> {
  try {
    const entries: [string, string][] = JSON.parse(stored?.toString() ?? '[]');
    return new Map(entries.filter((entry) => entry.length === 2 && entry.every((one) => typeof one === 'string')));
  } catch {
    return new Map();
  }
}

export class RowCache {
  /** What the encoder had to do with the outcomes that were given out. */
  readonly uses = new Set<EncoderUse>();
  /** One of them is a failure that another run may not meet. */
  hasPassingFailure = false;
  /** Sealed values by their ids: those of earlier runs, and those that this one has used or made. */
  private readonly earlier: Map<string, string>;
  private readonly fresh = new Map<string, string>();
  private size = 0;
  private isChanged = false;

  constructor(
    stored: Buffer | undefined,
    private readonly signature: string,
    private readonly encoder: EncoderState,
  ) {
    this.earlier = parseEntries(stored);
  }

  private hold(id: string, sealed: string): void {
    if (this.size + id.length + sealed.length > MOST_CHARACTERS) return;
    if (!this.fresh.has(id)) this.size += id.length + sealed.length;
    this.fresh.set(id, sealed);
  }

  private async recall(key: Key, segments: readonly Segment[]): Promise<Outcome[] | undefined> {
    const sealed = this.fresh.get(key.id) ?? this.earlier.get(key.id);
    if (!sealed) return undefined;
    const shorts = await this.encoder.current(unseal<Stamped<ShortOutcome[]>>(key, Buffer.from(sealed, 'base64')));
    if (shorts) this.hold(key.id, sealed);
    return shorts?.map((short, at) => restored(short, segments[at]));
  }

  private async keep(key: Key, segments: readonly Segment[], outcomes: readonly Outcome[]): Promise<void> {
    const shorts = outcomes.map((outcome, at) => shortened(outcome, segments[at]));
    const stamped = await this.encoder.stamp(shorts, encoderUses(outcomes));
    if (stamped) this.hold(key.id, seal(key, stamped).toString('base64'));
    this.isChanged = true;
  }

  private async outcomesOf(segments: readonly Segment[], keys: readonly Key[], work: Work): Promise<Outcome[]> {
    const batchKey = keyOf(keys.map(({ secret }) => secret.toString('base64')));
    const batch = await this.recall(batchKey, segments);
    if (batch) return batch;

    const known = await Promise.all(keys.map(async (key, at) => (await this.recall(key, [segments[at]]))?.[0]));
    const unknown = segments.filter((_, at) => !known[at]);
    const made = unknown.length > 0 ? await work(unknown) : [];
    const isPartEnough = unknown.length === segments.length || made.every(standsAlone);
    const next = made.values();
    const outcomes = isPartEnough ? known.map((one) => one ?? (next.next().value as Outcome)) : await work(segments);

    for (const [at, outcome] of outcomes.entries())
      if (!known[at] && standsAlone(outcome)) await this.keep(keys[at], [segments[at]], [outcome]);
    if (outcomes.some(mayPass)) this.hasPassingFailure = true;
    else if (!outcomes.every(standsAlone)) await this.keep(batchKey, segments, outcomes);
    return outcomes;
  }

  private cached(task: string, work: Work): Work {
    return async (segments) => {
      const keys = segments.map((segment) => keyOf(this.signature, task, Object.keys(segment), withoutId(segment)));
      const outcomes = await this.outcomesOf(segments, keys, work);
      for (const use of encoderUses(outcomes)) this.uses.add(use);
      return outcomes;
    };
  }

  /** An editor with the same outcomes, which asks this one only about rows that are not known. */
  around(editor: BatchEditor): BatchEditor {
    const detect = editor.detect?.bind(editor);
    return {
      concurrency: editor.concurrency,
      editBatch: this.cached('edit', (segments) => editor.editBatch(segments)),
      detect: detect && this.cached('detect', detect),
    };
  }

  /** What to store, if there is anything new. Earlier runs' rows stay while there is room, for other branches. */
  changed(): string | undefined {
    if (!this.isChanged) return undefined;
    for (const [id, sealed] of this.earlier) if (!this.fresh.has(id)) this.hold(id, sealed);
    return JSON.stringify([...this.fresh]);
  }
}
