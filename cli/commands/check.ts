import { type Command, Option } from 'commander';
import { SEVERITIES } from '../../shared/base/contract.js';
import { type CheckFlags, checkFiles } from '../check/check-files.js';
import { type CheckerFlags, checkerOf } from '../check/checker.js';
import { addEditorOptions, editorOptionsOf } from '../editor-options.js';
import { examples } from '../help.js';
import { addInputOptions } from '../input-options.js';
import { threadsOption } from '../threads/option.js';

export function register(program: Command): void {
  const command = addInputOptions(
    program.command('check').description('report what translations lack, riskiest first, and edit nothing'),
  )
    .optionsGroup('Report:')
    .addOption(
      new Option('--min-severity <level>', 'show only findings this severe or more')
        .choices(SEVERITIES)
        .default('minor'),
    )
    .addOption(new Option('--fail-on <level>', 'exit with 1 on a finding this severe or more').choices(SEVERITIES))
    .option('--fail-on-missing', 'exit with 1 if a translation is missing or empty')
    .addOption(
      new Option('--since <ref>', 'check only segments that changed since this Git commit').conflicts('updateBaseline'),
    )
    .option('--baseline <file>', 'leave out the findings that this file dismisses')
    .option('--update-baseline', "dismiss this run's findings in the baseline file")
    .option('--json', 'write the report as JSON')
    .addOption(new Option('--annotations', 'write the report as GitHub annotations').conflicts('json'))
    .option('--sarif <file>', 'also write the findings as SARIF 2.1.0')
    .option('--summary <file>', 'also write a Markdown table with a row for each language')
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .optionsGroup('Options:')
    .option('--cache <folder>', "where results are kept for the next run (default: LACUNA_CACHE, or the user's cache)")
    .option('--no-cache', 'check everything, and keep nothing');
  addEditorOptions(command, ['mode', 'translator'])
    .addOption(threadsOption())
    .addHelpText(
      'after',
      examples(
        'lacuna check . --fail-on major',
        'lacuna check . --since origin/main --sarif lacuna.sarif',
        'lacuna check project.xlf --glossary terms.tbx',
        'lacuna check locales/ --baseline lacuna.baseline.json --update-baseline',
        'lacuna check locales/ --baseline lacuna.baseline.json --fail-on major',
        "lacuna check 'po/**/*.po' --min-severity major --json",
      ),
    )
    .action(async (inputs: string[], flags: CheckFlags & CheckerFlags) =>
      checkFiles(inputs, flags, checkerOf(await editorOptionsOf({ ...flags, mode: 'suggest' }), flags)),
    );
}
