import type { Command } from 'commander';
import { LIMITS } from '../../shared/base/limits.js';
import type { IndexSummary, WriteIndexOptions } from '../../shared/replace/corpus/write.js';
import { examples } from '../help.js';
import { addFormatOptions } from '../input-options.js';
import { type Progress, startProgress } from '../progress.js';
import { indexOptions } from '../replace-options.js';
import { counted, tell } from '../terminal.js';

interface IndexFlags extends WriteIndexOptions {
  output: string;
  model?: string;
}

function report(output: string, summary: IndexSummary): void {
  const { added, duplicates, tooLong, sentences, clauses, language, settings, bytes } = summary;
  tell(`Added ${counted(added, 'line')}, and dropped ${counted(duplicates, 'duplicate')}.`);
  if (tooLong > 0)
    tell(`Left out ${counted(tooLong, 'line')} over the limit of ${LIMITS.segmentCharacters} characters.`);
  const contents = `${counted(sentences, 'sentence')} and ${counted(clauses, 'clause')}`;
  tell(`${output}: ${contents} in ${language}, with ${settings.vectors} vectors, ${(bytes / 1e6).toFixed(1)} MB.`);
}

async function index(inputs: string[], flags: IndexFlags): Promise<void> {
  const [{ writeIndex }, { openModel }] = await Promise.all([
    import('../../shared/replace/corpus/write.js'),
    import('../../shared/base/models/model.js'),
  ]);
  let progress: Progress | undefined;
  async function onStage(stage: string, total?: number): Promise<() => void> {
    progress?.stop();
    progress = await startProgress(stage, total);
    return progress.advance;
  }
  const writing = writeIndex(await openModel(flags.model), inputs, flags.output, { ...flags, onStage });
  report(flags.output, await writing.finally(() => progress?.stop()));
}

export function register(program: Command): void {
  const command = program
    .command('index')
    .description('build an index of human sentences for --corpus')
    .argument('<input...>', 'text, HTML, bilingual files, indexes or folders of them, or - for standard input')
    .requiredOption('-o, --output <file>', 'the index to write')
    .option('--add', 'keep what the index already holds')
    .option('--to <language>', 'the language of the sentences (default: told from the text)')
    .option('--from <language>', 'the source language to take from a memory that holds several')
    .option('--word-vectors <file>', 'a word2vec file, text or .bin, to use in place of training cbow')
    .option('--model <folder>', 'a model from lacuna train');
  for (const option of indexOptions()) command.addOption(option);
  addFormatOptions(command)
    .addHelpText(
      'after',
      examples(
        'lacuna index manuals/ website/ --output english.index',
        'lacuna index memory.tmx --from de --to en --add --output english.index',
        'lacuna index news.zh.txt --vectors seg-sen --units characters --output news.index',
      ),
    )
    .action(index);
}
