import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.js';
import { readLines } from '../../base/io/lines.js';
import { readManifest } from '../../base/models/manifest.js';
import { embeddedFolder, Model } from '../../base/models/model.js';
import { memoryStore, type PackedPart, packPart, saveParts } from '../../base/models/save.js';
import { folderStore, type ModelStore } from '../../base/models/store.js';
import { normalise } from '../../base/text/normalise.js';
import type { FormatOptions } from '../../formats/document.js';
import { loadLanguage, parseLanguage } from '../../language/index.js';
import type { Language } from '../../language/language.js';
import { readArpa } from '../../language/lm/arpa.js';
import { languageModelPart } from '../../language/lm/backoff-model.js';
import { trainLanguageModel } from '../../language/lm/train.js';
import { readConllu } from '../../language/tagger/conllu.js';
import { trainTagger } from '../../language/tagger/train.js';
import { languageName } from '../../language/triage/guess-language.js';
import type { LexiconMaterial } from './material.js';
import { readPhraseTable } from './moses.js';
import {
  checkLanguage,
  collect,
  readEntries,
  readLineByLine,
  readParallel,
  type TrainingReadOptions,
} from './read-files.js';
import { trainPair } from './train-pair.js';

/** Files are given by path. `docs/training.md` describes each. */
export interface TrainOptions extends Pick<FormatOptions, 'format' | 'encoding' | 'sourceColumn' | 'mtColumn'> {
  from: string;
  to: string;
  /** The model's folder. Parts that it has and that this run does not train are kept. */
  output: string;
  parallel?: readonly string[];
  source?: string;
  target?: string;
  alignments?: string;
  dictionary?: readonly string[];
  names?: readonly string[];
  background?: readonly string[];
  phraseTable?: string;
  monolingual?: readonly string[];
  arpa?: string;
  sourceTreebank?: readonly string[];
  targetTreebank?: readonly string[];
  /** Called after each of the aligner's passes. */
  onPass?: () => void;
}

export interface TrainingReport {
  parts: { name: string; bytes: number; summary: string }[];
  /** What was given and not used. */
  notices: string[];
}

/** A language model of fewer words would be worse than an embedded one, even in its own field. */
const WORDS_TO_REPLACE = 500_000;
const LANGUAGE_MODEL_BYTES = 50e6;

async function readAll<Item>(paths: readonly string[] = [], read: (path: string) => Promise<Item[]>): Promise<Item[]> {
  const files: Item[][] = [];
  for (const path of paths) files.push(await read(path));
  return files.flat();
}

async function readMaterial(files: TrainOptions, options: TrainingReadOptions): Promise<LexiconMaterial> {
  const { source, target, alignments, phraseTable } = files;
  const lineByLine = source && target ? await readLineByLine({ source, target, alignments }, options) : [];
  return {
    parallel: [...lineByLine, ...(await readAll(files.parallel, (path) => readParallel(path, options)))],
    background: await readAll(files.background, (path) => readParallel(path, options)),
    dictionary: await readAll(files.dictionary, (path) => readEntries(path, options)),
    names: await readAll(files.names, (path) => readEntries(path, options)),
    phrases: phraseTable ? await readPhraseTable(readLines(phraseTable, options), phraseTable) : undefined,
  };
}

async function readMonolingual(path: string, options: TrainingReadOptions): Promise<string[]> {
  const lines = (await collect(readLines(path, options))).filter((line) => line.trim());
  if (lines.length === 0) throw new InputError(`${path} has no text.`);
  checkLanguage(lines, options.to, `The text of ${path}`);
  return lines;
}

function checkOptions(
  { source, target, alignments, monolingual, arpa }: TrainOptions,
  { from, to }: TrainingReadOptions,
): void {
  if (from === to) throw new InputError(`--from and --to are both ${languageName(from)}.`);
  if (!source !== !target) throw new InputError('--source and --target go together.');
  if (alignments && !source)
    throw new InputError('--alignments needs the text that it aligns, as --source and --target.');
  if (arpa && monolingual?.length) throw new InputError('Give either --arpa or --monolingual, not both.');
}

