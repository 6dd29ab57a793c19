import type { Encoder } from '../shared/alignment/encoder/embedding.js';
import type { WatchDownload } from '../shared/alignment/encoder/pull.js';
import { startProgress } from './progress.js';
import { tell } from './terminal.js';

export const showDownload =
  (verb: string, advice = ''): WatchDownload =>
  ({ repository, bytes }) => {
    // A file's own bar may be on this line.
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    tell(`${verb} the encoder, ${repository}, ${Math.round(bytes / 1e6)} MB.${advice}`);
    return startProgress('Encoder', bytes);
  };

export async function loadEncoder(): Promise<Encoder> {
  const { fetchEncoder } = await import('../shared/alignment/encoder/load.js');
  return fetchEncoder(showDownload('Fetching', ' This is done once, and --no-encoder does without.'));
}
