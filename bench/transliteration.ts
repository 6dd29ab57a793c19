// Trains transliteration without one name in thirty, and tests on those: `node dist/bench/transliteration.js --data FOLDER`.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BilingualRow, readNames } from '../models/recipe/corpora.js';
import { readSet, sampleRows } from '../models/recipe/sets.js';
import { buildTransliteration } from '../models/recipe/transliteration.js';
import { type Model, openModel } from '../shared/base/models/model.js';
import { saveParts } from '../shared/base/models/save.js';
import { hashText } from '../shared/base/text/hash.js';
import { loadLanguage } from '../shared/language/index.js';
import { latinLetters } from '../shared/language/transliterate/latin.js';
import { loadTransliterator } from '../shared/language/transliterate/load.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';

const NAMES = 1000;
const RUNNING_TEXT = { zh: 'wmt22-zh-en', ar: 'flores-ar-en' };

const isHeldOut = (word: string): boolean => hashText(latinLetters(word)) % 30 === 0;
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): string =>
  percent(items.filter(test).length / items.length);

/** Every content word of a source against those of another row's translation. */
async function unrelatedPairs(model: Model, code: 'zh' | 'ar'): Promise<BilingualRow[]> {
  const rows = sampleRows(await readSet(RUNNING_TEXT[code], 'check'), 400);
  const wordsOf = async (language: string, text: string): Promise<string[]> =>
    (await loadLanguage(model, language)).analyse(text).tokens.flatMap((token) => (token.content ? token.text : []));
  const pairs: BilingualRow[] = [];
  for (let at = 1; at < rows.length; at++) {
    const english = await wordsOf('en', rows[at - 1].mt);
    for (const word of await wordsOf(code, rows[at].source))
      pairs.push(...english.map((other): BilingualRow => [word, other]));
  }
  return pairs;
}

async function measure(model: Model, code: 'zh' | 'ar'): Promise<string[][]> {
  const names = (await readNames(code, ['wikidata-persons'])).filter(([, latin]) => isHeldOut(latin)).slice(0, NAMES);
  const [into, outOf] = [await loadTransliterator(model, code, 'en'), await loadTransliterator(model, 'en', code)];
  const unrelated = await unrelatedPairs(model, code);
  const start = process.cpuUsage();
  const mistaken = unrelated.filter(([word, other]) => into.similarity(word, other) > 0.5).length;
  const microseconds = process.cpuUsage(start).user / unrelated.length;
  const intoRanks = names.map(([name, latin]) =>
    into.candidates(name).findIndex(({ text }) => latinLetters(text) === latinLetters(latin)),
  );
  const outRanks = names.map(([name, latin]) => outOf.candidates(latin).findIndex(({ text }) => text === name));
  const ranked = (ranks: number[]): string[] => [
    shareOf(ranks, (rank) => rank === 0),
    shareOf(ranks, (rank) => rank >= 0),
  ];
  const matched = shareOf(names, ([name, latin]) => into.similarity(name, latin) > 0.5);
  return [
    [
      `${code}→en`,
      ...ranked(intoRanks),
      matched,
      `1 in ${Math.round(unrelated.length / mistaken)}`,
      microseconds.toFixed(1),
    ],
    [`en→${code}`, ...ranked(outRanks), '', '', ''],
  ];
}

const folder = await mkdtemp(join(tmpdir(), 'lacuna-'));
try {
  await saveParts(folder, await buildTransliteration(([, latin]) => !latin.split(/[ -]/).some(isHeldOut)));
  const model = await openModel(folder);
  const rows = [...(await measure(model, 'zh')), ...(await measure(model, 'ar'))];
  console.log(markdownTable(['Pair', 'First right', 'In first 5', 'Matched', 'Unrelated matched', 'µs a match'], rows));
} finally {
  await rm(folder, { recursive: true });
}
