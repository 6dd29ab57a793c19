// Sends faulty WMT24 segments to a running chat model, and counts the answers that are taken and turned down:
// node dist/bench/second-opinion/translator.js --data FOLDER URL MODEL [SEGMENTS [LONGEST_SOURCE]]

import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { groupBy } from '../../shared/base/text/groups.js';
import { createEditor, type Result } from '../../shared/index.js';
import { markdownTable } from '../../shared/tools/evaluate/markdown.js';
import { corpusChrf, isFaulty, statisticsOf, type WeakRow, weakRows } from './rows.js';

/** A model on a CPU is slow. */
const TIMEOUT_MS = 1_800_000;
/** An address or a mention alone needs no translator. */
const PROSE = /\p{L} \p{L}/u;

const [url, model, count = '100', longest = '400'] = ARGUMENTS;
const short = (await weakRows(['wmt24-en-de'])).filter(
  ({ source }) => source.length <= Number(longest) && PROSE.test(source),
);
const faulty = new Map<string, WeakRow>();
const editor = createEditor({ translator: { url, model, timeoutMs: TIMEOUT_MS } });
const plain = createEditor();
for (const row of short) {
  if (faulty.size >= Number(count)) break;
  if (faulty.has(row.source)) continue;
  const result = await plain.edit(row);
  if (result.verdict !== 'edited' && isFaulty(result)) faulty.set(row.source, row);
}

const rows = [...faulty.values()];
// The translator's queue sends a few at once, which a server answers faster than one by one.
const results = await Promise.all(
  rows.map(async (row) => {
    const result = await editor.edit(row);
    const { mt, output, secondOpinion, notices } = result;
    console.error(JSON.stringify({ source: row.source, mt, output, secondOpinion, notices }));
    return result;
  }),
);

const takenIn = ({ edits }: Result): number => edits.filter(({ origin }) => origin === 'translator').length;
const total = (of: (result: Result) => number): number => results.reduce((sum, result) => sum + of(result), 0);
const turnedDown = results.flatMap(({ secondOpinion }) => secondOpinion?.turnedDown ?? []);
const changed = [...rows.keys()].filter((at) => takenIn(results[at]) > 0);
const chrfOf = (field: 'mt' | 'output'): string =>
  changed.length > 0 ? corpusChrf(changed.map((at) => statisticsOf(results[at][field], rows[at]))).toFixed(1) : '';
const figures = [
  ['Segments', rows.length],
  ['Calls', total(({ secondOpinion }) => secondOpinion?.calls ?? 0)],
  ['Answers taken', total(takenIn)],
  ['Answers turned down', turnedDown.length],
  ...[...groupBy(turnedDown, ({ reason }) => reason)].map(([reason, alike]) => [`… because ${reason}`, alike.length]),
  ['chrF of the changed segments, before', chrfOf('mt')],
  ['chrF of the changed segments, after', chrfOf('output')],
];
console.log(
  markdownTable(
    ['Figure', model],
    figures.map((figure) => figure.map(String)),
  ),
);
