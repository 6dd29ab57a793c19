// Measures replacement. Usage:
// node dist/bench/replacement.js --data FOLDER tables|tune|near-misses [SET...] [SETTING...] [--rows N] [--fit] [--encoder]
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import { type Foreign, readParallel } from '../models/recipe/corpora.js';
import { readSet, type SetRow, sampleRows } from '../models/recipe/sets.js';
import { type MatchKind, setCandidates } from '../models/recipe/verifier/candidates.js';
import { NEAR_MISSES } from '../models/recipe/verifier/near-misses.js';
import { loadPair } from '../shared/alignment/pair.js';
import { openModel } from '../shared/base/models/model.js';
import { seededRandom, shuffled } from '../shared/ml/random.js';
import { encoderOf } from '../shared/pipeline/choose-encoder.js';
import { EntriesWriter } from '../shared/replace/corpus/entries.js';
import { corpusOf } from '../shared/replace/corpus/open.js';
import { completeSettings } from '../shared/replace/corpus/settings.js';
import { loadVerifier } from '../shared/replace/verifier/verifier.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';
import { Experiment, type ExperimentCell, withReferences } from '../shared/tools/evaluate/replacement.js';

const { values: flags, positionals } = parseArgs({
  args: ARGUMENTS,
  allowPositionals: true,
  options: { rows: { type: 'string', default: '500' }, fit: { type: 'boolean' }, encoder: { type: 'boolean' } },
});
const ROWS = Number(flags.rows);
if (!Number.isInteger(ROWS) || ROWS < 1) throw new RangeError('--rows takes a whole number above 0.');
const BACKGROUND = 10_000;
const PAPER_SETS = ['wmt14-fr-en', 'wmt18-en-zh'];

const model = await openModel();

/** One system's translation for each source, and news and talks in the target language to hide references among. */
async function dataOf(name: string, half: 'fit' | 'check'): Promise<{ rows: SetRow[]; background: string[] }> {
  const bySource = new Map(sampleRows(await readSet(name, half), Infinity).map((row) => [row.source, row]));
  const rows = [...bySource.values()].slice(0, ROWS);
  const [{ sourceLang, targetLang }] = rows;
  const foreign = (targetLang === 'en' ? sourceLang : targetLang) as Foreign;
  const pairs = await readParallel(foreign, foreign === 'zh' ? ['news-commentary', 'ted'] : ['wmt-news', 'hansard']);
  const texts = shuffled(pairs, seededRandom(1)).map((pair) => pair[targetLang === 'en' ? 1 : 0] as string);
  const references = new Set(rows.flatMap((row) => row.references));
  return { rows, background: texts.filter((text) => !references.has(text)).slice(0, BACKGROUND) };
}

async function tables(name: string): Promise<void> {
  const { rows, background } = await dataOf(name, 'check');
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
  try {
    await writeFile(join(folder, 'rows.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'));
    await writeFile(join(folder, 'corpus.txt'), background.join('\n'));
    const lacuna = fileURLToPath(new URL('../cli/main.js', import.meta.url));
    const args = [lacuna, 'evaluate', 'rows.jsonl', '--replacement', '--corpus', 'corpus.txt'];
    execFileSync(process.execPath, args, { cwd: folder, stdio: 'inherit' });
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** BLEU gain on the development split, with a tenth of the references in the corpus, as each setting moves. */
async function tune(name: string, settings: string[]): Promise<void> {
  const { rows, background } = await dataOf(name, 'fit');
  const writer = new EntriesWriter();
  for (const text of background) writer.add({ text, origin: 'background' });
  const entries = withReferences(writer.finish(), rows);
  const experiment = new Experiment(await loadPair(model, rows[0].sourceLang, rows[0].targetLang), rows, { model });
  const corpus = corpusOf(entries, name);
  const sweeps: Record<string, [number[], (value: number) => Promise<ExperimentCell[]>]> = {
    fluencyGate: [[-2.5, -2, -1.3, -1], async (fluencyGate) => [await experiment.verified(corpus, { fluencyGate })]],
    maxDistance: [[1, 1.2, 1.3, 1.4], async (maxDistance) => [await experiment.verified(corpus, { maxDistance })]],
    tfidfFloor: [[0, 0.05, 0.1, 0.2], (tfidfFloor) => experiment.paper(entries, completeSettings({ tfidfFloor }))],
    alpha: [[0.1, 0.4, 0.7, 1], (alpha) => experiment.paper(entries, completeSettings({ vectors: 'seg-sen', alpha }))],
  };
  for (const [setting, [values, run]] of Object.entries(sweeps)) {
    if (settings.length > 0 && !settings.includes(setting)) continue;
    for (const value of values) {
      const gains = (await run(value)).map(({ bleu }) => bleu.change.value.toFixed(2));
      console.log(`${name} ${setting} ${value}: ${gains.join(' ')}`);
    }
  }
}

/** The share of each kind of match that the verifier accepts, on the test split unless `--fit` is given. */
async function accepted(name: string, withSource: boolean): Promise<Map<MatchKind, number[]>> {
  const verdicts = new Map<MatchKind, number[]>();
  const candidates = await setCandidates(
    model,
    name,
    flags.fit ? 'fit' : 'check',
    ROWS,
    await encoderOf(flags.encoder),
  );
  for (const { pair, source, mt, matches } of candidates) {
    const verify = (await loadVerifier(pair))(withSource ? source : undefined, mt);
    const found = await Promise.all(matches.map(({ text }) => verify(pair.target.analyse(text))));
    for (const [at, { kind }] of matches.entries()) {
      verdicts.set(kind, [...(verdicts.get(kind) ?? []), Number(found[at] === 'proved')]);
    }
  }
  return verdicts;
}

async function nearMisses(names: string[]): Promise<void> {
  const columns: Map<MatchKind, number[]>[] = [];
  for (const name of names) columns.push(await accepted(name, true));
  columns.push(await accepted(names[0], false));
  const shareOf = (verdicts: number[] = []): string =>
    verdicts.length > 0
      ? `${percent(verdicts.filter(Boolean).length / verdicts.length)} of ${verdicts.length}`
      : 'none';
  const kinds = ['reference', 'neighbour', ...Object.keys(NEAR_MISSES)] as MatchKind[];
  const rows = kinds.map((kind) => [kind, ...columns.map((column) => shareOf(column.get(kind)))]);
  console.log(markdownTable(['Match', ...names, `${names[0]}, no source`], rows));
}

const [mode, ...names] = positionals;
const [sets, settings] = [true, false].map((isSet) => names.filter((name) => name.includes('-') === isSet));
if (mode === 'near-misses') {
  await nearMisses(
    sets.length > 0 ? sets : ['wmt14-fr-en', 'wmt14-de-en', 'flores-ar-en', 'wmt17-zh-en', 'wmt18-en-zh'],
  );
} else if (mode === 'tables' || mode === 'tune') {
  for (const name of sets.length > 0 ? sets : PAPER_SETS) await { tables, tune }[mode](name, settings);
} else throw new RangeError('Name one of tables, tune and near-misses.');
