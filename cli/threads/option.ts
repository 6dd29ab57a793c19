import { availableParallelism, totalmem } from 'node:os';
import { Option } from 'commander';
import { parseCount } from '../parsers.js';

/** Past this, the main thread cannot read and write as fast as the workers edit. */
const MOST_BY_DEFAULT = 8;
/** Each thread loads its own copy of the model, and of the encoder. */
const BYTES_PER_THREAD = 600e6;

export function defaultThreads(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), MOST_BY_DEFAULT, Math.floor(memory / BYTES_PER_THREAD)));
}

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'the most threads that edit a long input')
    .default(defaultThreads(), `one a core, up to ${MOST_BY_DEFAULT}`)
    .argParser(parseCount)
    .helpGroup('Editor:');
