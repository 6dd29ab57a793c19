// Catch and false-alarm rates for each language, on human translations as they are and with one error put in:
// `node dist/bench/languages.js --data FOLDER [--rows 50] [--no-encoder] [CODE...]`.
import { parseArgs } from 'node:util';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import { withoutClause } from '../models/recipe/sentences/deletions.js';
import { readSet, type SetRow, sampleRows } from '../models/recipe/sets.js';
import { isFailure, type Outcome } from '../shared/base/contract.js';
import { openModel } from '../shared/base/models/model.js';
import { hashText } from '../shared/base/text/hash.js';
import { memoise } from '../shared/base/text/memoise.js';
import { applyEdits } from '../shared/base/text/spans.js';
import { findPhrases } from '../shared/language/analysis/phrases.js';
import { spanOf } from '../shared/language/analysis/ranges.js';
import { loadLanguage } from '../shared/language/index.js';
import type { Analysis } from '../shared/language/language.js';
import { PROFILES } from '../shared/language/languages/index.js';
import { languageName } from '../shared/language/triage/guess-language.js';
import { seededRandom } from '../shared/ml/random.js';
import { createEditor } from '../shared/pipeline/create-editor.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';

const { values: flags, positionals } = parseArgs({
  args: ARGUMENTS,
  options: { rows: { type: 'string', default: '50' }, 'no-encoder': { type: 'boolean' } },
  allowPositionals: true,
});
const ROWS = Number(flags.rows);
/** False alarms are rare, so they are counted on this many times as many rows. */
const INTACT = 4;

/** The embedded lexicons were trained on NTREX, so their languages are measured on other sets. */
const OTHER_SETS: Record<string, string> = {
  ar: 'flores-ar-en',
  de: 'wmt14-de-en',
  en: 'wmt14-de-en',
  fr: 'wmt14-fr-en',
  zh: 'wmt18-en-zh',
};
const checkHalf = memoise((name) => readSet(name, 'check'));

/** One human translation of each source, turned round where the set runs out of the language. */
async function translationsInto(code: string): Promise<SetRow[]> {
  const rows = (await checkHalf(OTHER_SETS[code] ?? 'ntrex-en-xx')).flatMap((row) => {
    const [mt] = row.references;
    if (row.targetLang === code) return { ...row, mt };
    const turned = { ...row, source: mt, mt: row.source, sourceLang: row.targetLang, targetLang: code };
    return row.sourceLang === code ? turned : [];
  });
  return sampleRows([...new Map(rows.map((row) => [row.source, row])).values()], Infinity);
}

type Texts = Pick<SetRow, 'source' | 'mt'>;
/** Gives nothing where the row has no place for the error. `other` is an unrelated row. */
type Perturbation = (source: Analysis, target: Analysis, other: Texts) => Texts | undefined;

const negationsIn = ({ tokens }: Analysis): number => tokens.filter(({ negation }) => negation).length;

const PERTURBATIONS: Record<string, Perturbation> = {
  'Clause dropped'(source, target) {
    const mt = withoutClause(target.text, seededRandom(hashText(target.text)));
    return mt ? { source: source.text, mt } : undefined;
  },
  'Sentence dropped': (source, target, other) => ({ source: `${source.text} ${other.source}`, mt: target.text }),
  'Unrelated text': (source, _, other) => ({ source: source.text, mt: other.mt }),
  'Number changed'(source, target) {
    const shared = target.tokens.find(
      ({ text }) => /^\d\d+$/.test(text) && source.tokens.some((own) => own.text === text),
    );
    if (!shared) return undefined;
    const text = String(((Number(shared.text[0]) + 3) % 9) + 1) + shared.text.slice(1);
    return { source: source.text, mt: applyEdits(target.text, [{ ...shared, text }]) };
  },
  'Negation dropped'(source, target) {
    const { tokens, language } = target;
    // A negated verb cannot be taken out, so only a function word is.
    const word = findPhrases(tokens, language.profile.negation.words, language.profile).find(
      ({ from }) => tokens[from].negation && !tokens[from].content,
    );
    if (!word || negationsIn(source) !== 1 || negationsIn(target) !== 1) return undefined;
    const mt = applyEdits(target.text, [{ ...spanOf(target, word), text: '' }]).replace('  ', ' ');
    return { source: source.text, mt };
  },
};

const intact: Perturbation = (source, target) => ({ source: source.text, mt: target.text });

const wordDropped: Perturbation = (source, target) => {
  const words = target.tokens.filter(({ content, kind }) => content && kind === 'word');
  const word = words[hashText(target.text) % words.length];
  return word && { source: source.text, mt: applyEdits(target.text, [{ ...word, text: '' }]).replace('  ', ' ') };
};

const isFlagged = (outcome: Outcome): boolean => isFailure(outcome) || outcome.verdict !== 'ok';

const isAlarm = (outcome: Outcome): boolean =>
  isFailure(outcome) ||
  outcome.verdict === 'retranslate' ||
  outcome.findings.some(({ severity }) => severity !== 'minor');

const model = await openModel();
const editor = createEditor(flags['no-encoder'] ? { encoder: false } : {});

async function outcomesOf(rows: readonly SetRow[], perturb: Perturbation, count = ROWS): Promise<Outcome[]> {
  const { sourceLang, targetLang } = rows[0];
  const [from, to] = await Promise.all([loadLanguage(model, sourceLang), loadLanguage(model, targetLang)]);
  const segments = [];
  for (let at = 0; at < rows.length && segments.length < count; at++) {
    const texts = perturb(from.analyse(rows[at].source), to.analyse(rows[at].mt), rows[(at + 1) % rows.length]);
    if (texts) segments.push({ ...texts, sourceLang, targetLang });
  }
  return editor.detect(segments);
}

function rate(outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): string {
  const { length } = outcomes;
  if (length === 0) return 'none';
  return percent(outcomes.filter(counts).length / length) + (length < ROWS ? ` of ${length}` : '');
}

const table: string[][] = [];
for (const code of positionals.length > 0 ? positionals : PROFILES.map((profile) => profile.code)) {
  const rows = await translationsInto(code);
  if (rows.length === 0) continue;
  const correct = await outcomesOf(rows, intact, INTACT * ROWS);
  const rates = [
    rate(correct, isAlarm),
    rate(correct, isFlagged),
    rate(await outcomesOf(rows, wordDropped), isFlagged),
  ];
  for (const perturb of Object.values(PERTURBATIONS)) rates.push(rate(await outcomesOf(rows, perturb), isAlarm));
  table.push([languageName(code), code, ...rates]);
  console.error(table[table.length - 1].join('\t'));
}
console.log(
  `Shares of ${INTACT * ROWS} correct rows, and of ${ROWS} with each error. "Flagged" counts any finding. The other ` +
    'columns count major and critical findings, and rows to be translated again.\n',
);
const columns = [
  'Into',
  'Code',
  'False alarms',
  'Correct, flagged',
  'Word dropped, flagged',
  ...Object.keys(PERTURBATIONS),
];
console.log(markdownTable(columns, table));
