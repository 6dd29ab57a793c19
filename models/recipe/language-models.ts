import { openModel } from '../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { loadLanguage } from '../../shared/language/index.js';
import { languageModelPart } from '../../shared/language/lm/backoff-model.js';
import { trainLanguageModel } from '../../shared/language/lm/train.js';
import { type EmbeddedLanguage, FOREIGN, PARALLEL, readMonolingual, readParallel, readTreebanks } from './corpora.js';

const MEGABYTES: Record<EmbeddedLanguage, number> = { en: 7.5, zh: 2.4, ar: 2, fr: 2, de: 2 };

async function readEnglishSides(): Promise<string[]> {
  const punctuated = (corpus: string): boolean => corpus !== 'global-voices';
  const pairs = await Promise.all(FOREIGN.map((code) => readParallel(code, PARALLEL[code].filter(punctuated))));
  return pairs.flat().map(([, english]) => english);
}

/** Each sentence once: the parallel corpora share much of their English. */
export async function readRunningText(code: EmbeddedLanguage): Promise<string[]> {
  const parallel = code === 'en' ? await readEnglishSides() : (await readParallel(code)).map(([foreign]) => foreign);
  const treebanks = (await readTreebanks(code)).flatMap(({ text }) => text ?? []);
  return [...new Set([...(await readMonolingual(code)), ...parallel, ...treebanks])];
}

export async function buildLanguageModel(code: EmbeddedLanguage): Promise<PackedPart[]> {
  const language = await loadLanguage(await openModel(), code);
  const sentences = (await readRunningText(code)).map((text) => language.words(text));
  return [packPart(languageModelPart, code, trainLanguageModel(sentences, { maxBytes: MEGABYTES[code] * 1e6 }))];
}
