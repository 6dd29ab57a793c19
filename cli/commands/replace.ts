import type { Command } from 'commander';
import { InputError } from '../../shared/base/errors.js';
import { type EditFlags, editFiles } from '../edit-files.js';
import { addEditorOptions, editorOptionsOf } from '../editor-options.js';
import { examples } from '../help.js';
import { addInputOptions } from '../input-options.js';
import { addOutputOptions } from '../output-options.js';

export function register(program: Command): void {
  const command = program.command('replace').description('swap disfluent sentences for human ones; needs no source');
  addEditorOptions(addOutputOptions(addInputOptions(command)), [
    'preset',
    'explain',
    'detector',
    'inserter',
    'translator',
  ])
    .addHelpText(
      'after',
      examples(
        'lacuna replace translated.txt --corpus english.index --diff',
        'lacuna replace segments.jsonl --corpus memory.tmx --output replaced.jsonl',
        'lacuna replace translated.txt --to en --search http://localhost:8888 --json',
      ),
    )
    .action(async (inputs: string[], flags: EditFlags) => {
      if (!flags.corpus && !flags.search) throw new InputError('Name the human sentences with --corpus or --search.');
      const { createEditor } = await import('../../shared/pipeline/create-editor.js');
      const editor = createEditor(await editorOptionsOf(flags));
      await editFiles(inputs, { ...flags, sourceOptional: true, keepOldNotes: true }, { editBatch: editor.replace });
    });
}
