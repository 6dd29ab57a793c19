// All that a check takes from one file, so that an unchanged one need not be parsed or aligned again.
import { deserialize, serialize } from 'node:v8';
import { isFailure, type Outcome } from '../../../shared/base/contract.js';
import type { Position, Unit } from '../../../shared/formats/document.js';
import { spanInTranslation } from '../../../shared/tools/check/annotations.js';
import { problemsOf } from '../../../shared/tools/check/problems.js';
import type { CheckedBlock, CheckedUnit } from '../gather.js';
import { restored, type ShortOutcome, shortened } from './outcomes.js';

/** A longer file streams in flat memory, and has only its rows remembered. */
const MOST_BYTES = 16e6;

type RecordedRow = [unit: Omit<CheckedUnit, 'locate'>, outcome?: ShortOutcome, positions?: Map<number, Position>];

export interface Recorded {
  notices: string[];
  blocks: Uint8Array[];
}

/** Where the problems start and end, which is all that a report asks of `locate`. */
function positionsOf({ locate }: Unit, outcome: Outcome | undefined): Map<number, Position> | undefined {
  if (!locate || !outcome || isFailure(outcome)) return undefined;
  const spans = problemsOf(outcome).map((problem) => spanInTranslation(outcome, problem));
  return new Map(spans.flatMap(({ start, end }) => [start, end]).map((offset) => [offset, locate(offset)]));
}

export class Recording {
  private readonly recorded: Recorded = { notices: [], blocks: [] };
  private bytes = 0;
  private hasResult = false;
  private hasFailure = false;

  addNotice(notice: string): void {
    this.recorded.notices.push(notice);
  }

  addBlock(units: readonly Unit[], outcomes: readonly (Outcome | undefined)[]): void {
    if (this.bytes > MOST_BYTES) return;
    const rows = units.map((unit, at): RecordedRow => {
      const { line, segment, skip, absent } = unit;
      const outcome = outcomes[at];
      if (outcome) this[isFailure(outcome) ? 'hasFailure' : 'hasResult'] = true;
      return [{ line, segment, skip, absent }, outcome && shortened(outcome, segment), positionsOf(unit, outcome)];
    });
    const block = serialize(rows);
    this.recorded.blocks.push(block);
    this.bytes += block.length;
  }

  /** Nothing if it was cut short, or if only failures came, which do not show whether the encoder aligned them. */
  finish(): Recorded | undefined {
    return this.bytes > MOST_BYTES || (this.hasFailure && !this.hasResult) ? undefined : this.recorded;
  }
}

export function* replayed({ blocks }: Recorded): Generator<CheckedBlock> {
  for (const block of blocks) {
    const rows: RecordedRow[] = deserialize(block);
    const units = rows.map(([unit, , positions]) => ({
      ...unit,
      locate: positions && ((offset: number) => positions.get(offset) as Position),
    }));
    yield { block: { units }, outcomes: rows.map(([{ segment }, short]) => short && restored(short, segment)) };
  }
}
