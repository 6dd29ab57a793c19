// Rows that hold a neighbour's translation, as when an engine merges two lines and all the later ones move up.
import { isFailure, type Outcome, type Result, type Segment } from '../base/contract.js';
import type { Unit } from '../formats/document.js';
import { ANSWER, UNRELATED } from '../steps/detect/sentences/judge.js';
import { SHIFTED_TOO } from './shifted-reason.js';

/** Units in the file's order, whose outcomes are replaced in place. */
export interface EditedUnits {
  units: readonly Unit[];
  edited: (Outcome | undefined)[];
}

type Detect = (segments: Segment[]) => Promise<Outcome[]>;

interface Row {
  line: number;
  /** As the editor gave it, which is as if the row stood alone. */
  result: Result;
  reject(reason: string): void;
}

interface Run {
  shift: number;
  firstLine: number;
  lastLine: number;
}

/** The row whose source a translation belongs to, counted from its own. */
const SHIFTS = new Map([
  [1, 'the next row'],
  [-1, 'the row before'],
  [2, 'the second row after'],
  [-2, 'the second row before'],
]);
/** A run may start this many rows before the first that the editor rejects. */
const LOOK_BACK = 4;
/** A translation belongs to another source if its risk there is below this, and at most this share of its own. */
const FITS = { risk: 0.5, share: 0.5 };
const DOUBTFUL = 0.9;

const isForeign = ({ result: { reason } }: Row): boolean => reason === UNRELATED || reason === ANSWER;

/** Too short to be rejected alone, but enough to start a run. */
const isDoubtful = (row: Row): boolean =>
  isForeign(row) || (row.result.verdict !== 'retranslate' && row.result.risk >= DOUBTFUL);

const addedText = ({ result: { mt, findings } }: Row): string =>
  findings
    .flatMap(({ kind, severity, target }) =>
      kind === 'addition' && severity !== 'minor' && target ? mt.slice(target.start, target.end) : [],
    )
    .join(' ');

const rowsOf = ({ units, edited }: EditedUnits): Row[] =>
  edited.flatMap((result, at) => {
    if (!result || isFailure(result)) return [];
    const reject = (reason: string): void => {
      edited[at] = { ...result, output: result.mt, verdict: 'retranslate', reason, risk: 1, findings: [], edits: [] };
    };
    return { line: units[at].line, result, reject };
  });

/** Goes through a file's rows once. Only those that the editor doubts, or finds additions in, are tried elsewhere. */
class ShiftFinder {
  private rows: Row[] = [];
  /** The next row to look at, and the first that may still be changed. */
  private next = 0;
  private firstOpen = 0;
  private run?: Run;

  constructor(
    private readonly detect: Detect,
    private readonly onNotice?: (notice: string) => void,
  ) {}

  /** The risk of some text as the translation of some rows' sources, if there are such rows. */
  private async riskAt(index: number, mt: string, count = 1): Promise<number> {
    const { sourceLang, targetLang } = this.rows[index]?.result ?? {};
    const source = this.rows
      .slice(index, index < 0 ? index : index + count)
      .map(({ result }) => result.source)
      .join(' ');
    if (!source || !mt.trim()) return 1;
    const [outcome] = await this.detect([{ source, mt, sourceLang, targetLang }]);
    return isFailure(outcome) ? 1 : outcome.risk;
  }

  private async isShifted(index: number, shift: number): Promise<boolean> {
    const { mt, risk } = this.rows[index]?.result ?? { mt: '', risk: 0 };
    return (await this.riskAt(index + shift, mt)) < Math.min(FITS.risk, FITS.share * risk);
  }

  private async isMerged(index: number, shift: number): Promise<boolean> {
    return (await this.riskAt(index + shift, addedText(this.rows[index]))) < FITS.risk;
  }

  /** One odd row does not end a run, and the row that is left with nothing is part of it. */
  private async continues(index: number, { shift }: Run): Promise<boolean> {
    const row = this.rows[index];
    if (isForeign(row) || !row.result.mt.trim()) return true;
    return (await this.isShifted(index, shift)) || this.isShifted(index + 1, shift);
  }

