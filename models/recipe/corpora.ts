// The data behind the embedded models. Only files whose licence lets a trained model ship are listed, and
// `models/NOTICE.md` credits each of them.
import { join } from 'node:path';
import { readLines } from '../../shared/base/io/lines.js';
import type { TreebankSentence } from '../../shared/language/tagger/treebank.js';
import { dataFolder } from './arguments.js';

/** The languages that are paired with English. */
export const FOREIGN = ['zh', 'ar', 'fr', 'de'] as const;
export type Foreign = (typeof FOREIGN)[number];
export type EmbeddedLanguage = Foreign | 'en';

const EVERY_PAIR = ['debian-handbook', 'pud', 'tatoeba', 'un-sdg', 'xc-translate'];

/** English in `global-voices` is lower-cased and has no digits or punctuation: it suits lexicons only. */
export const PARALLEL: Record<Foreign, string[]> = {
  zh: [...EVERY_PAIR, 'mlqa-questions', 'paws-x', 'python-docs', 'tico19', 'xquad'],
  ar: [...EVERY_PAIR, 'global-voices', 'mlqa-questions', 'mt-geneval', 'ntrex128', 'tico19', 'xquad'],
  fr: [...EVERY_PAIR, 'mt-geneval', 'ntrex128', 'paws-x', 'tico19'],
  de: [...EVERY_PAIR, 'mlqa-questions', 'mt-geneval', 'ntrex128', 'paws-x', 'xquad'],
};

const MONOLINGUAL: Record<EmbeddedLanguage, string[]> = { en: ['en'], zh: ['zh-wikipedia'], ar: [], fr: [], de: [] };

/** Besides CC-CEDICT, which has its own format. */
export const DICTIONARIES: Record<Foreign, string[]> = {
  zh: ['wiktionary', 'wordnet'],
  ar: ['wiktionary', 'wordnet'],
  fr: ['wiktionary'],
  de: ['wiktionary'],
};

export const NAMES: Record<Foreign, string[]> = {
  zh: ['cldr', 'wikipedia-titles', 'wikidata-persons'],
  ar: ['cldr', 'wikipedia-titles', 'wikidata-persons', 'google'],
  fr: ['cldr', 'wikipedia-titles'],
  de: ['cldr', 'wikipedia-titles'],
};

const TREEBANKS: Record<EmbeddedLanguage, string[]> = {
  en: ['en_ewt-train', 'en_ewt-dev', 'en_ewt-test', 'en_pud-test'],
  zh: ['zh_gsdsimp-train', 'zh_gsdsimp-dev', 'zh_gsdsimp-test', 'zh_pud-test'],
  ar: ['ar_pud-test'],
  fr: ['fr_gsd-dev', 'fr_gsd-test', 'fr_pud-test'],
  de: ['de_gsd-dev', 'de_gsd-test', 'de_pud-test'],
};

/** `label` is a UPOS tag in a dictionary, and PER, LOC, ORG or LANG in a name list. */
export type BilingualRow = [foreign: string, english: string, label?: string];

/** The lines of any file under the data folder, such as `dictionaries/cedict_ts.u8.gz`. */
export async function readData(path: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of readLines(join(dataFolder(), path))) lines.push(line);
  return lines;
}

async function readRows(paths: string[]): Promise<BilingualRow[]> {
  const files = await Promise.all(paths.map(readData));
  return files.flat().map((line) => line.split('\t') as BilingualRow);
}

export const readParallel = (code: Foreign, corpora = PARALLEL[code]): Promise<BilingualRow[]> =>
  readRows(corpora.map((corpus) => `parallel/${code}-en/${corpus}.tsv.gz`));

export const readDictionaries = (code: Foreign, sources = DICTIONARIES[code]): Promise<BilingualRow[]> =>
  readRows(sources.map((source) => `dictionaries/${code}-en.${source}.tsv.gz`));

export const readNames = (code: Foreign, sources = NAMES[code]): Promise<BilingualRow[]> =>
  readRows(sources.map((source) => `names/${code}-en.${source}.tsv.gz`));

export const readCedict = (): Promise<string[]> => readData('dictionaries/cedict_ts.u8.gz');

export async function readMonolingual(code: EmbeddedLanguage): Promise<string[]> {
  return (await Promise.all(MONOLINGUAL[code].map((name) => readData(`mono/${name}.txt.gz`)))).flat();
}

export async function readTreebanks(code: EmbeddedLanguage, names = TREEBANKS[code]): Promise<TreebankSentence[]> {
  const files = await Promise.all(names.map((name) => readData(`treebanks/${name}.tsv.gz`)));
  return files.flatMap((lines) => lines.join('\n').trim().split('\n\n').map(parseSentence));
}

const TEXT_COMMENT = '# text = ';

function parseSentence(block: string): TreebankSentence {
  const lines = block.split('\n');
  const text = lines[0].startsWith(TEXT_COMMENT) ? lines.shift()?.slice(TEXT_COMMENT.length) : undefined;
  const rows = lines.map((line) => line.split('\t'));
  const words: TreebankSentence['words'] = [];
  for (let at = 0; at < rows.length; at++) {
    const [surface, , count] = rows[at];
    const pieces = count ? rows.slice(at + 1, at + 1 + Number(count)) : [rows[at]];
    words.push({ surface, pieces: pieces.map(([form, tag]) => ({ form, tag })) });
    if (count) at += pieces.length;
  }
  return { text, words };
}
