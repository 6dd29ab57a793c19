import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.js';
import { writeAtomically } from '../../base/io/atomic.js';
import type { Model } from '../../base/models/model.js';
import { loadLanguage, parseLanguage } from '../../language/index.js';
import type { Language } from '../../language/language.js';
import { languageName } from '../../language/triage/guess-language.js';
import type { WordVectors } from '../../ml/vectors/word-vectors.js';
import { buildIndex } from './builder.js';
import { countOf, type EntriesData, joinEntries } from './entries.js';
import type { IndexData } from './index-data.js';
import { isIndexFile, packIndex, readIndex } from './index-file.js';
import { languageOf, otherLanguageOf } from './language.js';
import { type Collected, type CorpusReadOptions, collectEntries } from './read.js';
import { completeSettings, type IndexRequest, type IndexSettings } from './settings.js';
import { termsOfWord } from './terms.js';

export interface WriteIndexOptions extends IndexRequest, Omit<CorpusReadOptions, 'onEntry'> {
  /** Keep what the output already holds, and its settings. */
  add?: boolean;
  /** A word2vec file to use in place of training CBOW. */
  wordVectors?: string;
  /** Called as each stage starts. What it returns is called for each entry. */
  onStage?(stage: 'Reading' | 'Indexing', total?: number): Promise<() => void>;
}

export interface IndexSummary extends Readonly<Collected['tally']> {
  language: string;
  settings: IndexSettings;
  sentences: number;
  clauses: number;
  bytes: number;
}

/** Only an index is written over: anything else there may be the user's only copy. */
async function earlierIndex(output: string, add?: boolean): Promise<IndexData | undefined> {
  if (await isIndexFile(output)) return add ? readIndex(output) : undefined;
  const existing = await stat(output).catch(() => undefined);
  if (existing?.size) throw new InputError(`${output} exists and is not an index. Write to another file.`);
  return undefined;
}

function codeOf(entries: EntriesData, given: string | undefined): string {
  const code = given ?? languageOf(entries);
  if (!code) throw new InputError("Cannot tell the corpus's language. Name it, as in --to en.");
  const other = otherLanguageOf(entries, code);
  if (other) throw new InputError(`The corpus is in ${other}, not ${languageName(code)}. An index holds one language.`);
  return code;
}

async function importVectors(path: string, language: Language, { units }: IndexSettings): Promise<WordVectors> {
  const { readWordVectors } = await import('../../ml/vectors/word2vec-file.js');
  return readWordVectors(path, (word) => {
    const terms = language.words(word).flatMap((norm) => termsOfWord(norm, language, units));
    return terms.length === 1 ? terms[0] : undefined;
  });
}

/** The file appears whole or not at all. */
export async function writeIndex(
  model: Model,
  inputs: readonly string[],
  output: string,
  options: WriteIndexOptions = {},
): Promise<IndexSummary> {
  const earlier = await earlierIndex(output, options.add);
  const to = options.to ? parseLanguage(options.to) : earlier?.language;
  const settings = completeSettings(
    { ...options, vectors: options.vectors ?? (options.wordVectors ? 'cbow' : undefined) },
    earlier?.settings,
  );
  if (options.wordVectors && settings.vectors !== 'cbow') throw new InputError('--word-vectors needs --vectors cbow.');

  const collected = await collectEntries(inputs, { ...options, to, onEntry: await options.onStage?.('Reading') });
  const code = codeOf(collected.entries, to);
  if (earlier && earlier.language !== code) {
    throw new InputError(`The index ${output} is in ${languageName(earlier.language)}, not ${languageName(code)}.`);
  }
  const entries = earlier ? joinEntries(earlier.entries, collected.entries) : collected.entries;
  const added = countOf(entries) - (earlier ? countOf(earlier.entries) : 0);

  const language = await loadLanguage(model, code);
  const kept = earlier?.imported && settings.vectors === 'cbow' ? (earlier.trained as WordVectors) : undefined;
  const wordVectors = options.wordVectors ? await importVectors(options.wordVectors, language, settings) : kept;
  const onEntry = await options.onStage?.('Indexing', countOf(entries));
  const data = await buildIndex(entries, language, settings, { wordVectors, onEntry });
  const file = packIndex(data);
  await writeAtomically(output, file);
  return {
    language: code,
    settings,
    added,
    duplicates: collected.tally.duplicates + collected.tally.added - added,
    tooLong: collected.tally.tooLong,
    sentences: data.sentences.entry.length,
    clauses: data.clauses.sentence.length,
    bytes: file.length,
  };
}
