// The tables of docs/benchmarks.md: `npm run bench -- --data FOLDER [TABLE...]`.
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { coldStart, embedded, onTwoCores, withEncoder } from './editing.js';
import { growth } from './growth.js';
import { peerProgram } from './peers.js';
import { pinned } from './run.js';

const script = (name: string, ...args: string[]): string[] => [
  process.execPath,
  fileURLToPath(new URL(`../${name}.js`, import.meta.url)),
  ...args,
];

const TABLES: Record<string, (folder: string) => string | Promise<string>> = {
  editing: embedded,
  encoder: withEncoder,
  threads: onTwoCores,
  start: coldStart,
  aligner: () => pinned(1, script('aligner', peerProgram('eflomal-align'))).stdout,
  retrieval: () => pinned(1, script('retrieval'), { env: { ...process.env, PYTHON: peerProgram('python') } }).stdout,
  growth,
};

const asked = ARGUMENTS.length > 0 ? ARGUMENTS : Object.keys(TABLES);
if (!asked.every((name) => Object.hasOwn(TABLES, name)))
  throw new RangeError(`The tables are ${Object.keys(TABLES).join(', ')}.`);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
try {
  for (const name of asked) {
    const table = await TABLES[name](folder);
    console.log(`\n## ${name}\n\n${table.trim()}\n\nLoad average: ${loadavg()[0].toFixed(1)}`);
  }
} finally {
  await rm(folder, { recursive: true });
}
