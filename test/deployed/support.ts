import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject } from 'vitest';
import { CLI } from '../../bench/local-aws/serve.js';
import { LocalStack } from '../../bench/local-aws/stack.js';
import { createClient } from '../../client/index.js';

/** The built command, run in a folder against a stack. */
export const commandFor =
  (stack: LocalStack, folder: string) =>
  (...args: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(
        process.execPath,
        [CLI, ...args],
        { cwd: folder, env: stack.env, maxBuffer: 1e8 },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });

/** A stack, a client and a folder for one test file. */
export async function deploy() {
  const stack = await new LocalStack(inject('assembly')).start();
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-'));
  afterAll(async () => {
    await stack.stop();
    await rm(folder, { recursive: true });
  });
  const lacuna = commandFor(stack, folder);
  return { stack, folder, lacuna, client: createClient({ endpoint: stack.endpoint, retries: 0 }) };
}

/** Every call that a function made is one that its role allows. Under MinIO the functions share one name. */
export function expectPermitted({ calls, functions, assembly, minio }: LocalStack): void {
  const made = calls.filter(({ caller }) => caller in functions);
  expect(made.length > 0).toBe(!minio);
  const denied = made.filter(({ caller, action, resource }) => {
    const covers = (allowed: string) => !resource || allowed === resource.replace(/\/.*/, '/*');
    const statements = assembly.statementsOf(functions[caller].definition.Role);
    return !statements.some(
      ({ Action, Resource }) => [Action].flat().includes(action) && [Resource].flat().some(covers),
    );
  });
  expect(denied).toEqual([]);
}

export const logsOf = ({ functions }: LocalStack): string =>
  Object.values(functions)
    .map(({ log }) => log)
    .join('');
