// Each job at a usual size and at ten times that, on one core.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readMonolingual, readParallel } from '../../models/recipe/corpora.js';
import { seededRandom, shuffled } from '../../shared/ml/random.js';
import { markdownTable } from '../../shared/tools/evaluate/markdown.js';
import { WRITERS } from './files.js';
import { type BenchRow, jsonLines, rowsOf, saved } from './rows.js';
import { type Cost, lacuna, node } from './run.js';

const REWRITE = fileURLToPath(new URL('rewrite.js', import.meta.url));
const PARAGRAPH_SENTENCES = 1500;

/** The same sentences, joined into segments of up to `length` characters. */
function paragraphsOf(rows: readonly BenchRow[], length: number): BenchRow[] {
  const paragraphs: BenchRow[] = [];
  for (const row of rows) {
    const last = paragraphs.at(-1);
    const [source, mt] = [`${last?.source} ${row.source}`, `${last?.mt} ${row.mt}`];
    if (last && Math.max(source.length, mt.length) <= length) Object.assign(last, { source, mt });
    else paragraphs.push({ ...row });
  }
  return paragraphs;
}

const repeated = (rows: readonly BenchRow[], length: number): BenchRow[] =>
  Array.from({ length }, (_, at) => rows[at % rows.length]);

function first<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length < count) throw new RangeError(`The data has only ${items.length} of ${count} lines.`);
  return shuffled(items, seededRandom(1)).slice(0, count);
}

export async function growth(folder: string): Promise<string> {
  const [rows, pairs, english] = await Promise.all([
    rowsOf('wmt14-de-en', 10_000),
    readParallel('fr'),
    readMonolingual('en'),
  ]);
  const file = (name: string, content: string | Uint8Array): string => saved(join(folder, name), content);
  const edit = (some: BenchRow[]): Cost => lacuna(1, 'edit', file('rows.jsonl', jsonLines(some)));
  function train(size: number): Cost {
    const [source, target] = [0, 1].map((side) =>
      file(
        `side${side}`,
        first(pairs, size)
          .map((pair) => pair[side])
          .join('\n'),
      ),
    );
    return lacuna(
      1,
      'train',
      '--source',
      source,
      '--target',
      target,
      '--from=fr',
      '--to=en',
      '-o',
      join(folder, `model${size}`),
    );
  }
  const index = (size: number): Cost =>
    lacuna(1, 'index', file('corpus.txt', first(english, size).join('\n')), '-o', join(folder, `index${size}`));
  type Job = [name: string, size: number, run: (size: number) => Cost];
  const jobs: Job[] = [
    ['`edit`, rows', 1500, (size) => edit(repeated(rows, size))],
    ['`edit`, characters in a segment', 2000, (size) => edit(paragraphsOf(rows.slice(0, PARAGRAPH_SENTENCES), size))],
    ['`train`, pairs', 1000, train],
    ['`index`, sentences', 10_000, index],
    ...Object.entries(WRITERS).map(
      ([extension, write]): Job => [
        `${extension}, rows`,
        10_000,
        (size) => node(1, [REWRITE, file(`rows.${extension}`, write(repeated(rows, size)))]),
      ],
    ),
  ];
  const table = jobs.map(([name, size, run]) => {
    const [usual, large] = [run(size), run(10 * size)];
    const seconds = [usual.seconds, large.seconds, large.seconds / usual.seconds].map((figure) => figure.toFixed(1));
    return [name, size.toLocaleString('en'), ...seconds, usual.megabytes.toFixed(0), large.megabytes.toFixed(0)];
  });
  return markdownTable(['Job', 'Size', 'Seconds', 'At ten times', 'Ratio', 'MB', 'At ten times'], table);
}
