import { isFailure, settingsSchema } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import { createEditor } from '../../pipeline/create-editor.js';
import type { CallOptions, EditorOptions } from '../../pipeline/editor.js';
import type { EditedRow, EvaluationRow } from './rows.js';

/** One way to edit, and so one line of a report. */
export interface System {
  label: string;
  options: EditorOptions;
}

export interface RunOptions extends CallOptions {
  /** Called after each row that a system edits. */
  onRow?: () => void;
}

/** The oldest method first. */
export const INSERTERS = settingsSchema.shape.inserter.unwrap().options.toReversed();

/** The three insertion methods, with everything else alike. */
export const insertionSystems = (options: EditorOptions): System[] =>
  INSERTERS.map((inserter) => ({ label: inserter, options: { ...options, inserter } }));

/** Scores are comparable only over the same rows, so a row that one system fails ends the run. */
export async function editRows(
  rows: readonly EvaluationRow[],
  options: EditorOptions,
  { signal, onRow }: RunOptions,
): Promise<EditedRow[]> {
  const edited: EditedRow[] = [];
  for await (const result of createEditor({ ...options, mode: 'apply' }).editStream(rows, { signal })) {
    const row = rows[edited.length];
    if (isFailure(result)) {
      throw new InputError(`The row ${JSON.stringify(row.source.slice(0, 40))} failed. ${result.error.message}`);
    }
    edited.push({ row, result });
    onRow?.();
  }
  return edited;
}
