// Prints the two tables of Mundt, Parton and McKeown (2012) for the test splits of three open sets, as Markdown.
// Usage: node dist/bench/paper-tables.js --data FOLDER [ROWS], where ROWS takes a sample of each set.

import { ARGUMENTS } from '../models/recipe/arguments.js';
import { readSet, sampleRows } from '../models/recipe/sets.js';
import { loadPair } from '../shared/alignment/pair.js';
import { openModel } from '../shared/base/models/model.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';
import { SLOT_HEADER, slotRows } from '../shared/tools/evaluate/report.js';
import { type Shares, sharesOf } from '../shared/tools/evaluate/shares.js';
import { compareInserters } from '../shared/tools/evaluate/slots.js';
import { editRows, INSERTERS, insertionSystems } from '../shared/tools/evaluate/systems.js';

interface PaperFigures {
  name: string;
  /** Table 1, on the test data: N, error, edit RB, edit ML, and gold after a blank for our ranker. */
  data: string[];
  /** Table 2: N, a blank for the share placed, exact, within 1, within 3 and mean error. */
  slots: string[];
}

const SETS: Record<string, PaperFigures | undefined> = {
  'flores-ar-en': {
    name: 'paper, Arabic',
    data: ['813', '60%', '41%', '47%', '', '168 (21%)'],
    slots: ['168', '', '32%', '52%', '73%', '1.81'],
  },
  'wmt17-zh-en': {
    name: 'paper, Chinese',
    data: ['1470', '58%', '25%', '31%', '', '201 (14%)'],
    slots: ['244', '', '30%', '46%', '67%', '2.32'],
  },
  'potet-fr-en': undefined,
};

const count = Number(ARGUMENTS[0] ?? Number.POSITIVE_INFINITY);
if (!(count >= 1)) throw new RangeError('ROWS must be a number, 1 or more.');
const model = await openModel();
const dataTable: string[][] = [];
const slotTable: string[][] = [];

for (const [name, paper] of Object.entries(SETS)) {
  const rows = sampleRows(await readSet(name, 'check'), count);
  const shares: Shares[] = [];
  for (const { options } of insertionSystems({ model, detector: 'rule', preset: 'adequacy' })) {
    shares.push(sharesOf(await editRows(rows, options, {})));
  }
  const slots = await compareInserters(await loadPair(model, rows[0].sourceLang, rows[0].targetLang), rows);
  const gold = slots?.rowsWithGold ?? 0;
  const edited = shares.map((share) => percent(share.edited));
  dataTable.push([
    name,
    `${rows.length}`,
    percent(shares[0].withError),
    ...edited,
    `${gold} (${percent(gold / rows.length)})`,
  ]);
  if (slots) slotTable.push(...slotRows(slots).map((cells) => [name, ...cells]));
  if (!paper) continue;
  dataTable.push([paper.name, ...paper.data]);
  slotTable.push([paper.name, 'not stated', 'bayes', ...paper.slots]);
}

console.log(`Table 1. Rows with an error, edited and with a gold slot, under \`--detector rule --preset adequacy\`.

${markdownTable(['Set', 'Rows', 'With error', ...INSERTERS.map((name) => `Edited, ${name}`), 'Gold'], dataTable)}

Table 2. Accuracy of the slot, in tokens.

${markdownTable(['Set', ...SLOT_HEADER], slotTable, 3)}`);
