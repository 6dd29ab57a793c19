import { type Command, Option } from 'commander';
import { addConfig } from '../config.js';
import { examples } from '../help.js';
import { addNoteOptions } from '../output-options.js';
import { applyFiles } from '../review/apply-files.js';

export function register(program: Command): void {
  const command = program
    .command('apply')
    .description("write a review's decisions into the files that were reviewed")
    .argument('<path>', 'the file or folder as it was reviewed')
    .argument('<decisions>', 'the JSON file that the review page saved')
    .option('-o, --output <path>', 'the file to write, or the folder for many (default: standard output)')
    .addOption(new Option('--in-place', 'replace the files themselves').conflicts('output'))
    .option('--source <file>', 'for a file that does not hold its source, the one that it translates');
  addConfig(addNoteOptions(command))
    .addHelpText(
      'after',
      examples(
        'lacuna apply project.xlf project.xlf.decisions.json --output project.reviewed.xlf',
        'lacuna apply . shop.decisions.json --in-place',
        'lacuna apply news.en news.en.decisions.json --source news.zh --in-place',
      ),
    )
    .action(applyFiles);
}
