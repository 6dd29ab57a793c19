import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { isFailure } from '../../shared/base/contract.js';
import { InputError } from '../../shared/base/errors.js';
import { formatJson } from '../../shared/base/io/json.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { EditedRow, EvaluationRow } from '../../shared/tools/evaluate/rows.js';
import { drawStudy } from '../../shared/tools/review/blind/study.js';
import { renderPage } from '../../shared/tools/review/html.js';
import { type EditorFlags, editorOptionsOf } from '../editor-options.js';
import { type ReferenceFlags, readEvaluationRows } from '../evaluation-rows.js';
import { EXIT } from '../exit.js';
import type { FoundFile } from '../find-files.js';
import { writeOutput } from '../output.js';
import { startProgress } from '../progress.js';
import { counted, tell } from '../terminal.js';

export interface StudyFlags extends ReferenceFlags, EditorFlags {
  sample?: number;
}

/** Not seeded: whoever had the seed could work out the sides. */
const secretRandom = (): number => randomInt(2 ** 32) / 2 ** 32;

async function editRows(rows: EvaluationRow[], flags: EditorFlags): Promise<EditedRow[]> {
  const editor = createEditor(await editorOptionsOf({ ...flags, mode: 'apply' }));
  const progress = await startProgress('Editing', rows.length);
  const edited: EditedRow[] = [];
  try {
    let at = 0;
    for await (const result of editor.editStream(rows)) {
      const row = rows[at++];
      if (isFailure(result)) {
        tell(`lacuna: a row is left out. ${result.error.message}`);
        process.exitCode = EXIT.rows;
      } else edited.push({ row, result });
      progress.advance();
    }
  } finally {
    progress.stop();
  }
  return edited;
}

export async function writeStudy(files: FoundFile[], flags: StudyFlags, output: string): Promise<void> {
  if (output === '-') throw new InputError('--blind writes a page and its key. Give --output a file.');
  const keyPath = `${output.replace(/\.html?$/i, '')}.key.json`;
  if (existsSync(keyPath))
    throw new InputError(`${keyPath} exists, and judges' answers are lost without it. Choose another --output.`);
  const rows = await editRows(await readEvaluationRows(files, flags), flags);
  const { study, key } = drawStudy(rows, flags.sample ?? rows.length, secretRandom);
  if (study.pairs.length === 0) throw new InputError('No segment was edited, so there is nothing to compare.');
  const page = await renderPage({ view: 'blind', study });
  await writeFile(keyPath, formatJson(key), { flag: 'wx' });
  await writeOutput(output, page).catch(async (error: unknown) => {
    await rm(keyPath);
    throw error;
  });
  tell(
    `${counted(study.pairs.length, 'edited segment')} of ${rows.length}. Send ${output} to the judges, and keep ${keyPath} from them.`,
  );
}
