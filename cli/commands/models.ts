import type { Command } from 'commander';
import type { PullOptions } from '../../shared/alignment/encoder/pull.js';
import { examples } from '../help.js';
import { startProgress } from '../progress.js';
import { tell } from '../terminal.js';

async function pull(flags: PullOptions): Promise<void> {
  const { MINILM, pullEncoder } = await import('../../shared/alignment/encoder/pull.js');
  const bytes = Object.values(MINILM.files).reduce((sum, file) => sum + file.bytes, 0);
  tell(`${flags.from === undefined ? 'Fetching' : 'Reading'} ${MINILM.repository}, ${Math.round(bytes / 1e6)} MB.`);
  const progress = await startProgress('Encoder', bytes);
  const path = await pullEncoder(MINILM, { ...flags, onBytes: progress.advance }).finally(progress.stop);
  tell(`Stored the encoder in ${path}. To run it, Lacuna needs: npm install onnxruntime-node --ignore-scripts`);
}

export function register(program: Command): void {
  program
    .command('models')
    .description('fetch the optional encoder')
    .command('pull')
    .description('fetch, check and convert the multilingual encoder that --encoder uses')
    .option('--from <folder>', 'take model.safetensors and tokenizer.json from a folder, not from the hub')
    .option('-o, --output <folder>', 'where to store it (default: LACUNA_ENCODER, or your cache folder)')
    .addHelpText('after', examples('lacuna models pull', 'lacuna models pull --from downloads/minilm --output encoder'))
    .action(pull);
}
