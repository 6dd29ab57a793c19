// Drops a clause from human translations, and counts those put back in the right place by a stand-in translator that
// supplies the dropped text: `node dist/bench/clauses.js [--encoder] [--fit] [--show]`. `--fit` uses the other halves.
import { readSet, type SetRow, sampleRows } from '../models/recipe/sets.js';
import { loadPair } from '../shared/alignment/pair.js';
import { openModel } from '../shared/base/models/model.js';
import { bare } from '../shared/base/text/normalise.js';
import { createEditor, type Result } from '../shared/index.js';
import { loadCorrector } from '../shared/pipeline/toolkit.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';

const SETS = ['wmt17-zh-en', 'flores-ar-en', 'wmt14-fr-en', 'wmt14-de-en', 'wmt18-en-zh'];
const ROWS = 200;
const CLAUSE = /(?:^|, |，)(?:[^,，]|,(?=\d))+?(?=, |，|[.。]$)/g;
const model = await openModel();
const given = (flag: string): boolean => process.argv.includes(flag);

type Damaged = SetRow & { dropped: string };

/** Any one stretch between commas that is a fifth to a half of the sentence. */
function damaged(row: SetRow): Damaged[] {
  const [text = ''] = row.references;
  const clauses = [...text.matchAll(CLAUSE)].filter(
    ([{ length }]) => 5 * length >= text.length && 2 * length <= text.length,
  );
  if (clauses.length === 0 || !/[.。]$/.test(text)) return [];
  const { 0: clause, index } = clauses[text.length % clauses.length];
  const rest = (text.slice(0, index) + text.slice(index + clause.length)).replace(/^(?:, |，)/, '');
  return [{ ...row, mt: rest[0].toUpperCase() + rest.slice(1), dropped: clause.replace(/^(?:, |，)/, '') }];
}

async function edit(
  { source, sourceLang, targetLang }: Damaged,
  mt: string,
  answer: (text: string) => string,
): Promise<Result & { asked: string[] }> {
  const asked: string[] = [];
  const translate = async ({ text }: { text: string }): Promise<string> => {
    asked.push(text);
    return answer(text);
  };
  const options = {
    model,
    translator: { version: 'stand-in', translate },
    encoder: given('--encoder'),
  };
  return { ...(await createEditor(options).edit({ source, mt, sourceLang, targetLang })), asked };
}

/** For a false alarm: a word-for-word translation, which is the hardest for a check by the same lexicon to refuse. */
async function glosser({ sourceLang, targetLang }: SetRow): Promise<(text: string) => string> {
  const pair = await loadPair(model, sourceLang, targetLang);
  const corrector = await loadCorrector(pair);
  return (text) => {
    const span = pair.source.analyse(text);
    const words = span.tokens.map(
      (token, at) => corrector(span, { from: at, to: at + 1 })[0]?.text ?? (token.kind === 'number' ? token.text : ''),
    );
    return words.filter(Boolean).join(pair.target.spaced ? ' ' : '');
  };
}
async function measure(set: string): Promise<string[]> {
  const rows = await readSet(set, given('--fit') ? 'fit' : 'check');
  const sample = sampleRows([...new Map(rows.map((row) => [row.source, row])).values()].flatMap(damaged), ROWS);
  const counts = { asked: 0, right: 0, misplaced: 0, needless: 0 };
  for (const row of sample) {
    const [whole] = row.references;
    const { output, edits, asked } = await edit(row, row.mt, () => row.dropped);
    const isInserted = edits.some(({ origin }) => origin === 'translator');
    const isRight = isInserted && bare(output) === bare(whole);
    counts.asked += +(asked.length > 0);
    counts.right += +isRight;
    counts.misplaced += +(isInserted && !isRight);
    if (given('--show') && !isRight) console.log([row.source, `Asked: ${asked}`, whole, output, ''].join('\n'));
    const needless = await edit(row, whole, await glosser(row));
    counts.needless += +needless.edits.some(({ origin }) => origin === 'translator');
  }
  return [set, `${sample.length}`, ...Object.values(counts).map((count) => percent(count / sample.length))];
}

const table: string[][] = [];
for (const set of SETS) table.push(await measure(set));
console.log(
  markdownTable(['Set', 'Clauses', 'Asked for', 'Put back exactly', 'Put back otherwise', 'Added when whole'], table),
);