/** The model that the folder holds, if any. Read first, so that a wrong folder costs no training. */
async function existingStores(output: string): Promise<ModelStore[]> {
  const found = await stat(output).catch(() => undefined);
  if (found && !found.isDirectory()) throw new InputError(`${output} is a file. A model is a folder.`);
  return (await readManifest(folderStore(output))) ? [folderStore(output)] : [];
}

class Run {
  readonly parts: PackedPart[] = [];
  readonly report: TrainingReport = { parts: [], notices: [] };

  constructor(private readonly embedded: Model) {}

  add(part: PackedPart, summary: string): void {
    this.parts.push(part);
    this.report.parts.push({ name: part.name, bytes: part.bytes.length, summary });
  }

  /** Parallel text alone gives a language its first model; only monolingual text replaces one. */
  addLanguageModel(model: Model, language: Language, parallel: string[], monolingual: string[] = []): void {
    const hasModel = (of: Model): boolean => of.keys(languageModelPart).includes(language.code);
    if (monolingual.length === 0 && (hasModel(model) || parallel.length === 0)) return;
    const sentences = [...new Set([...monolingual, ...parallel])].map((text) => language.words(text));
    const words = sentences.reduce((sum, { length }) => sum + length, 0);
    if (hasModel(this.embedded) && words < WORDS_TO_REPLACE) {
      this.report.notices.push(
        `The ${languageName(language.code)} language model stays as it is: it takes ${WORDS_TO_REPLACE} words to replace it, and the text has ${words}.`,
      );
      return;
    }
    const data = trainLanguageModel(sentences, { maxBytes: LANGUAGE_MODEL_BYTES });
    this.add(packPart(languageModelPart, language.code, data), `5-grams of ${words} words`);
  }
}

/** Trains the parts that the files allow, and adds them to the model in `output`: all of them, or on failure none. */
export async function trainModel(files: TrainOptions): Promise<TrainingReport> {
  const { format, encoding, sourceColumn, mtColumn, arpa } = files;
  const options = {
    format,
    encoding,
    sourceColumn,
    mtColumn,
    from: parseLanguage(files.from),
    to: parseLanguage(files.to),
  };
  checkOptions(files, options);
  const stores = [folderStore(embeddedFolder()), ...(await existingStores(files.output))];
  const embedded = await Model.open(stores[0]);
  const material = await readMaterial(files, options);
  const monolingual = await readAll(files.monolingual, (path) => readMonolingual(path, options));
  const run = new Run(embedded);
  if (arpa)
    run.add(
      packPart(languageModelPart, options.to, await readArpa(readLines(arpa, options), arpa, normalise)),
      `from ${arpa}`,
    );

  for (const [code, paths] of [
    [options.from, files.sourceTreebank],
    [options.to, files.targetTreebank],
  ] as const) {
    const sentences = await readAll(paths, readConllu);
    if (paths?.length) run.add(await trainTagger(embedded, code, sentences), `${sentences.length} sentences`);
  }
  // The new taggers tell the lexicon which words carry content.
  const model = await Model.open(...stores, memoryStore(run.parts));
  const [from, to] = await Promise.all([loadLanguage(model, options.from), loadLanguage(model, options.to)]);

  if (Object.values(material).some((items) => items?.length)) {
    const { part, draft, aligned, tooLong, merged } = await trainPair(embedded, from, to, material, files.onPass);
    const summary = `${aligned} sentence pairs, ${draft.links.length} word links${merged ? ', merged with the embedded lexicon' : ''}`;
    run.add(part, summary);
    if (tooLong > 0) run.report.notices.push(`${tooLong} sentence pairs were too long to align, and were left out.`);
  }
  const { parallel = [] } = material;
  run.addLanguageModel(
    model,
    from,
    parallel.map(({ source }) => source),
  );
  if (!arpa)
    run.addLanguageModel(
      model,
      to,
      parallel.map(({ target }) => target),
      monolingual,
    );

  if (run.parts.length === 0) {
    throw new InputError(
      run.report.notices[0] ?? 'There is nothing to train on. Name parallel text, a dictionary or another file.',
    );
  }
  await saveParts(files.output, run.parts);
  return run.report;
}
