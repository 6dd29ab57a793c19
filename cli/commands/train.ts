import type { Command } from 'commander';
import type { TrainOptions } from '../../shared/tools/train/train-model.js';
import { examples } from '../help.js';
import { addFormatOptions } from '../input-options.js';
import { collect } from '../parsers.js';
import { startProgress } from '../progress.js';
import { tell } from '../terminal.js';

async function train(parallel: string[], flags: TrainOptions): Promise<void> {
  const [{ trainModel }, { ALIGNER_PASSES }] = await Promise.all([
    import('../../shared/tools/train/train-model.js'),
    import('../../shared/tools/train/aligner/word-aligner.js'),
  ]);
  const progress = await startProgress('Training', ALIGNER_PASSES + 1);
  const { parts, notices } = await trainModel({ ...flags, parallel, onPass: progress.advance }).finally(progress.stop);
  for (const { name, bytes, summary } of parts) tell(`${name}: ${summary} (${(bytes / 1e6).toFixed(2)} MB)`);
  for (const notice of notices) tell(notice);
  tell(`Use it with: lacuna edit --model ${flags.output}`);
}

export function register(program: Command): void {
  const command = program
    .command('train')
    .description('build a model from your own parallel text, dictionaries and names')
    .argument('[parallel...]', 'human translations as TSV, CSV, JSON Lines, TMX, XLIFF, PO or XLSX')
    .requiredOption('--from <language>', 'the source language')
    .requiredOption('--to <language>', 'the target language')
    .requiredOption('-o, --output <folder>', 'the model to write or add to')
    .optionsGroup('Lexicon:')
    .option('--source <file>', 'plain text, a segment a line')
    .option('--target <file>', 'its human translation, line by line')
    .option('--alignments <file>', 'Pharaoh links for those lines, in place of our aligner')
    .option('--dictionary <file>', 'terms as TSV, CSV, XLSX, TBX or CC-CEDICT; may be repeated', collect)
    .option('--names <file>', 'names and their translations, likewise', collect)
    .option('--background <file>', 'source text with its machine translation; may be repeated', collect)
    .option('--phrase-table <file>', 'a Moses phrase table, in place of ours')
    .optionsGroup('Languages:')
    .option('--monolingual <file>', 'target-language text for the language model; may be repeated', collect)
    .option('--arpa <file>', 'a target-language ARPA model, in place of ours')
    .option('--source-treebank <file>', "CoNLL-U for the source language's tagger; may be repeated", collect)
    .option('--target-treebank <file>', "CoNLL-U for the target language's tagger; may be repeated", collect)
    .optionsGroup('Input:');
  addFormatOptions(command)
    .addHelpText(
      'after',
      examples(
        'lacuna train memory.tmx --dictionary terms.tsv --from de --to en --output my-model',
        'lacuna train --source news.es --target news.en --source-treebank es.conllu --from es --to en -o my-model',
        'lacuna train --phrase-table phrase-table.gz --arpa en.arpa --from de --to en -o my-model',
      ),
    )
    .action(train);
}
