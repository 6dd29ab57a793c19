// All that the reviewer has done, and the way back.
import { hashText } from '../../../base/text/hash.js';
import type { Decisions } from '../decisions.js';
import type { Review, ReviewDocument, ReviewSegment } from '../review.js';
import { decidedSegmentOf } from '../saved-work.js';
import { hasWork, type Work } from '../work.js';
import { pack, unpack } from './packed-work.js';
import { recallJson, type Store, tabStore } from './store.js';

export interface ReviewRow {
  readonly segment: ReviewSegment;
  readonly document: ReviewDocument;
  /** An entry for each segment, so that a key press costs the same in any file and two tabs keep each other's work. */
  readonly key: string;
  work: Work;
}

/** A finding, or a segment that has none. */
export interface Target {
  row: ReviewRow;
  item?: number;
}

interface Step {
  label: string;
  item?: number;
  /** Packed, so that they hold over a reload. */
  changes: [key: string, before: string, after: string][];
}

/** How much of the history outlasts a reload, as JSON. */
const HISTORY_CHARACTERS = 500_000;

const undecidedIn = ({ choices }: Work): number => choices.filter((choice) => choice === null).length;

function rowsOf({ documents }: Review, store: Store): ReviewRow[] {
  const seen = new Map<string, number>();
  return documents.flatMap((document) =>
    document.segments.map((segment) => {
      const { file } = document;
      // Pasted segments go by their source, since lines may be added between two checks.
      const name = file
        ? `${file.sha256.slice(0, 12)}:${segment.index}:${hashText(segment.source).toString(36)}`
        : `pasted:${segment.targetLang}:${hashText(segment.source).toString(36)}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const key = `${name}#${seen.get(name)}`;
      return { segment, document, key, work: unpack(segment, store.recall(key)) };
    }),
  );
}

export class ReviewState {
  readonly rows: ReviewRow[];
  /** The same for the same texts. */
  readonly id: string;
  readonly total: number;
  undecided: number;
  private readonly byKey: Map<string, ReviewRow>;
  private readonly listeners: ((rows: ReviewRow[]) => void)[] = [];
  private done: Step[];
  private undone: Step[] = [];

  constructor(
    readonly review: Review,
    private readonly store: Store,
  ) {
    this.rows = rowsOf(review, store);
    this.byKey = new Map(this.rows.map((row) => [row.key, row]));
    this.id = hashText(this.rows.map(({ key, segment }) => key + segment.mt).join()).toString(36);
    this.total = this.rows.reduce((sum, { segment }) => sum + segment.items.length, 0);
    this.undecided = this.rows.reduce((sum, { work }) => sum + undecidedIn(work), 0);
    this.done = recallJson(tabStore, `history:${this.id}`) ?? [];
    tabStore.remember(`history:${this.id}`, '');
  }

  get hasWork(): boolean {
    return this.rows.some(({ work }) => hasWork(work));
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  rowOf(key: string): ReviewRow | undefined {
    return this.byKey.get(key);
  }

  onChange(listener: (rows: ReviewRow[]) => void): void {
    this.listeners.push(listener);
  }

  /** One step that can be undone. A box that was open stays shut after that, unless its text was thrown away. */
  change(label: string, works: ReadonlyMap<ReviewRow, Work>, item?: number, keepsDraft = false): void {
    const changes = [...works].flatMap(([row, work]): Step['changes'] => {
      const before = pack(row.segment, keepsDraft ? row.work : { ...row.work, draft: undefined });
      const after = pack(row.segment, { ...work, draft: undefined });
      return before === after ? [] : [[row.key, before, after]];
    });
    if (changes.length > 0) {
      this.done.push({ label, item, changes });
      this.undone = [];
    }
    this.show(works);
  }

  /** With no step, as when a box opens. */
  show(works: ReadonlyMap<ReviewRow, Work>): void {
    for (const [row, work] of works) this.keep(row, work);
    this.tell([...works.keys()]);
  }

  /** With no step and no drawing, as on each key that is typed. */
  keep(row: ReviewRow, work: Work): void {
    this.set(row, work);
    this.store.remember(row.key, pack(row.segment, work));
  }

  /** Takes the last step back, or forward again. Gives what it was, and where if it was in one segment. */
  travel(way: 'undo' | 'redo'): { label: string; target?: Target } | undefined {
    const [from, to] = way === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.pop();
    if (!step) return undefined;
    to.push(step);
    const works = step.changes.map(([key, before, after]): [ReviewRow, Work] => {
      const row = this.byKey.get(key) as ReviewRow;
      const work = unpack(row.segment, way === 'undo' ? before : after);
      return [row, { ...work, draft: row.work.draft ?? work.draft }];
    });
    this.show(new Map(works));
    return { label: step.label, target: works.length === 1 ? { row: works[0][0], item: step.item } : undefined };
  }

  /** Takes up what another tab has done in a segment, which no undoing here may then overwrite. */
  refresh(row: ReviewRow): void {
    const isElsewhere = ({ changes }: Step): boolean => changes.every(([key]) => key !== row.key);
    [this.done, this.undone] = [this.done.filter(isElsewhere), this.undone.filter(isElsewhere)];
    this.set(row, unpack(row.segment, this.store.recall(row.key)));
    this.tell([row]);
  }

  keepHistory(): void {
    let size = 0;
    const tooOld = this.done.findLastIndex((step) => {
      size += JSON.stringify(step).length;
      return size > HISTORY_CHARACTERS;
    });
    tabStore.remember(`history:${this.id}`, JSON.stringify(this.done.slice(tooOld + 1)));
  }

  toDecisions(): Decisions {
    const documents = new Map(
      this.review.documents.map((one): [ReviewDocument, Decisions['documents'][number]] => [
        one,
        { file: one.file, undecided: [], segments: [] },
      ]),
    );
    for (const { segment, document, work } of this.rows) {
      const decided = documents.get(document);
      decided?.undecided.push(...work.choices.flatMap((choice) => (choice === null ? segment.index : [])));
      if (hasWork(work)) decided?.segments.push(decidedSegmentOf(segment, work));
    }
    return { format: 'lacuna-decisions', version: 2, documents: [...documents.values()] };
  }

  private set(row: ReviewRow, work: Work): void {
    this.undecided += undecidedIn(work) - undecidedIn(row.work);
    row.work = work;
  }

  private tell(rows: ReviewRow[]): void {
    for (const listener of this.listeners) listener(rows);
  }
}
