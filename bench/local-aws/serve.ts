import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageFolder } from '../../shared/base/package-folder.js';

export const CLI = join(packageFolder, 'dist/cli/main.js');

/** `lacuna serve` in a process of its own, on a free port. */
export async function spawnServe(): Promise<{ server: ChildProcess; endpoint: string }> {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
  const message = String(await once(server.stderr, 'data'));
  const endpoint = /http:\/\/[\d.]+:\d+/.exec(message)?.[0];
  if (!endpoint) throw new Error(message);
  return { server, endpoint };
}