  private async startRun(index: number, shift: number): Promise<void> {
    const isOpen = (at: number): boolean => at >= Math.max(this.firstOpen, index - LOOK_BACK);
    let first = index;
    while (isOpen(first - 1) && (isForeign(this.rows[first - 1]) || (await this.isShifted(first - 1, shift)))) first--;
    // Rows move up behind two that were merged.
    const isAfterMerge =
      shift > 0 && isOpen(first - 1) && (await this.riskAt(first - 1, this.rows[first - 1].result.mt, 2)) < FITS.risk;
    const [start, ...rest] = this.rows.slice(isAfterMerge ? first - 1 : first, index + 1);
    const shifted = `rows hold the translation of ${SHIFTS.get(shift)}.`;
    start.reject(
      isAfterMerge
        ? `It holds the next row's translation too, and the following ${shifted}`
        : `From here on, ${shifted}`,
    );
    for (const row of rest) row.reject(SHIFTED_TOO);
    this.run = { shift, firstLine: start.line, lastLine: this.rows[index].line };
  }

  private async visit(index: number): Promise<void> {
    const row = this.rows[index];
    if (this.run && (await this.continues(index, this.run))) {
      row.reject(SHIFTED_TOO);
      this.run.lastLine = row.line;
      return;
    }
    if (this.run) this.firstOpen = Math.max(this.firstOpen, index);
    this.endRun();
    for (const [shift, neighbour] of SHIFTS) {
      if (isDoubtful(row) && (await this.isShifted(index, shift))) {
        const hasCompany = (await this.isShifted(index + 1, shift)) || (await this.isShifted(index - 1, shift));
        if (hasCompany) return this.startRun(index, shift);
        if (isForeign(row)) return row.reject(`The translation is that of ${neighbour}.`);
      }
      if (Math.abs(shift) === 1 && (await this.isMerged(index, shift)))
        return row.reject(`The translation also holds that of ${neighbour}.`);
    }
  }

  endRun(): void {
    if (!this.run) return;
    const { shift, firstLine, lastLine } = this.run;
    this.onNotice?.(
      `Lines ${firstLine} to ${lastLine} are shifted: they hold the translation of ${SHIFTS.get(shift)}.`,
    );
    this.run = undefined;
  }

  /** Says whether the last rows must wait for those that follow. */
  async add(rows: Row[], isLast = false): Promise<boolean> {
    this.rows.push(...rows);
    const waits =
      !isLast &&
      this.rows
        .slice(Math.max(this.firstOpen, this.rows.length - LOOK_BACK))
        .some((row) => isDoubtful(row) || addedText(row));
    for (; this.next < this.rows.length - (waits ? LOOK_BACK : 0); this.next++) await this.visit(this.next);
    return waits;
  }

  /** All but the last `open` rows have been passed on. A few stay, for their sources. */
  release(open: number): void {
    const dropped = Math.max(0, this.rows.length - open - LOOK_BACK);
    this.rows.splice(0, dropped);
    this.next -= dropped;
    this.firstOpen = Math.max(this.firstOpen - dropped, this.rows.length - open);
  }
}

/** Rejects shifted and merged rows. A batch that ends in doubt is held back until the next has come. */
export async function* withShiftsMarked<Batch extends EditedUnits>(
  batches: AsyncIterable<Batch>,
  detect: Detect,
  onNotice?: (notice: string) => void,
): AsyncGenerator<Batch> {
  const finder = new ShiftFinder(detect, onNotice);
  const held: { batch: Batch; rows: number }[] = [];
  const rowsHeld = (from: number): number => held.slice(from).reduce((sum, { rows }) => sum + rows, 0);
  for await (const batch of batches) {
    const rows = rowsOf(batch);
    held.push({ batch, rows: rows.length });
    const waits = await finder.add(rows);
    while (held.length > 0 && (!waits || rowsHeld(1) >= 2 * LOOK_BACK)) yield held.splice(0, 1)[0].batch;
    finder.release(rowsHeld(0));
  }
  await finder.add([], true);
  finder.endRun();
  for (const { batch } of held) yield batch;
}
