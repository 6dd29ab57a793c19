import { type Command, InvalidArgumentError } from 'commander';
import { loadPair } from '../../shared/alignment/pair.js';
import { InputError } from '../../shared/base/errors.js';
import { readManifest } from '../../shared/base/models/manifest.js';
import { openModel } from '../../shared/base/models/model.js';
import { type PackedPart, saveParts } from '../../shared/base/models/save.js';
import { folderStore } from '../../shared/base/models/store.js';
import { encoderOf } from '../../shared/pipeline/choose-encoder.js';
import { adaptPair } from '../../shared/tools/adapt/adapt.js';
import type { TrainingRow } from '../../shared/tools/adapt/samples.js';
import { byPair, type EvaluationRow, parseEvaluationRow } from '../../shared/tools/evaluate/rows.js';
import { readDecisions } from '../../shared/tools/review/decisions.js';
import { loadEncoder } from '../encoder.js';
import { addReferenceOption, type ReferenceFlags, readEvaluationRows } from '../evaluation-rows.js';
import { examples } from '../help.js';
import { addInputOptions, filesOf } from '../input-options.js';
import { collect } from '../parsers.js';
import { startProgress } from '../progress.js';
import { tell } from '../terminal.js';

interface AdaptFlags extends ReferenceFlags {
  output: string;
  decisions?: string[];
  precision?: number;
  encoder?: boolean;
}

type Row = EvaluationRow & TrainingRow;

const CLASSIFIER_COUNT = 5;

function parsePrecision(text: string): number {
  const precision = Number(text);
  if (!(precision > 0 && precision < 1)) throw new InvalidArgumentError('Give a share between 0 and 1, such as 0.9.');
  return precision;
}

async function readRows(inputs: string[], flags: AdaptFlags): Promise<Row[]> {
  const decided = (await Promise.all((flags.decisions ?? []).map(readDecisions))).flat();
  const reviewed = decided.map((row) => ({ ...parseEvaluationRow(row, flags), judgements: row.judgements }));
  if (flags.decisions && inputs.length === 0 && !flags.mt) return reviewed;
  return [...(await readEvaluationRows(await filesOf(inputs, flags), flags)), ...reviewed];
}

/** Rows with nothing to judge them by are taken to be parallel text, and so to be correct. */
function asTrainingRows(rows: Row[], pair: string): TrainingRow[] {
  if (rows.some(({ references, hasOmission }) => references.length > 0 || hasOmission !== undefined)) return rows;
  if (rows.some(({ judgements }) => !judgements))
    tell(`${pair}: no row has a reference, so the translations are taken to be human ones.`);
  return rows.map((row) => (row.judgements ? row : { source: row.source, references: [row.mt] }));
}

async function run(inputs: string[], flags: AdaptFlags): Promise<void> {
  const model = await openModel((await readManifest(folderStore(flags.output))) && flags.output);
  const groups = byPair(await readRows(inputs, flags));
  if (groups.length === 0) throw new InputError('There are no rows to learn from.');
  const parts: PackedPart[] = [];
  for (const rows of groups) {
    const pair = await loadPair(
      model,
      rows[0].sourceLang,
      rows[0].targetLang,
      await encoderOf(flags.encoder, loadEncoder),
    );
    const samples = asTrainingRows(rows, pair.key);
    const progress = await startProgress(`Adapting ${pair.key}`, CLASSIFIER_COUNT);
    const adapted = await adaptPair(pair, samples, {
      precision: flags.precision,
      onStep: () => progress.advance(),
    }).finally(progress.stop);
    parts.push(...adapted.parts);
    tell(`${pair.key}: learned from ${rows.length} rows.`);
    for (const notice of adapted.notices) tell(notice);
  }
  await saveParts(flags.output, parts);
  tell(`Use it with: lacuna edit --model ${flags.output}`);
}

export function register(program: Command): void {
  const command = program.command('adapt').description('fit detection, the gate and insertion to one MT system');
  addReferenceOption(addInputOptions(command))
    .requiredOption('-o, --output <folder>', 'the model to write or add to')
    .option('--from <language>', 'the source language of rows that name none')
    .option('--to <language>', 'the target language of rows that name none')
    .option('--encoder', 'adapt the classifiers that lacuna edit --encoder uses')
    .option('--decisions <file>', 'decisions saved from the review page; may be repeated', collect)
    .option(
      '--precision <share>',
      'set the thresholds so that this share of findings and edits is right',
      parsePrecision,
    )
    .addHelpText(
      'after',
      examples(
        'lacuna adapt --source dev.zh --mt dev.mt --reference dev.en --from zh --to en --output my-model',
        'lacuna adapt memory.tmx --output my-model',
        'lacuna adapt segments.jsonl --decisions decisions.json --precision 0.8 --output my-model',
      ),
    )
    .action(run);
}
