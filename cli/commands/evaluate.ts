import { access } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../shared/base/errors.js';
import { formatJson } from '../../shared/base/io/json.js';
import { openModel } from '../../shared/base/models/model.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { curvesPage, drawCurves } from '../../shared/tools/evaluate/chart.js';
import { evaluate, evaluateCurves } from '../../shared/tools/evaluate/evaluate.js';
import { evaluateReplacement, type GridOptions } from '../../shared/tools/evaluate/replacement.js';
import { formatGrids } from '../../shared/tools/evaluate/replacement-report.js';
import { formatReports } from '../../shared/tools/evaluate/report.js';
import type { EvaluationRow } from '../../shared/tools/evaluate/rows.js';
import { insertionSystems } from '../../shared/tools/evaluate/systems.js';
import { addEditorOptions, type EditorFlags, editorOptionsOf } from '../editor-options.js';
import { addReferenceOption, type ReferenceFlags, readEvaluationRows } from '../evaluation-rows.js';
import { examples } from '../help.js';
import { addInputOptions, filesOf, pathsRead } from '../input-options.js';
import { protectInputs, wantsJson, writeOutput } from '../output.js';
import { startProgress } from '../progress.js';
import { tell } from '../terminal.js';

interface EvaluateFlags extends ReferenceFlags, EditorFlags {
  model?: string;
  lowercase?: boolean;
  json?: boolean;
  output?: string;
  curves?: string;
  replacement?: boolean;
}

/** Nothing is written until the end of a long run, so what would fail then is refused now. */
async function checkOutputs({ curves, output }: EvaluateFlags): Promise<void> {
  for (const path of [curves, output]) if (path) await access(dirname(path));
  if (!curves) return;
  if (!/\.(?:svg|html?)$/i.test(curves)) throw new InputError('--curves needs a name that ends in .svg or .html.');
  if (output && resolve(output) === resolve(curves)) throw new InputError('--curves and --output name the same file.');
}

/** How many rows can be scored. Labels without references are enough for curves alone. */
function countReferenced(rows: readonly EvaluationRow[], { curves }: EvaluateFlags): number {
  if (rows.length === 0) throw new InputError('There are no rows to evaluate.');
  const count = rows.filter(({ references }) => references.length > 0).length;
  if (count === 0 && !(curves && rows.some(({ hasOmission }) => hasOmission !== undefined))) {
    throw new InputError(
      'No row has a human translation to compare with. Add "references" to the rows, a "reference" column, or --reference FILE.',
    );
  }
  if (count < rows.length) tell(`Not scored for want of a reference: ${rows.length - count} of ${rows.length} rows.`);
  return count;
}

async function replacementReport(
  rows: EvaluationRow[],
  options: GridOptions,
  json: boolean,
  { lowercase }: EvaluateFlags,
): Promise<string> {
  const progress = await startProgress('Replacing');
  const pairs = await evaluateReplacement(rows, { ...options, lowercase, onRow: () => progress.advance() }).finally(
    progress.stop,
  );
  return json ? formatJson({ pairs }) : formatGrids(pairs);
}

async function run(inputs: string[], flags: EvaluateFlags): Promise<void> {
  await checkOutputs(flags);
  const json = wantsJson(flags);
  if (flags.replacement && (!flags.corpus || flags.search || flags.curves))
    throw new InputError('--replacement needs --corpus, and goes with neither --search nor --curves.');
  const files = await filesOf(inputs, flags);
  await protectInputs(pathsRead(files, flags), [flags.output, flags.curves]);
  const model = await openModel(flags.model);
  const options = { ...(await editorOptionsOf(flags)), model };
  // Wrong settings are refused here, once, before any file is read.
  await createEditor(options).editBatch([]);
  const rows = await readEvaluationRows(files, flags);
  if (flags.replacement) {
    countReferenced(rows, flags);
    return writeOutput(flags.output, await replacementReport(rows, options, json, flags));
  }
  const systems = insertionSystems(options);

  const total = countReferenced(rows, flags) * systems.length + (flags.curves ? rows.length : 0);
  const progress = await startProgress('Editing', total);
  const onRow = (): void => progress.advance();
  const measure = async () => ({
    pairs: await evaluate(rows, systems, { model, lowercase: flags.lowercase, onRow }),
    curves: flags.curves ? await evaluateCurves(rows, options, { onRow }) : undefined,
  });
  const { pairs, curves } = await measure().finally(progress.stop);

  for (const notice of new Set(pairs.flatMap(({ notices }) => notices))) tell(notice);
  await writeOutput(flags.output, json ? formatJson({ pairs, curves }) : formatReports(pairs));
  const draw = /\.svg$/i.test(flags.curves ?? '') ? drawCurves : curvesPage;
  if (curves) await writeOutput(flags.curves, draw(curves));
}

export function register(program: Command): void {
  const command = program.command('evaluate').description('compare each method with doing nothing, on your own data');
  addReferenceOption(addInputOptions(command))
    .option('--lowercase', 'ignore case in BLEU and chrF too')
    .option(
      '--replacement',
      'compare the replacement methods instead, with and without a tenth of the references in --corpus',
    )
    .option('--json', 'write the report as JSON')
    .option('-o, --output <file>', 'where to write the report (default: standard output)')
    .option('--curves <file>', 'draw precision-recall and reliability curves in an .svg or .html file');
  addEditorOptions(command, ['mode', 'explain', 'inserter'])
    .addHelpText(
      'after',
      examples(
        'lacuna evaluate segments.jsonl',
        'lacuna evaluate --source test.zh --mt test.mt --reference test.en --from zh --to en',
        'lacuna evaluate segments.jsonl --replacement --corpus english.txt',
        'lacuna evaluate labelled.jsonl --curves curves.svg --output report.json',
      ),
    )
    .action(run);
}
