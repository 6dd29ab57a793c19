// How often keyword search finds a passage among the first ten, asked with words of its human translation.
// Usage: node dist/bench/passages.js --data FOLDER [fit]

import { ARGUMENTS } from '../models/recipe/arguments.js';
import { readSet, type SetRow, sampleRows } from '../models/recipe/sets.js';
import { loadPair } from '../shared/alignment/pair.js';
import { openModel } from '../shared/base/models/model.js';
import { seededRandom, shuffled } from '../shared/ml/random.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';
import { pairedBootstrap } from '../shared/tools/metrics/bootstrap.js';
import type { Metric } from '../shared/tools/metrics/metric.js';
import type { Passage } from '../shared/tools/passages/contract.js';
import { createPassageEditor } from '../shared/tools/passages/passages.js';

const QUESTIONS = 5;
const RANKS = 10;
/** BM25's usual settings. */
const [K1, B] = [1.2, 0.75];
/** The best weight for glosses on the development split. */
const GLOSS_WEIGHT = 0.6;

/** How often each stem counts. */
type Bag = Map<string, number>;

const model = await openModel();
const { source, target, lexicon } = await loadPair(model, 'zh', 'en');
const stemsOf = (text: string): string[] =>
  target.analyse(text).tokens.flatMap(({ content, stem }) => (content ? stem : []));

function bagOf(text: string, extras: readonly { text: string; weight: number }[] = []): Bag {
  const bag: Bag = new Map();
  for (const stem of stemsOf(text)) bag.set(stem, (bag.get(stem) ?? 0) + 1);
  for (const extra of extras) for (const stem of stemsOf(extra.text)) if (!bag.has(stem)) bag.set(stem, extra.weight);
  return bag;
}

const glossesOf = (row: SetRow, weight: number): { text: string; weight: number }[] =>
  source
    .analyse(row.source)
    .tokens.flatMap(({ content, stem }) => (content ? (lexicon?.translations([stem]) ?? []) : []))
    .filter(({ origin }) => origin === 'dictionary' || origin === 'names')
    .map(({ text }) => ({ text, weight }));

/** BM25, with weights as term frequencies. Tells whether a passage is among the first; a tie counts against it. */
function searcher(bags: Bag[]): (words: string[], wanted: number) => boolean {
  const lengths = bags.map((bag) => [...bag.values()].reduce((sum, count) => sum + count, 0));
  const usual = lengths.reduce((sum, length) => sum + length) / bags.length;
  const postings = new Map<string, [passage: number, count: number][]>();
  for (const [passage, bag] of bags.entries()) {
    for (const [stem, count] of bag) postings.set(stem, [...(postings.get(stem) ?? []), [passage, count]]);
  }
  return (words, wanted) => {
    const scores = new Map<number, number>();
    for (const list of words.map((word) => postings.get(word) ?? [])) {
      const idf = Math.log(1 + (bags.length - list.length + 0.5) / (list.length + 0.5));
      for (const [passage, count] of list) {
        const score = (idf * count * (K1 + 1)) / (count + K1 * (1 - B + (B * lengths[passage]) / usual));
        scores.set(passage, (scores.get(passage) ?? 0) + score);
      }
    }
    const own = scores.get(wanted);
    return own !== undefined && [...scores.values()].filter((score) => score >= own).length <= RANKS;
  };
}

// Each source once, in one of the set's five systems' translations.
const all = await readSet('wmt17-zh-en', ARGUMENTS[0] === 'fit' ? 'fit' : 'check');
const rows = [...new Map(sampleRows(all, all.length).map((row) => [row.source, row])).values()];
const passages = (await createPassageEditor({ model })(rows)) as Passage[];
const indexes: Record<string, Bag[]> = {
  'Raw MT': rows.map(({ mt }) => bagOf(mt)),
  'MT and every dictionary gloss': rows.map((row) => bagOf(row.mt, glossesOf(row, 1))),
  [`The same, glosses weighted ${GLOSS_WEIGHT}`]: rows.map((row) => bagOf(row.mt, glossesOf(row, GLOSS_WEIGHT))),
  "Lacuna's output": passages.map(({ output }) => bagOf(output)),
  "Lacuna's output and terms": passages.map(({ output, terms }) => bagOf(output, terms)),
};

const recall: Metric = {
  name: 'recall',
  statistics: () => [],
  score: ([found, asked]) => found / asked,
};
const columns = [1, 2, 3].map((length) => {
  const random = seededRandom(length);
  const questions = rows.map(({ references }) => {
    const words = [...new Set(stemsOf(references[0]))];
    return words.length < length
      ? []
      : Array.from({ length: QUESTIONS }, () => shuffled(words, random).slice(0, length));
  });
  const statistics = Object.values(indexes)
    .map(searcher)
    .map((finds) => questions.map((asked, at) => [asked.filter((words) => finds(words, at)).length, asked.length]));
  // Against Lacuna's terms, which come last.
  const compared = pairedBootstrap(recall, statistics.toReversed(), { resamples: 1000, seed: 1 }).toReversed();
  console.log(
    `${length} words: the others differ from Lacuna's terms with p at most ${Math.max(...compared.slice(0, -1).map(({ p }) => p)).toFixed(3)}.`,
  );
  return compared.map(({ score }) => percent(score.value));
});
const terms = passages.reduce((sum, passage) => sum + (passage.terms?.length ?? 0), 0) / passages.length;
console.log(`${rows.length} passages, with ${terms.toFixed(0)} terms each.`);
console.log(
  markdownTable(
    ['Indexed', '1 word', '2 words', '3 words'],
    Object.keys(indexes).map((name, at) => [name, ...columns.map((column) => column[at])]),
  ),
);
