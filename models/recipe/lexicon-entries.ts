// The dictionaries and name lists of one pair, cleaned, and cut down to what running text is likely to hold.

import { isCapitalised } from '../../shared/base/text/normalise.js';
import type { Language, Tag } from '../../shared/language/language.js';
import { parseCedictLine } from '../../shared/tools/train/cedict.js';
import type { DictionaryEntry, TrainingPair } from '../../shared/tools/train/material.js';
import {
  type BilingualRow,
  DICTIONARIES,
  type Foreign,
  NAMES,
  readCedict,
  readDictionaries,
  readNames,
} from './corpora.js';
import { type EnglishUsage, readEnglishUsage } from './english-usage.js';

/** Entries joined through WordNet synsets hold near-synonyms as well as translations. */
const WEIGHTS: Record<string, number> = { wiktionary: 0.6, wordnet: 0.35, 'wikidata-persons': 0.5, google: 0.4 };
/** Titles are listed by how many Wikipedias have them. Past this many, one stays only if its words are in use. */
const FAMOUS_TITLES = 3000;
/** Past this many, a title that is a name stays only if it is one word. */
const KNOWN_TITLES = 20_000;
const NO_TERM = /^(?:Lists?|Index|Outline|Timeline|History|Flag|Coat of arms|Geography|Economy) of |\d|[:/&]/;

const lowerFirst = (text: string): string => text[0].toLowerCase() + text.slice(1);
const upperFirst = (text: string): string => text.replace(/(?<=^|[- ])\p{Ll}/gu, (letter) => letter.toUpperCase());
const unqualified = (name: string): string => name.replace(/\s*[,(（،].*/, '');

export interface LexiconEntries {
  dictionary: DictionaryEntry[];
  names: DictionaryEntry[];
}

class EntryCollector implements LexiconEntries {
  readonly dictionary: DictionaryEntry[] = [];
  readonly names: DictionaryEntry[] = [];

  constructor(
    private readonly language: Language,
    private readonly english: EnglishUsage,
    /** The norms of the foreign side of the parallel text. */
    private readonly seen: ReadonlySet<string>,
  ) {}

  addCedict(line: string): void {
    const { entries, isName } = parseCedictLine(line);
    if (entries.length === 0) return;
    const { source } = entries[0];
    const words = this.language.words(source);
    const inUse = words.length === 1 && this.seen.has(words[0]);
    if (words.length > 2 || (!inUse && source.length === 1)) return;
    if (isName && !inUse && !entries.some(({ target }) => this.english.isCurrent(target))) return;
    const translations = entries.filter(({ definition }) => !definition);
    const kept = inUse ? entries : translations.length > 0 ? translations.slice(0, 3) : entries.slice(0, 1);
    for (const entry of kept) (isName && isCapitalised(entry.target) ? this.names : this.dictionary).push(entry);
  }

  addTerm([term, target, tag]: BilingualRow, weight: number): void {
    // The Chinese Open Wordnet marks adjectives and adverbs with a particle, and has many names of species.
    const isChinese = this.language.code === 'zh';
    const source = isChinese && tag !== 'NOUN' ? term.replace(/(?<=..)\+?[的地]$/, '') : term;
    if (/[+…(（]|\.\./.test(source) || (isChinese && !this.isOneWord(source))) return;
    if (!this.english.isCurrent(target) && (target.includes(' ') || (isChinese && weight < WEIGHTS.wiktionary))) return;
    this.dictionary.push({ source, target, weight, tag: tag as Tag });
  }

  addPlace([name, english]: BilingualRow): void {
    const [source, target] = [unqualified(name), unqualified(english).replace(' & ', ' and ')];
    if (this.english.isCurrent(target) || (source !== target && this.english.knows(target)))
      this.names.push({ source, target, tag: 'PROPN' });
  }

  addPerson([source, lowerCased]: BilingualRow, weight: number): void {
    const target = upperFirst(lowerCased);
    if (this.english.knowsName(target) && this.isOneWord(source))
      this.names.push({ source, target, weight, tag: 'PROPN' });
  }

  addTitle([name, english]: BilingualRow, rank: number): void {
    const [source, title] = [unqualified(name), unqualified(english).replace(/(?<=^\S+) (?:language|people)$/, '')];
    if (!source || !title || NO_TERM.test(title) || title.split(' ').length > 4) return;
    if (this.english.isCommonNoun(title)) {
      const lowered = this.language.code === 'fr' && /^.\p{Ll}/u.test(source) ? lowerFirst(source) : source;
      this.dictionary.push({ source: lowered, target: lowerFirst(title), weight: 0.7, tag: 'NOUN' });
    } else if (
      rank < FAMOUS_TITLES ||
      (this.english.isCurrent(title) && (rank < KNOWN_TITLES || !title.includes(' ')))
    ) {
      this.names.push({ source, target: title, weight: 0.8, tag: 'PROPN' });
    }
  }

  private isOneWord(term: string): boolean {
    return this.language.words(term).length === 1;
  }
}

export async function readEntries(language: Language, parallel: readonly TrainingPair[]): Promise<LexiconEntries> {
  const code = language.code as Foreign;
  const seen = new Set(code === 'zh' ? parallel.flatMap(({ source }) => language.words(source)) : []);
  const collector = new EntryCollector(language, await readEnglishUsage(), seen);
  if (code === 'zh') for (const line of await readCedict()) collector.addCedict(line);
  for (const source of DICTIONARIES[code]) {
    for (const row of await readDictionaries(code, [source])) collector.addTerm(row, WEIGHTS[source]);
  }
  for (const source of NAMES[code]) {
    (await readNames(code, [source])).forEach((row, rank) => {
      if (source === 'cldr') collector.addPlace(row);
      else if (source === 'wikipedia-titles') collector.addTitle(row, rank);
      else collector.addPerson(row, WEIGHTS[source]);
    });
  }
  return { dictionary: collector.dictionary, names: collector.names };
}
