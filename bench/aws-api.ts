// The synthesised `edit` function against local S3 and DynamoDB: cold start, latency, memory and cost, from CPU time.
// Usage: node dist/bench/aws-api.js --data FOLDER [--stack JSON] [--index FILE]
// JSON holds the stack's options. FILE is an index of English sentences, which adds the cache's figures.
import { execFile } from 'node:child_process';
import { parseArgs, promisify } from 'node:util';
import { stackOptions } from '../infra/options.js';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import type { Segment } from '../shared/base/contract.js';
import { markdownTable } from '../shared/tools/evaluate/markdown.js';
import { computeCost, PRICE, perMillion } from './local-aws/cost.js';
import { gatewayEvent } from './local-aws/fronts.js';
import { quantile, realSegments, requireEdited, sourceCharacters, WORKLOADS, withStack } from './local-aws/measure.js';
import { CLI } from './local-aws/serve.js';

const COLD_STARTS = 3;
/** Segments that warm a function up, that go one to a request, and that go all in one. */
const SEGMENTS = { warming: 100, single: 100, together: 400 };

const { values } = parseArgs({
  args: ARGUMENTS,
  options: { stack: { type: 'string', default: '{}' }, index: { type: 'string' } },
});
const props = JSON.parse(values.stack);
const hasEncoder = stackOptions(props).encoder !== false;

await withStack(props, async ({ functions: { edit }, env }) => {
  const table: string[][] = [];

  async function cpuOf(segments: Segment[], needsEncoder: boolean, options?: object): Promise<number> {
    const before = edit.usage.cpuMs;
    const event = gatewayEvent('POST', '/v1/edit', JSON.stringify({ ...options, segments }));
    // With time to spare, so that a busy machine does not cut a request short.
    const { statusCode, body } = await edit.invoke(event, 900_000);
    if (statusCode !== 200) throw new Error(`The API answered ${statusCode}: ${body}`);
    for (const outcome of JSON.parse(body).results) requireEdited(outcome, needsEncoder);
    return edit.usage.cpuMs - before;
  }

  function add(label: string, timings: number[], segments: Segment[] = [], perSegment = 0): void {
    const dollars = timings.reduce(
      (sum, cpuMs) => sum + computeCost(edit.definition, Math.ceil(cpuMs)) + PRICE.lambdaRequest + PRICE.apiRequest,
      segments.length * perSegment,
    );
    const cost = segments.length > 0 ? perMillion(dollars, segments.length) : '';
    table.push([label, quantile(timings, 0.5).toFixed(0), edit.usage.peakMb.toFixed(0), cost]);
    console.error(table.at(-1)?.join('\t'));
  }

  async function addColdStart(name: string, request: () => Promise<number>): Promise<void> {
    const timings: number[] = [];
    while (timings.length < COLD_STARTS) {
      edit.kill();
      timings.push(await request());
    }
    add(`${name}: cold start, to the first reply`, timings);
  }

  for (const { name, sets, share, needsEncoder } of WORKLOADS.filter((one) => hasEncoder || !one.needsEncoder)) {
    const counts = Object.values(SEGMENTS).map((count) => Math.round(count * share));
    const rows = await realSegments(counts[0] + counts[1] + counts[2], sets);
    console.log(
      `${name}: ${sets.join(', ')}, ${Math.round(sourceCharacters(rows) / rows.length)} characters a source.`,
    );
    const [warming, singles, together] = counts.map((count) => rows.splice(0, count));
    await addColdStart(name, () => cpuOf(warming.slice(0, 1), needsEncoder));
    await cpuOf(warming, needsEncoder);
    const timings: number[] = [];
    for (const row of singles) timings.push(await cpuOf([row], needsEncoder));
    add(`${name}: one segment`, timings, singles);
    add(`${name}: ${together.length} segments`, [await cpuOf(together, needsEncoder)], together);
  }

  if (values.index) {
    await promisify(execFile)(process.execPath, [CLI, 'push', 'index', 'large', values.index], { env });
    const english = (await realSegments(625)).filter(({ targetLang }) => targetLang === 'en');
    const [warming, segments] = [english.slice(0, 200), english.slice(200)];
    const withIndex = (rows: Segment[]): Promise<number> => cpuOf(rows, false, { index: 'large' });
    await addColdStart('Index', () => withIndex(warming.slice(0, 1)));
    await withIndex(warming);
    const label = `Index: ${segments.length} news sentences`;
    add(`${label}, not in the cache`, [await withIndex(segments)], segments, PRICE.tableRead + PRICE.tableWrite);
    add(`${label}, in the cache`, [await withIndex(segments)], segments, PRICE.tableRead);
  }
  console.log(
    `Node ${process.versions.node}, priced at ${edit.definition.MemorySize} MB on ${edit.definition.Architectures}.`,
  );
  console.log(markdownTable(['Request', 'CPU ms', 'Peak MB', 'A million segments'], table));
});
