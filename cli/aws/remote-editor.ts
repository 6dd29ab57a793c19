import type { Command } from 'commander';
import { createClient } from '../../client/client.js';
import type { BatchEditor } from '../../shared/tools/edit-document.js';
import { remoteOptions } from './remote-options.js';

/** Files are read and written here, and only their segments are sent. */
export async function remoteEditor(endpoint: string, command: Command): Promise<BatchEditor> {
  const client = createClient({ endpoint });
  const options = await remoteOptions(command);
  return {
    editBatch: (segments, call) => client.edit(segments, { ...options, ...call }),
    detect: (segments, call) => client.detect(segments, { ...options, ...call }),
  };
}
