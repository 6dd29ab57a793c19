// The speed tables of docs/benchmarks.md: `npm run bench -- --data FOLDER [PART...]`.
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { markdownTable } from '../../shared/tools/evaluate/markdown.js';
import { checkAgain } from './check.js';
import { coldStart, embedded, onTwoCores, withEncoder } from './editing.js';
import { growth } from './growth.js';
import type { Comparison, Part } from './part.js';
import { peerProgram } from './peers.js';
import { retrieval } from './retrieval.js';
import { pinned } from './run.js';

const ALIGNER = fileURLToPath(new URL('../aligner.js', import.meta.url));

/** Each gives one row of the closing table. */
const BY_DEFAULT: Record<string, Part> = {
  encoder: withEncoder,
  editing: embedded,
  threads: onTwoCores,
  retrieval,
  check: checkAgain,
};

const PARTS: Record<string, Part> = {
  ...BY_DEFAULT,
  start: async (folder) => ({ details: await coldStart(folder) }),
  aligner: () => ({ details: pinned(1, [process.execPath, ALIGNER, peerProgram('eflomal-align')]).stdout }),
  growth: async (folder) => ({ details: await growth(folder) }),
};

function rangeOf(ratios: readonly number[]): string {
  if (ratios.length === 0) return 'Not measured';
  const ends = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toPrecision(3));
  return [...new Set(ends)].join(' to ');
}

const asked = ARGUMENTS.length > 0 ? ARGUMENTS : Object.keys(BY_DEFAULT);
if (!asked.every((name) => Object.hasOwn(PARTS, name)))
  throw new RangeError(`The parts are ${Object.keys(PARTS).join(', ')}.`);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
const comparisons: Comparison[] = [];
try {
  for (const name of asked) {
    const { details, comparison } = await PARTS[name](folder);
    if (comparison) comparisons.push(comparison);
    console.log(`\n## ${name}\n\n${details.trim()}\n\nLoad average: ${loadavg()[0].toFixed(1)}`);
  }
} finally {
  await rm(folder, { recursive: true });
}
const table = comparisons.map(({ job, against, ratios }) => [job, against, rangeOf(ratios)]);
if (table.length > 0) console.log(`\n## Speed\n\n${markdownTable(['Job', 'Against', 'Times as fast'], table)}`);
