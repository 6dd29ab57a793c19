// Measures the checks that need no model, on human translations as they are and with errors put into them.
import { readSet, type SetRow } from '../models/recipe/sets.js';
import { alignSentences } from '../shared/alignment/sentences/align-sentences.js';
import { type MissingSentences, missingSentences } from '../shared/alignment/sentences/missing-sentences.js';
import { openModel } from '../shared/base/models/model.js';
import { applyEdits } from '../shared/base/text/spans.js';
import { loadLanguage } from '../shared/language/index.js';
import { compareQuantities, type QuantityComparison } from '../shared/language/numbers/index.js';
import { triage } from '../shared/language/triage/triage.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';

const SETS = ['flores-ar-en', 'wmt14-de-en', 'wmt14-fr-en', 'wmt17-zh-en', 'wmt18-en-zh'];
const SURE = 0.8;
const PARAGRAPH = 4;

type Texts = [source: string, target: string];

const isSure = ({ confidence }: { confidence: number }): boolean => confidence >= SURE;
const share = (outcomes: boolean[]): string => percent(outcomes.filter(Boolean).length / outcomes.length);

function numberFigures(pairs: Texts[], from: string, to: string): string[] {
  const compare = (source: string, target: string): QuantityComparison =>
    compareQuantities({ text: source, language: from }, { text: target, language: to });
  const results = pairs.map((pair) => compare(...pair));
  const damaged = (damage: (digits: string) => string): QuantityComparison[] =>
    pairs.flatMap(([source, target], index) => {
      const number = results[index].matched.find(
        (match) => !match.source.weak && /\d\d/.test(match.target.text),
      )?.target;
      return number ? compare(source, applyEdits(target, [{ ...number, text: damage(number.text) }])) : [];
    });
  const changed = damaged((text) => text.replace(/\d/, (digit) => String(((Number(digit) + 3) % 9) + 1)));
  return [
    share(results.map(({ lost }) => lost.some(isSure))),
    share(results.map(({ altered }) => altered.length > 0)),
    share(damaged(() => '').map(({ lost }) => lost.length > 0)),
    share(changed.map(({ altered }) => altered.length > 0)),
  ];
}

const model = await openModel();

async function sentenceFigures(pairs: Texts[], from: string, to: string): Promise<string[]> {
  const [sourceLanguage, targetLanguage] = await Promise.all([loadLanguage(model, from), loadLanguage(model, to)]);
  const missing = ([sourceText, targetText]: Texts): MissingSentences[] => {
    const [source, target] = [sourceLanguage.analyse(sourceText), targetLanguage.analyse(targetText)];
    return missingSentences(source, target, alignSentences(source, target));
  };
  const whole = pairs.filter((pair) => pair.every((text) => /[.。?]$/.test(text))).slice(0, 100 * PARAGRAPH);
  const dropped = Array.from({ length: Math.floor(whole.length / PARAGRAPH) }, (_, index) => {
    const group = whole.slice(index * PARAGRAPH, (index + 1) * PARAGRAPH);
    const [lost] = group[index % PARAGRAPH];
    const source = group.map(([text]) => text).join(' ');
    const target = group.flatMap(([text, translation]) => (text === lost ? [] : translation)).join(' ');
    const middle = source.indexOf(lost) + lost.length / 2;
    return missing([source, target]).some(({ start, end }) => start < middle && middle < end);
  });
  return [
    share(
      pairs.map(
        ([source, target]) => triage(sourceLanguage.analyse(source), targetLanguage.analyse(target)) !== undefined,
      ),
    ),
    share(pairs.map((pair) => missing(pair).length > 0)),
    share(dropped),
    share(whole.map(([source, target]) => missing([source, target.slice(0, 0.4 * target.length)]).length > 0)),
  ];
}

function numberSpeed(rows: SetRow[]): number {
  const before = process.cpuUsage();
  for (const { source, mt, sourceLang, targetLang } of rows) {
    compareQuantities({ text: source, language: sourceLang }, { text: mt, language: targetLang });
  }
  return Math.round(rows.length / (process.cpuUsage(before).user / 1e6));
}

const [numbers, sentences]: string[][][] = [[], []];
const sets = await Promise.all(SETS.map((name) => readSet(name, 'check')));
for (const [index, rows] of sets.entries()) {
  const { sourceLang: from, targetLang: to } = rows[0];
  const pairs = [...new Map(rows.map(({ source, references }) => [source, references[0]]))];
  const reversed = pairs.map(([source, target]): Texts => [target, source]);
  numbers.push([SETS[index], String(pairs.length), ...numberFigures(pairs, from, to)]);
  numbers.push(['reversed', '', ...numberFigures(reversed, to, from)]);
  sentences.push([SETS[index], ...(await sentenceFigures(pairs, from, to))]);
}
console.log(
  markdownTable(['Set', 'Pairs', 'Alarm: lost', 'Alarm: altered', 'Deleted, found', 'Changed, found'], numbers),
);
console.log(markdownTable(['Set', 'Alarm: triage', 'Alarm: missing', 'Dropped, located', 'Cut off, found'], sentences));
console.log(`${numberSpeed(sets.flat())} number comparisons a CPU second`);
