// Our word aligner beside eflomal, on human alignments: `node dist/bench/aligner.js --data FOLDER [PATH/TO/eflomal-align]`.
// Both train on the same stems of the same sentences, with no dictionary. Settings were chosen on the odd-numbered
// gold sentences, so the even-numbered ones are scored.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import { FOREIGN, type Foreign, readParallel } from '../models/recipe/corpora.js';
import type { Aligned } from '../models/recipe/links/samples.js';
import { LIMITS } from '../shared/base/limits.js';
import { openModel } from '../shared/base/models/model.js';
import { loadLanguage } from '../shared/language/index.js';
import type { Language } from '../shared/language/language.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';
import { PairTable } from '../shared/tools/train/aligner/pair-table.js';
import { addSimilarSpellings } from '../shared/tools/train/aligner/spelling.js';
import { alignWords, LINKED } from '../shared/tools/train/aligner/word-aligner.js';
import { Interner } from '../shared/tools/train/interner.js';
import { errorRate, isScored, readGold } from './gold-links.js';

/** `word` is the position of the whitespace-separated word that the stem is from, which the gold links refer to. */
type Stems = { stem: string; word: number }[];
type Corpus = [Stems, Stems][];
type Link = [source: number, target: number];
interface Run {
  seconds: number;
  /** One alignment of the corpus for each way to join the two directions. */
  alignments: Link[][][];
}

const CORPORA = ['pud', 'un-sdg'];

const stemsOf = (language: Language, text: string): Stems =>
  text
    .trim()
    .split(/\s+/)
    .flatMap((written, word) => language.words(written).map((norm) => ({ stem: language.stem(norm), word })));

function runOurs(corpus: Corpus): Run {
  const start = process.cpuUsage();
  const words = [new Interner(), new Interner()];
  const pairs = corpus.map((pair) => {
    const [source, target] = pair.map((stems, side) => Int32Array.from(stems, ({ stem }) => words[side].id(stem)));
    return { source, target, weight: 1 };
  });
  const priors = new PairTable();
  addSimilarSpellings(priors, pairs, words[0].texts, words[1].texts);
  const alignment = alignWords(pairs, priors).map((links) =>
    links.filter(({ strength }) => strength >= LINKED).map(({ source, target }): Link => [source, target]),
  );
  return { seconds: process.cpuUsage(start).user / 1e6, alignments: [alignment] };
}

/** The intersection, with each link of the union that gives an unlinked word a link beside one already there. */
function grown(both: Link[], either: Link[]): Link[] {
  const links = [...both];
  const fits = ([i, j]: Link): boolean =>
    !(links.some(([a]) => a === i) && links.some(([, b]) => b === j)) &&
    links.some(([a, b]) => Math.abs(a - i) <= 1 && Math.abs(b - j) <= 1);
  for (let next = either.find(fits); next; next = either.find(fits)) links.push(next);
  return links;
}

function runEflomal(program: string, corpus: Corpus): Run {
  const folder = mkdtempSync(join(tmpdir(), 'lacuna-aligner-'));
  try {
    for (const side of [0, 1]) {
      const lines = corpus.map((pair) => `${pair[side].map(({ stem }) => stem).join(' ')}\n`);
      writeFileSync(join(folder, `${side}.txt`), lines.join(''));
    }
    // The shell's `times` ends with the CPU time of its children.
    const script = '"$0" -s 0.txt -t 1.txt -f forward -r reverse && times';
    const times = execFileSync('sh', ['-c', script, program], { cwd: folder, encoding: 'utf8' });
    const [, minutes, seconds] = /(\d+)m([\d.]+)s \S+\s*$/.exec(times)?.map(Number) ?? [];
    const [forward, reverse] = ['forward', 'reverse'].map((file) =>
      readFileSync(join(folder, file), 'utf8')
        .split('\n')
        .map((line): string[] => line.match(/\S+/g) ?? []),
    );
    const parse = (links: string[]): Link[] => links.map((link) => link.split('-').map(Number) as Link);
    const both = forward.map((links, at) => parse(links.filter((link) => reverse[at].includes(link))));
    const either = forward.map((links, at) => parse([...new Set([...links, ...reverse[at]])]));
    return {
      seconds: minutes * 60 + seconds,
      alignments: [both, both.map((links, at) => grown(links, either[at])), either],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function errorOf(alignment: Link[][], corpus: Corpus, gold: Aligned[]): number {
  const links = gold.map((_, at) => alignment[at].map(([i, j]) => `${corpus[at][0][i].word}-${corpus[at][1][j].word}`));
  return errorRate(links.filter(isScored), gold.filter(isScored));
}

async function measure(code: Foreign, eflomal?: string): Promise<string[]> {
  const model = await openModel();
  const [foreign, english] = await Promise.all([loadLanguage(model, code), loadLanguage(model, 'en')]);
  const gold = await readGold(code);
  const scored = gold.map(({ source, target }) => [source, target]);
  const corpus = [...scored, ...(await readParallel(code, CORPORA))]
    .map(([source, target]): Corpus[number] => [stemsOf(foreign, source), stemsOf(english, target)])
    .filter((pair, at) => at < gold.length || pair.every(({ length }) => length <= LIMITS.trainingSentenceTokens));
  const runs = [runOurs(corpus), ...(eflomal ? [runEflomal(eflomal, corpus)] : [])];
  const errors = runs.map(({ alignments }) => Math.min(...alignments.map((links) => errorOf(links, corpus, gold))));
  const cells = runs.flatMap(({ seconds }, at) => [percent(errors[at]), seconds.toFixed(1)]);
  return [
    `${code}-en`,
    `${corpus.length}`,
    ...cells,
    ...(eflomal ? [(runs[0].seconds / runs[1].seconds).toFixed(2)] : []),
  ];
}

const eflomal = ARGUMENTS[0];
const rows: string[][] = [];
for (const code of FOREIGN) rows.push(await measure(code, eflomal));
const peerColumns = eflomal ? ['eflomal error', 'eflomal CPU s', 'Time ratio'] : [];
console.log(markdownTable(['Pair', 'Sentences', 'Error', 'CPU s', ...peerColumns], rows));
