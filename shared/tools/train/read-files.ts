import { InputError } from '../../base/errors.js';
import { readLines } from '../../base/io/lines.js';
import type { FormatOptions } from '../../formats/document.js';
import { readGlossary } from '../../formats/glossary/read.js';
import { fileInput } from '../../formats/open.js';
import { readPairs } from '../../formats/pairs.js';
import { languageName, otherLanguage } from '../../language/triage/guess-language.js';
import { isCedictLine, parseCedictLine } from './cedict.js';
import type { DictionaryEntry, TrainingPair } from './material.js';
import { parseLinks } from './pharaoh.js';

export interface TrainingReadOptions extends FormatOptions {
  from: string;
  to: string;
}

const SAMPLE = 100;

/** Some of the items, evenly spread. */
export function sampleOf<Item>(items: readonly Item[]): Item[] {
  const step = Math.ceil(items.length / SAMPLE);
  return items.filter((_, at) => at % step === 0);
}

/** Refuses text that is mostly in another language, as when the columns are the wrong way round. */
export function checkLanguage(texts: readonly string[], code: string, what: string): void {
  const sample = sampleOf(texts);
  const others = sample.flatMap((text) => otherLanguage(text, code) ?? []);
  if (others.length * 2 <= sample.length) return;
  throw new InputError(`${what} looks like ${others[0]}, not ${languageName(code)}. Check --from and --to.`);
}

function checked<Pair extends DictionaryEntry | TrainingPair>(
  pairs: Pair[],
  path: string,
  { from, to, source }: TrainingReadOptions,
): Pair[] {
  checkLanguage(
    pairs.map((pair) => pair.source),
    from,
    `The source text of ${source?.name ?? path}`,
  );
  checkLanguage(
    pairs.map((pair) => pair.target),
    to,
    `The translation in ${path}`,
  );
  return pairs;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const readParallel = async (
  path: string,
  options: TrainingReadOptions,
): Promise<(TrainingPair & { line: number })[]> =>
  checked(await collect(readPairs(path, { ...options, lineByLine: true })), path, options);

/** Two files that translate each other line by line, and perhaps a third with each line's links. */
export async function readLineByLine(
  paths: { source: string; target: string; alignments?: string },
  options: TrainingReadOptions,
): Promise<TrainingPair[]> {
  const pairs = await readParallel(paths.target, { ...options, source: fileInput(paths.source) });
  const { alignments } = paths;
  if (!alignments) return pairs;
  const lines = await collect(readLines(alignments));
  const last = pairs[pairs.length - 1].line;
  if (lines.length < last || lines.slice(last).some((line) => line.trim())) {
    throw new InputError(
      `The files differ in length: ${paths.target} has ${last} lines and ${alignments} has ${lines.length}.`,
    );
  }
  return pairs.map(({ source, target, line }) => ({
    source,
    target,
    links: parseLinks(lines[line - 1], source, target, `${alignments}, line ${line}`),
  }));
}

/** The languages of its headwords and of their senses. */
const CEDICT_PAIR = 'zh-en';

async function readCedict(path: string, { from, to, encoding }: TrainingReadOptions): Promise<DictionaryEntry[]> {
  const isForward = `${from}-${to}` === CEDICT_PAIR;
  if (!isForward && `${to}-${from}` !== CEDICT_PAIR)
    throw new InputError(`${path} is a Chinese-English dictionary, but the pair is ${from}-${to}.`);
  const lines = await collect(readLines(path, { encoding }));
  const wrong = lines.findIndex((line) => line.trim() && !line.startsWith('#') && !isCedictLine(line));
  if (wrong >= 0)
    throw new InputError(`${path}, line ${wrong + 1} should read "Traditional Simplified [pin1 yin1] /sense/".`);
  const entries = lines.flatMap((line) => parseCedictLine(line).entries);
  return isForward ? entries : entries.map((entry) => ({ ...entry, source: entry.target, target: entry.source }));
}

/** A dictionary or name list, in any format that a glossary can have, or in CC-CEDICT's. */
export async function readEntries(path: string, options: TrainingReadOptions): Promise<DictionaryEntry[]> {
  if (/\.u8(?:\.gz)?$|cedict[^/\\]*\.txt(?:\.gz)?$/i.test(path)) return readCedict(path, options);
  const { from, to } = options;
  const terms = await readGlossary([fileInput(path)], options);
  const entries = terms
    .filter(({ sourceLang = from, targetLang = to }) => sourceLang === from && targetLang === to)
    .map(({ source, target }) => ({ source, target }));
  if (entries.length === 0) throw new InputError(`${path} has no terms from ${from} into ${to}.`);
  return checked(entries, path, options);
}
