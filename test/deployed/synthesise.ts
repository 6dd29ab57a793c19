// Synthesises the stack once for all the tests in this folder, outside the checkout.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { synthesise } from '../../bench/local-aws/assembly.js';

declare module 'vitest' {
  interface ProvidedContext {
    assembly: string;
    synthesisOutput: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-assembly-'));
  project.provide('synthesisOutput', await synthesise(folder, { defaults: { to: 'en' }, encoder: false }));
  project.provide('assembly', folder);
  return () => rm(folder, { recursive: true });
}
