import type { Command } from 'commander';
import { InputError } from '../../shared/base/errors.js';
import { alternativeOption } from '../alternative-files.js';
import { type EditFlags, editFiles } from '../edit-files.js';
import { addEditorOptions, editorOptionsOf } from '../editor-options.js';
import { examples } from '../help.js';
import { addInputOptions } from '../input-options.js';
import { addOutputOptions } from '../output-options.js';
import { threadsOption } from '../threads/option.js';

export function register(program: Command): void {
  const command = program.command('edit').description('find what a translation dropped and put it back');
  addEditorOptions(addOutputOptions(addInputOptions(command)))
    .addOption(alternativeOption())
    .addOption(threadsOption())
    .optionsGroup('On a stack:')
    .option('--endpoint <url>', 'send the segments to this API, signed with your AWS credentials')
    .option('--index <name>', 'with --endpoint, a pushed sentence index; --model then names a pushed model')
    .addHelpText(
      'after',
      examples(
        'lacuna edit segments.jsonl --diff',
        'lacuna edit project.xlf --glossary terms.tbx --output project.edited.xlf',
        'lacuna edit --source news.zh --mt news.en --from zh --to en > edited.en',
        'lacuna edit locales/ --output edited/',
      ),
    )
    .action(async (inputs: string[], flags: EditFlags & { endpoint?: string; index?: string; threads: number }) => {
      if (flags.endpoint !== undefined) {
        const { remoteEditor } = await import('../aws/remote-editor.js');
        return editFiles(inputs, flags, await remoteEditor(flags.endpoint, command));
      }
      if (flags.index)
        throw new InputError('--index names an index on a stack. Add --endpoint, or give a file as --corpus.');
      const { threadedEditor } = await import('../threads/pool.js');
      await editFiles(inputs, flags, threadedEditor(await editorOptionsOf(flags), flags.threads));
    });
}
