import type { Command } from 'commander';
import { formatJson } from '../../shared/base/io/json.js';
import { readAnswers, readKey } from '../../shared/tools/review/blind/study.js';
import { formatTally, tallyAnswers } from '../../shared/tools/review/blind/tally.js';
import { examples } from '../help.js';
import { writeOutput } from '../output.js';

export function register(program: Command): void {
  program
    .command('tally')
    .description('count how often judges found the edits better, the same or worse')
    .argument('<key>', 'the key that lacuna review --blind wrote')
    .argument('<answers...>', 'the files that the judges saved, one each')
    .option('--json', 'write the figures as JSON')
    .addHelpText('after', examples('lacuna tally study.key.json answers/*.json'))
    .action(async (keyPath: string, paths: string[], { json }: { json?: boolean }) => {
      const key = await readKey(keyPath);
      const files = await Promise.all(paths.map(async (name) => ({ ...(await readAnswers(name)), name })));
      const tally = tallyAnswers(key, files);
      await writeOutput(undefined, json ? formatJson(tally) : formatTally(tally));
    });
}
