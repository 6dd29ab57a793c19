// The synthesised API functions against local S3 and DynamoDB: agreement, cold start, latency, cost and the cache.
// Usage: node dist/bench/aws-api.js --data FOLDER [INDEX], where INDEX is of English sentences.
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import { createClient } from '../client/index.js';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import type { Segment } from '../shared/base/contract.js';
import { markdownTable } from '../shared/tools/evaluate/markdown.js';
import { gatewayEvent } from './local-aws/fronts.js';
import { quantile, realSegments, withStack } from './local-aws/measure.js';
import { CLI, spawnServe } from './local-aws/serve.js';
import type { LocalStack } from './local-aws/stack.js';

/** US East list prices, in dollars. */
const PRICE = { gbSecond: 0.0000133334, request: (0.2 + 1) / 1e6, write: 0.625 / 1e6, read: 0.0625 / 1e6 };
const COLD_STARTS = 3;

interface Timing {
  wall: number;
  cpu: number;
}

const rows = await realSegments(1000);
const parse = (text: unknown): unknown[] =>
  String(text)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const lacuna = (stack: LocalStack, ...args: string[]): Promise<{ stdout: string }> =>
  promisify(execFile)(process.execPath, [CLI, ...args], { env: stack.env, maxBuffer: 1e8 });

async function timed({ functions: { edit } }: LocalStack, body: object): Promise<Timing> {
  const [start, before] = [performance.now(), edit.usage.cpuMs];
  // With time to spare, so that a busy machine does not cut a request short.
  const { statusCode } = await edit.invoke(gatewayEvent('POST', '/v1/edit', JSON.stringify(body)), 900_000);
  if (statusCode !== 200) throw new Error(`The API answered ${statusCode}`);
  return { wall: performance.now() - start, cpu: edit.usage.cpuMs - before };
}

async function repeated<Item>(items: Item[], run: (item: Item) => Promise<Timing>): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const item of items) timings.push(await run(item));
  return timings;
}

const cold = (stack: LocalStack, options: object): Promise<Timing[]> =>
  repeated(Array(COLD_STARTS).fill(rows[0]), (row) => {
    stack.functions.edit.kill();
    return timed(stack, { ...row, ...options });
  });

async function agreement(stack: LocalStack, folder: string): Promise<void> {
  const bytes = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  await writeFile(join(folder, 'rows.jsonl'), bytes);
  const expected = parse((await lacuna(stack, 'edit', join(folder, 'rows.jsonl'))).stdout);
  const { server, endpoint } = await spawnServe();
  const api = createClient({ endpoint: stack.endpoint });
  const { output } = await api.job(await stack.runJob('rows.jsonl', bytes));
  const ways = {
    'lacuna serve': await createClient({ endpoint })
      .edit(rows)
      .finally(() => server.kill()),
    'The API': await api.edit(rows),
    'A batch': parse((await stack.bucket('output').get(output?.key ?? ''))?.bytes),
  };
  for (const [way, results] of Object.entries(ways)) {
    const same = expected.filter((result, at) => isDeepStrictEqual(result, results[at])).length;
    console.log(`${way}: ${same} of ${rows.length} results equal those of lacuna edit.`);
  }
}

await withStack(async (stack, folder) => {
  const table: string[][] = [];
  const gigabytes = stack.functions.edit.definition.MemorySize / 1024;
  function add(label: string, timings: Timing[], share = 0.5): void {
    const [wall, cpu] = [timings.map((one) => one.wall), timings.map((one) => one.cpu)].map((values) =>
      quantile(values, share),
    );
    table.push([label, wall.toFixed(1), cpu.toFixed(1), stack.functions.edit.usage.rssMb.toFixed(0)]);
    console.error(table.at(-1)?.join('\t'));
  }
  function cost(label: string, segments: Segment[], timings: Timing[], perSegment = 0): void {
    const seconds = timings.reduce((sum, { cpu }) => sum + Math.ceil(cpu), 0) / 1000;
    const dollars =
      seconds * gigabytes * PRICE.gbSecond + timings.length * PRICE.request + segments.length * perSegment;
    const characters = segments.reduce((sum, { source }) => sum + source.length, 0);
    console.log(`${label}: $${((dollars / characters) * 1e6).toFixed(4)} a million source characters.`);
  }

  add('Cold start', await cold(stack, {}));
  await agreement(stack, folder);
  const singles = await repeated(rows, (row) => timed(stack, row));
  add('One segment, p50', singles);
  add('One segment, p99', singles, 0.99);
  const whole = [await timed(stack, { segments: rows })];
  add('1,000 segments', whole);
  cost('One segment a request', rows, singles);
  cost('1,000 segments a request', rows, whole);

  const [path] = ARGUMENTS;
  if (path) {
    await lacuna(stack, 'push', 'index', 'large', path);
    add('Cold start with the index', await cold(stack, { index: 'large' }));
    const english = (await realSegments(625)).filter(({ targetLang }) => targetLang === 'en');
    const [warming, segments] = [english.slice(0, 200), english.slice(200)];
    await timed(stack, { segments: warming, index: 'large' });
    for (const [label, price] of [
      ['missed', PRICE.read + PRICE.write],
      ['hit', PRICE.read],
    ] as const) {
      const timings = [await timed(stack, { segments, index: 'large' })];
      add(`${segments.length} segments with the index, cache ${label}`, timings);
      cost(`With the index, cache ${label}`, segments, timings, price);
    }
  }
  console.log(markdownTable([`Node ${process.versions.node}`, 'Wall ms', 'CPU ms', 'Memory MB'], table));
});
