import type { Command } from 'commander';
import { stackOption, withAws } from '../aws/load.js';
import { addEditorOptions } from '../editor-options.js';
import { examples } from '../help.js';
import { addFormatOptions } from '../input-options.js';
import { addNoteOptions } from '../output-options.js';

export function register(program: Command): void {
  const command = program
    .command('batch')
    .description('edit a large file on a stack: upload it, show progress and download the result')
    .argument('[file]', 'one file of any format')
    .option('--source <file>', 'the file that it translates, where the layout does not tell it')
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .option('--report <file>', "where to write the job's report")
    .option('--no-wait', "print the job's id and stop")
    .option('--job <id>', 'wait for an earlier job, in place of a file')
    .option('--index <name>', 'a pushed sentence index; --model names a pushed model')
    .addOption(stackOption());
  addEditorOptions(addFormatOptions(addNoteOptions(command)), [
    'corpus',
    'search',
    'search-engines',
    'search-pages',
    'search-rate',
    'translator',
    'encoder',
    'no-encoder',
  ])
    .addHelpText(
      'after',
      examples(
        'lacuna batch archive.jsonl.gz --output edited.jsonl.gz',
        'lacuna batch project.xlf --glossary terms.tbx --index memory -o edited.xlf',
      ),
    )
    .action((path: string | undefined) =>
      withAws(
        () => import('../aws/batch.js'),
        ({ batch }) => batch(path, command),
      ),
    );
}
