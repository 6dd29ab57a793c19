// Trains each tagger without every tenth sentence and tests on those: `node dist/bench/taggers.js --data FOLDER`.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FOREIGN, readParallel, readTreebanks } from '../models/recipe/corpora.js';
import { readTagged } from '../models/recipe/languages/taggers.js';
import { openModel } from '../shared/base/models/model.js';
import { saveParts } from '../shared/base/models/save.js';
import { loadLanguage } from '../shared/language/index.js';
import type { Language } from '../shared/language/language.js';
import { trainTagger } from '../shared/language/tagger/train.js';
import { type TaggedText, taggedText, tagOf } from '../shared/language/tagger/treebank.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';

const TIMED_SENTENCES = 20_000;
const model = await openModel();

function accuracy(language: Language, texts: readonly TaggedText[], recase: (text: string) => string): string {
  const verdicts = texts.flatMap((tagged) =>
    language.analyse(recase(tagged.text)).tokens.flatMap((token) => {
      const gold = tagOf(tagged, token);
      return gold && token.kind === 'word' ? gold === token.tag : [];
    }),
  );
  return percent(verdicts.filter(Boolean).length / verdicts.length);
}

/** One pass over new text, so the time includes stemming each word when it is first seen. */
function wordsPerSecond(language: Language, texts: readonly string[]): string {
  const start = process.cpuUsage();
  const tokens = texts.reduce((count, text) => count + language.analyse(text).tokens.length, 0);
  const { user, system } = process.cpuUsage(start);
  return (Math.round((tokens / (user + system)) * 1000) * 1000).toLocaleString('en');
}

const rows: string[][] = [];
for (const code of ['en', ...FOREIGN] as const) {
  const sentences = await readTagged(code);
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
  await saveParts(folder, [
    await trainTagger(
      model,
      code,
      sentences.filter((_, at) => at % 10 !== 0),
    ),
  ]);
  const language = await loadLanguage(await openModel(folder), code);
  await rm(folder, { recursive: true });
  const heldOut = sentences.filter((_, at) => at % 10 === 0).map((sentence) => taggedText(sentence, language.spaced));
  const running = (await readParallel(code === 'en' ? 'fr' : code)).map((row) => row[code === 'en' ? 1 : 0]);
  rows.push([
    code,
    String(heldOut.length),
    accuracy(language, heldOut, (text) => text),
    accuracy(language, heldOut, (text) => text.replace(/[A-ZÀ-Þ]/g, (capital) => capital.toLowerCase())),
    wordsPerSecond(language, running.slice(0, TIMED_SENTENCES)),
  ]);
}
console.log(markdownTable(['Language', 'Sentences', 'Accuracy', 'Lower-cased', 'Tokens a CPU second'], rows));

const arabic = await loadLanguage(model, 'ar');
const written = (await readTreebanks('ar', ['ar_padt-test']))
  .flatMap(({ words }) => words)
  .filter(({ surface }) => /^[ء-ي]+$/.test(surface));
const agreed = written.filter(({ surface, pieces }) => arabic.words(surface).length === pieces.length);
console.log(
  `\nArabic words cut into as many pieces as in PADT: ${percent(agreed.length / written.length)} of ${written.length}`,
);
