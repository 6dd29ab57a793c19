// Jobs through the synthesised state machine: cold start, memory and cost, from CPU time.
// One worker process takes every chunk, so with many segments any growth of its memory shows.
// Usage: node dist/bench/aws-batch.js --data FOLDER [SEGMENTS]
import { createInterface } from 'node:readline';
import { createClient } from '../client/index.js';
import { CHUNK } from '../functions/batch/plan.js';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import type { Segment } from '../shared/base/contract.js';
import { markdownTable } from '../shared/tools/evaluate/markdown.js';
import { computeCost, PRICE, perMillion } from './local-aws/cost.js';
import { realSegments, requireEdited, WORKLOADS, withStack } from './local-aws/measure.js';
import type { LocalStack } from './local-aws/stack.js';

const STEPS = ['plan', 'work', 'merge'];
const WARMING_SEGMENTS = 100;
/** Its execution and task, its invocation, its chunk and part, three reads of them and the plan, and its count. */
const CHUNK_FEES =
  2 * PRICE.transition + PRICE.lambdaRequest + 2 * PRICE.objectWrite + 3 * PRICE.objectRead + PRICE.tableWrite;

const count = Number(ARGUMENTS[0] ?? 1_000);
const fileOf = (rows: Segment[]): Buffer =>
  Buffer.from(rows.map((row, id) => `${JSON.stringify({ ...row, id })}\n`).join(''));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Runs a job, checks that each row came out once and in order, and gives each step's CPU time. */
async function cpuOf(stack: LocalStack, rows: Segment[], needsEncoder: boolean): Promise<number[]> {
  const used = (): number[] => STEPS.map((step) => stack.functions[step].usage.cpuMs);
  const before = used();
  const id = await stack.runJob('rows.jsonl', fileOf(rows));
  const { output, reason } = await createClient({ endpoint: stack.endpoint }).job(id);
  if (!output) throw new Error(reason);
  let next = 0;
  for await (const line of createInterface(await stack.bucket('output').stream(output.key))) {
    const outcome = JSON.parse(line);
    if (outcome.id !== next++) throw new Error(`Row ${next} is out of place`);
    requireEdited(outcome, needsEncoder);
  }
  if (next !== rows.length) throw new Error(`${next} of ${rows.length} rows came out`);
  return used().map((cpuMs, at) => cpuMs - before[at]);
}

await withStack({}, async (stack) => {
  const table: string[][] = [];
  const steps = STEPS.map((step) => stack.functions[step]);
  for (const { name, sets, share, needsEncoder } of WORKLOADS) {
    const warming = Math.round(WARMING_SEGMENTS * share);
    const rows = await realSegments(warming + Math.ceil(count * share), sets);
    for (const step of steps) step.kill();
    const cold = await cpuOf(stack, rows.splice(0, 1), needsEncoder);
    await cpuOf(stack, rows.splice(0, warming - 1), needsEncoder);
    const cpu = await cpuOf(stack, rows, needsEncoder);
    // A large job's chunks are full.
    const chunks = Math.max(rows.length / CHUNK.rows, fileOf(rows).length / CHUNK.size);
    const dollars = chunks * CHUNK_FEES + sum(steps.map(({ definition }, at) => computeCost(definition, cpu[at])));
    table.push([
      `${name}: ${rows.length} segments`,
      ...[sum(cold), ...cpu].map((ms) => (ms / 1000).toFixed(1)),
      stack.functions.work.usage.peakMb.toFixed(0),
      perMillion(dollars, rows.length),
    ]);
    console.error(table.at(-1)?.join('\t'), '\tpeak MB:', ...steps.map(({ usage }) => Math.round(usage.peakMb)));
  }
  const columns = ['Cold job, CPU s', 'Plan, CPU s', 'Work, CPU s', 'Merge, CPU s', "Worker's peak MB"];
  console.log(markdownTable(['Job', ...columns, 'A million segments'], table));
});
