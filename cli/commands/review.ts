import type { Command } from 'commander';
import { InputError } from '../../shared/base/errors.js';
import { alternativeOption } from '../alternative-files.js';
import { addEditorOptions } from '../editor-options.js';
import { addReferenceOption } from '../evaluation-rows.js';
import { exitOnSignals } from '../exit.js';
import { examples } from '../help.js';
import { addInputOptions, filesOf, pathsRead } from '../input-options.js';
import { checkOutput, protectInputs } from '../output.js';
import { parseCount } from '../parsers.js';
import { scopeOf } from '../review/reviewed-file.js';
import type { StudyFlags } from '../review/write-study.js';

interface ReviewFlags extends StudyFlags {
  output?: string;
  blind?: boolean;
}

async function review(inputs: string[], flags: ReviewFlags): Promise<void> {
  const { blind, reference, sample } = flags;
  if (!blind && (sample || reference)) throw new InputError('--sample and --reference go with --blind.');
  const files = await filesOf(inputs, flags);
  const scope = await scopeOf(flags.mt ? [flags.mt] : inputs, files);
  const output = flags.output ?? `${scope.title}.${blind ? 'blind' : 'review'}.html`;
  await protectInputs(pathsRead(files, flags), [output]);
  checkOutput(output, 'text', 'The page');
  if (blind) return (await import('../review/write-study.js')).writeStudy(files, flags, output);
  exitOnSignals();
  return (await import('../review/write-page.js')).writeReviewPage(files, scope, flags, output);
}

export function register(program: Command): void {
  const command = program
    .command('review')
    .description('write a page on which to decide findings and correct translations');
  addReferenceOption(addInputOptions(command))
    .option('-o, --output <file>', "the page to write (default: the input's name and .review.html, in this folder)")
    .option('--blind', 'write a blind A/B comparison for judges, and its key, for lacuna tally')
    .option('--sample <count>', 'with --blind, draw this many of the edited segments', parseCount);
  addEditorOptions(command, ['mode', 'explain'])
    .addOption(alternativeOption())
    .addHelpText(
      'after',
      examples(
        'lacuna review project.xlf --glossary terms.tbx --output review.html',
        'lacuna review .',
        'lacuna review --source news.zh --mt news.en --from zh --to en',
        'lacuna review test.jsonl --blind --sample 100 --output study.html',
      ),
    )
    .action(review);
}
