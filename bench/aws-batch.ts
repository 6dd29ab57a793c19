// One large job through the synthesised state machine. One worker process takes every chunk, so any growth shows.
// Usage: node dist/bench/aws-batch.js --data FOLDER [SEGMENTS]
import { createInterface } from 'node:readline';
import { createClient } from '../client/index.js';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import { readData } from '../models/recipe/corpora.js';
import { markdownTable } from '../shared/tools/evaluate/markdown.js';
import { withStack } from './local-aws/measure.js';

/** Short, so that a million take minutes on one core. */
const LONGEST = 16;
const count = Number(ARGUMENTS[0] ?? 1_000_000);
const pairs = (await readData('parallel/fr-en/tatoeba.tsv.gz'))
  .map((line) => line.split('\t'))
  .filter(([source, mt]) => mt && source.length <= LONGEST);

function* lines(): Generator<string> {
  for (let id = 0; id < count; id++) {
    const [source, mt] = pairs[id % pairs.length];
    yield `${JSON.stringify({ id, source, mt })}\n`;
  }
}

await withStack(async (stack) => {
  const memory: number[] = [];
  stack.intercept = (handler, _, invoke) =>
    invoke().finally(() => handler === 'work' && memory.push(stack.functions.work.usage.rssMb));
  const bytes = Buffer.from([...lines()].join(''));
  const job = await createClient({ endpoint: stack.endpoint }).job(await stack.runJob('fr-en/large.jsonl', bytes));
  if (!job.output) throw new Error(job.reason);

  let next = 0;
  for await (const line of createInterface(await stack.bucket('output').stream(job.output.key))) {
    if (JSON.parse(line).id !== next++) throw new Error(`Row ${next} is out of place`);
  }
  console.log(
    `${next} of ${count} rows came out in order, from ${pairs.length} distinct pairs in ${(bytes.length / 1e6).toFixed(0)} MB.`,
  );
  const steps = ['plan', 'work', 'merge'].map((step) => {
    const { cpuMs, peakMb } = stack.functions[step].usage;
    return [step, (cpuMs / 1000).toFixed(0), peakMb.toFixed(0)];
  });
  console.log(markdownTable(['Step', 'CPU s', 'Peak memory MB'], steps));
  const fifths = [0, 1, 2, 3, 4].map((k) =>
    Math.max(...memory.slice((k * memory.length) / 5, ((k + 1) * memory.length) / 5)),
  );
  console.log(
    `The worker's memory in each fifth of its ${memory.length} chunks: ${fifths.map(Math.round).join(', ')} MB.`,
  );
});
