import type { Command } from 'commander';
import type { PullOptions } from '../../shared/alignment/encoder/pull.js';
import { showDownload } from '../encoder.js';
import { examples } from '../help.js';
import { tell } from '../terminal.js';

async function pull(flags: PullOptions): Promise<void> {
  const { MINILM, pullEncoder } = await import('../../shared/alignment/encoder/pull.js');
  const watch = showDownload(flags.from === undefined ? 'Fetching' : 'Reading');
  tell(`Stored the encoder in ${await pullEncoder(MINILM, { ...flags, watch })}.`);
}

export function register(program: Command): void {
  program
    .command('models')
    .description('fetch the encoder ahead of its first use')
    .command('pull')
    .description('fetch, check and convert the multilingual encoder')
    .option('--from <folder>', 'take model.safetensors and tokenizer.json from a folder, not from the hub')
    .option('-o, --output <folder>', 'where to store it (default: LACUNA_ENCODER, or your cache folder)')
    .addHelpText('after', examples('lacuna models pull', 'lacuna models pull --from downloads/minilm --output encoder'))
    .action(pull);
}
