// Builds, opens and searches an index of a million sentences, beside RapidFuzz's extractOne on the same data.
// Usage: node dist/bench/retrieval.js --data FOLDER [SENTENCES], with rapidfuzz installed for $PYTHON (default: python3).
// With $BASELINE set to the folder of another built Lacuna, that one indexes the same text and is timed too.
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ARGUMENTS, dataFolder } from '../models/recipe/arguments.js';
import { FOREIGN, readData, readMonolingual } from '../models/recipe/corpora.js';
import { readSet, type SetRow, sampleRows } from '../models/recipe/sets.js';
import { memoryCache } from '../shared/base/cache.js';
import { openModel } from '../shared/base/models/model.js';
import { bare } from '../shared/base/text/normalise.js';
import { loadLanguage } from '../shared/language/index.js';
import { seededRandom, shuffled } from '../shared/ml/random.js';
import { openCorpus } from '../shared/replace/corpus/open.js';
import { writeIndex } from '../shared/replace/corpus/write.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';

const QUERIES = 1000;
/** RapidFuzz is timed on the first few, since it reads every sentence for each. */
const PEER_QUERIES = { ratio: 200, WRatio: 3 };

const PEER = `
import json, sys, time
from rapidfuzz import fuzz, process, utils
sentences = [utils.default_process(line) for line in open(sys.argv[1], encoding="utf-8", newline="\\n")]
rows = json.load(open(sys.argv[2], encoding="utf-8"))
for scorer, count in json.loads(sys.argv[3]).items():
    start = time.process_time()
    best = [process.extractOne(utils.default_process(row["mt"]), sentences, scorer=getattr(fuzz, scorer))[0] for row in rows[:count]]
    seconds = time.process_time() - start
    found = sum(text == utils.default_process(row["references"][0]) for text, row in zip(best, rows))
    print(json.dumps([scorer, count, count / seconds, found / count]))
`;

const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

async function timed<Value>(run: () => Value | Promise<Value>): Promise<[Value, number]> {
  const start = cpuSeconds();
  return [await run(), cpuSeconds() - start];
}

/** All the English at hand. What it lacks of `count` is made up of two sentences' halves. */
async function corpusOf(count: number, rows: readonly SetRow[]): Promise<string[]> {
  const texts = new Set(await readMonolingual('en'));
  for (const folder of FOREIGN.map((code) => `parallel/${code}-en`)) {
    for (const file of await readdir(join(dataFolder(), folder))) {
      for (const line of await readData(`${folder}/${file}`)) texts.add(line.split('\t')[1] ?? '');
    }
  }
  const random = seededRandom(1);
  const real = shuffled([...texts].filter(Boolean), random);
  const chosen = new Set([...rows.map(({ references }) => references[0]), ...real.slice(0, count - rows.length)]);
  console.error(`${chosen.size} of the ${count} sentences are real.`);
  const wordsOf = (): string[] => real[Math.floor(random() * real.length)].split(' ');
  while (chosen.size < count) {
    const [first, second] = [wordsOf(), wordsOf()];
    chosen.add([...first.slice(0, first.length / 2), ...second.slice(second.length / 2)].join(' '));
  }
  return shuffled([...chosen], random);
}

/** In a process of its own, so that its memory is its own. */
async function build(text: string, index: string): Promise<void> {
  const { bytes } = await writeIndex(await openModel(), [text], index);
  const peak = (process.resourceUsage().maxRSS * 1024) / 1e9;
  console.log(
    `Build: ${cpuSeconds().toFixed(0)} s, ${peak.toFixed(2)} GB at most, ${(bytes / 1e6).toFixed(0)} MB on disk`,
  );
}

async function search(path: string, rows: readonly SetRow[]): Promise<[perSecond: number, found: boolean[]]> {
  const model = await openModel();
  const language = await loadLanguage(model, 'en');
  const [{ index }, opening] = await timed(async () => {
    const opened = await openCorpus(path);
    const [lookUp] = await opened.lookUp([language.analyse('')], { language, settings: {}, cache: memoryCache() });
    return lookUp;
  });
  console.log(`Open, with its checksum: ${opening.toFixed(2)} s`);
  const [found, seconds] = await timed(() =>
    rows.map(({ mt, references }) => {
      const [best] = index?.closest(language.analyse(mt)) ?? [];
      // The peer's matches are compared without case and punctuation too.
      return best !== undefined && bare(index?.candidate(best).text ?? '') === bare(references[0]);
    }),
  );
  return [rows.length / seconds, found];
}

async function compare(count: number): Promise<void> {
  const bySource = new Map(sampleRows(await readSet('wmt14-fr-en', 'check'), Infinity).map((row) => [row.source, row]));
  const rows = [...bySource.values()].slice(0, QUERIES);
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
  const [text, index, queries] = ['corpus.txt', 'corpus.index', 'rows.json'].map((name) => join(folder, name));
  const inChild = (script: string, ...args: string[]): string =>
    execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
      encoding: 'utf8',
    }).trim();
  try {
    await writeFile(text, (await corpusOf(count, rows)).join('\n'));
    await writeFile(queries, JSON.stringify(rows));
    console.log(inChild('retrieval.js', 'build', text, index));
    console.log(`Retrieve and verify: ${inChild('replace-speed.js', index, queries)}`);
    const { BASELINE } = process.env;
    if (BASELINE) {
      // An older build need not read a newer one's index.
      const own = join(folder, 'baseline.index');
      execFileSync(process.execPath, [
        join(BASELINE, 'dist/cli/main.js'),
        'index',
        text,
        '--to',
        'en',
        '--output',
        own,
      ]);
      console.log(`The same by the baseline: ${inChild('replace-speed.js', own, queries, BASELINE)}`);
    }
    const [perSecond, found] = await search(index, rows);
    const foundIn = (first: number): string => percent(found.slice(0, first).filter(Boolean).length / first);
    console.log(`Best match: ${perSecond.toFixed(0)} a second, ${foundIn(rows.length)} found`);
    const peer = execFileSync(process.env.PYTHON ?? 'python3', [
      '-c',
      PEER,
      text,
      queries,
      JSON.stringify(PEER_QUERIES),
    ]);
    const table = String(peer)
      .trim()
      .split('\n')
      .map((line) => {
        const [scorer, first, speed, share] = JSON.parse(line);
        return [
          scorer,
          String(first),
          speed.toFixed(2),
          (perSecond / speed).toFixed(0),
          percent(share),
          foundIn(first),
        ];
      });
    console.log(
      markdownTable(['extractOne scorer', 'Queries', 'A second', 'Lacuna, times that', 'Found', 'Lacuna found'], table),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

const [first = '1000000', ...paths] = ARGUMENTS;
if (first === 'build') await build(paths[0], paths[1]);
else if (Number(first) >= QUERIES) await compare(Number(first));
else throw new RangeError(`SENTENCES must be a number, ${QUERIES} or more.`);
