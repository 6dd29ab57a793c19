// Quality against the share of segments that are sent for a second opinion, where a strong engine's stored output
// stands for the answers: node dist/bench/second-opinion/share.js --data FOLDER [ROWS [SET...]]

import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { createEditor, type Result } from '../../shared/index.js';
import { seededRandom, shuffled } from '../../shared/ml/random.js';
import { markdownTable, percent } from '../../shared/tools/evaluate/markdown.js';
import { corpusChrf, isFaulty, statisticsOf, weakRows } from './rows.js';

const SHARES = [0.2, 0.4];
const DRAWS = 200;

const [count = '1500', ...sets] = ARGUMENTS;
const rows = (await weakRows(sets.length > 0 ? sets : ['wmt24-en-de', 'wmt24-en-zh'])).slice(0, Number(count));
const editor = createEditor();
const detected = (await editor.detect(rows)) as Result[];
const [weak, strong] = (['mt', 'strong'] as const).map((field) => rows.map((row) => statisticsOf(row[field], row)));
const all = [...rows.keys()];

function swapping(sent: readonly number[], answers = strong): number {
  const chosen = new Set(sent);
  return corpusChrf(all.map((at) => (chosen.has(at) ? answers[at] : weak[at])));
}

function atRandom(size: number): number {
  const random = seededRandom(size);
  const scores = Array.from({ length: DRAWS }, () => swapping(shuffled(all, random).slice(0, size)));
  return scores.reduce((sum, score) => sum + score) / DRAWS;
}

const line = (policy: string, sent: readonly number[], answers?: number[][]): string[] => [
  policy,
  percent(sent.length / rows.length),
  swapping(sent, answers).toFixed(2),
  atRandom(sent.length).toFixed(2),
];

const faulty = all.filter((at) => isFaulty(detected[at]));
const results = (await editor.editBatch(
  faulty.map((at) => ({ ...rows[at], alternatives: [rows[at].strong] })),
)) as Result[];
const repaired = [...weak];
for (const [k, at] of faulty.entries()) repaired[at] = statisticsOf(results[k].output, rows[at]);
const byRisk = all.toSorted((a, b) => detected[b].risk - detected[a].risk);

console.log(`${rows.length} segments.`);
console.log(
  markdownTable(
    ['Sent', 'Share', 'chrF', 'chrF, as many at random and taken whole'],
    [
      line('None', []),
      line('Those with a grave finding, repaired by Lacuna', faulty, repaired),
      line('The same, taken whole and unchecked', faulty),
      ...SHARES.map((share) => line('The riskiest, taken whole', byRisk.slice(0, Math.round(share * rows.length)))),
      line('All, taken whole', all),
    ],
  ),
);
