import { type Command, Option } from 'commander';
import { InputError } from '../../shared/base/errors.js';
import type { FormatName } from '../../shared/formats/document.js';
import { applyDecisions, type Fate } from '../../shared/tools/review/apply.js';
import { type ReviewedFile, readDecisionsFile } from '../../shared/tools/review/decisions.js';
import { addConfig } from '../config.js';
import { EXIT, exitOnSignals } from '../exit.js';
import type { FoundFile } from '../find-files.js';
import { examples } from '../help.js';
import { openFile } from '../input-options.js';
import { checkOutput, protectInputs, writeOutput } from '../output.js';
import { addNoteOptions } from '../output-options.js';
import { checksumsOf } from '../review/reviewed-file.js';
import { counted, tell } from '../terminal.js';

interface ApplyFlags {
  output?: string;
  inPlace?: boolean;
  source?: string;
  notes: boolean;
  notesColumn?: string;
}

const FATES: Record<Fate, string> = {
  written: 'written',
  noted: 'left to the translator',
  rejected: 'rejected',
  refused: 'not written',
};

const NO_PLACE = 'This format has no place for notes, so those for the translator are only in the decisions file.';
const NO_COLUMN =
  'Notes for the translator are written only if the table has a column for them, or with --notes-column.';
const WITHOUT_NOTES: Partial<Record<FormatName, string>> = {
  text: NO_PLACE,
  jsonl: NO_PLACE,
  csv: NO_COLUMN,
  tsv: NO_COLUMN,
};

async function checkUnchanged(file: FoundFile, { name, sha256, sourceSha256 }: ReviewedFile): Promise<void> {
  if (Boolean(file.source) !== Boolean(sourceSha256))
    throw new InputError(
      `${name} was reviewed ${file.source ? 'without --source' : 'with its source. Add --source FILE'}.`,
    );
  const now = await checksumsOf(file);
  const changed = now.sha256 !== sha256 ? file.path : now.sourceSha256 !== sourceSha256 ? file.source : undefined;
  if (changed) {
    throw new InputError(
      `${changed} has changed since the review of ${name}, or is another file. Nothing was written. Give the original, or review this one.`,
    );
  }
}

async function apply(path: string, decisionsPath: string, flags: ApplyFlags): Promise<void> {
  const { source, inPlace, notes, notesColumn } = flags;
  const { file: reviewed, segments } = await readDecisionsFile(decisionsPath);
  if (!reviewed) throw new InputError(`${decisionsPath} is about pasted text, and belongs to no file.`);
  await checkUnchanged({ path, source }, reviewed);
  const output = inPlace ? path : flags.output;
  await protectInputs([inPlace ? undefined : path, source, decisionsPath], [output]);
  const { format = 'text' } = reviewed.options;
  if (!inPlace) checkOutput(output, format, `${path} is ${format} and`);
  exitOnSignals();

  const fates: Fate[] = [];
  const chunks: Uint8Array[] = [];
  const applied = applyDecisions(await openFile({ path, source }, { ...reviewed.options, notesColumn }), segments, {
    notes,
    onDecision(fate, { line }, refusal) {
      fates.push(fate);
      if (refusal) tell(`lacuna: ${path}, line ${line}: an accepted edit is not written, because ${refusal}.`);
    },
  });
  // All of it first, so that a refusal leaves no half file on standard output either.
  for await (const chunk of applied) chunks.push(chunk);
  await writeOutput(output, chunks);
  const parts = Object.entries(FATES).flatMap(([fate, label]) => {
    const { length } = fates.filter((one) => one === fate);
    return length > 0 ? `${length} ${label}` : [];
  });
  tell(`${counted(fates.length, 'decision')}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`);
  const warning = !notesColumn && WITHOUT_NOTES[format];
  if (warning && notes && fates.includes('noted')) tell(warning);
  if (fates.includes('refused')) process.exitCode = EXIT.rows;
}

export function register(program: Command): void {
  const command = program
    .command('apply')
    .description("write a review's decisions into the file that was reviewed")
    .argument('<file>', 'the file as it was reviewed')
    .argument('<decisions>', 'the JSON file that the review page saved')
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .addOption(new Option('--in-place', 'replace the file itself').conflicts('output'))
    .option('--source <file>', 'for plain text, the file that it translates');
  addConfig(addNoteOptions(command))
    .addHelpText(
      'after',
      examples(
        'lacuna apply project.xlf project.xlf.decisions.json --output project.reviewed.xlf',
        'lacuna apply news.en news.en.decisions.json --source news.zh --in-place',
      ),
    )
    .action(apply);
}
