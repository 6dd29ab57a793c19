import type { Command } from 'commander';
import { alternativeOption } from '../alternative-files.js';
import { type EditFlags, editFiles } from '../edit-files.js';
import { addEditorOptions, editorOptionsOf } from '../editor-options.js';
import { examples } from '../help.js';
import { addInputOptions } from '../input-options.js';

async function passages(inputs: string[], flags: EditFlags & { question?: string }): Promise<void> {
  const { createPassageEditor } = await import('../../shared/tools/passages/passages.js');
  const edit = createPassageEditor(await editorOptionsOf(flags));
  const { question } = flags;
  // Only JSON has room for highlights and terms.
  await editFiles(
    inputs,
    { ...flags, json: !flags.diff || flags.output !== undefined },
    { editBatch: (rows, call) => edit(rows, { ...call, question }) },
  );
}

export function register(program: Command): void {
  const command = program
    .command('passages')
    .description('restore and highlight what bears on a question, or list extra terms to index')
    .option('-q, --question <text>', 'in the target language; without one, results hold terms to index')
    .option('-o, --output <path>', 'the JSON Lines file to write, or the folder for many (default: standard output)')
    .option('--diff', 'show the changes and findings on standard output');
  addEditorOptions(addInputOptions(command))
    .addOption(alternativeOption())
    .addHelpText(
      'after',
      examples(
        'lacuna passages retrieved.jsonl --question "Was an invoice requested?"',
        'lacuna passages archive.jsonl --output to-index.jsonl',
      ),
    )
    .action(passages);
}
