import { memoise } from '../../../../base/text/memoise.js';
import { capitalised } from '../../../../base/text/normalise.js';
import { latinLetters } from '../../../transliterate/latin.js';
import { type Count, type CountTableData, countReader } from '../../../transliterate/spelling-model.js';
import { regionalSurnames, spellingsOfSyllable } from './romanisations.js';

/** Toneless syllables, with `v` for ü. */
export interface PinyinData {
  /** By character, simplified or traditional. The usual reading in names comes first. Also by name, where that is not the usual reading, as in 重庆. */
  readings: CountTableData;
  /** By surname, of one character or two. */
  surnames: CountTableData;
}

/** English words that are also syllables, so that only a capital suggests a name. */
const ENGLISH_SYLLABLES = new Set(
  `a an ban bang bin can chin chun den die fan fang gang gun ha hang he hen hung jun ken king lie long lung man me men
  mi nun pan pen pie pin ran rang run sang she sing so song sun sung tan ten tie to ton wing yen you young law park moon pa ma`.split(
    /\s+/,
  ),
);

// How far a match of whole syllables can be trusted. One short syllable is easily met by chance.
const SEVERAL_SYLLABLES = 0.97;
const SURNAME = 0.8;
const ONE_SYLLABLE = 0.55;
const DOUBTFUL = 0.3;

/** Joins syllables as pinyin does, with an apostrophe where the break would be unclear: Xi'an. */
const joined = (syllables: readonly string[]): string =>
  capitalised(
    syllables
      .map((syllable, i) => (i > 0 && /^[aeo]/.test(syllable) ? `'${syllable}` : syllable))
      .join('')
      .replaceAll('v', 'ü'),
  );

/** Reads Chinese names aloud. */
export class Pinyin {
  private readonly readingsOf: (character: string) => Count[];
  private readonly surnameReadingsOf: (surname: string) => Count[];
  private readonly regional = regionalSurnames();
  private readonly spellingsOf = memoise((character) => [
    ...new Set(this.readingsOf(character).flatMap(([syllable]) => spellingsOfSyllable(syllable))),
  ]);
  private readonly wordSpellings = memoise((word) => Array.from(word, this.spellingsOf));

  constructor(data: PinyinData) {
    this.readingsOf = countReader(data.readings);
    this.surnameReadingsOf = countReader(data.surnames);
  }

  /** Empty for anything but a Chinese character. */
  syllable(character: string): string {
    return this.readingsOf(character)[0]?.[0] ?? '';
  }

  /** The surname that a name would start with, if it were a person's. */
  surname(name: string): string | undefined {
    return [name.slice(0, 2), name.slice(0, 1)].find(
      (start) => this.surnameReadingsOf(start).length > 0 && (start.length === 1 || name.length > 2),
    );
  }

  /** "Kuang Xianming". Undefined if the name has no such shape. */
  person(name: string): string | undefined {
    const surname = this.surname(name) ?? name.slice(0, 1);
    const given = name.slice(surname.length);
    if (given.length > 2 || !this.place(name)) return undefined;
    const family = this.surnameReadingsOf(surname)[0]?.[0].split(' ') ?? [this.syllable(surname)];
    return `${joined(family)} ${this.place(given) ?? ''}`.trim();
  }

  /** "Shijiazhuang". Undefined if a character has no reading. */
  place(name: string): string | undefined {
    const syllables =
      this.readingsOf(name)[0]?.[0].split(' ') ?? Array.from(name, (character) => this.syllable(character));
    return name && syllables.every(Boolean) ? joined(syllables) : undefined;
  }

  /** Whether `letters` are the whole of `word`, in pinyin or Wade-Giles. */
  spells(word: string, letters: string): boolean {
    return runLength(this.wordSpellings(word), 0, letters, 0) === word.length;
  }

  /** How surely a Latin word is the reading of `word`, or of a run of its characters. `letters` are its `latinLetters`. */
  similarity(word: string, latin: string, letters = latinLetters(latin)): number {
    const spellings = this.wordSpellings(word);
    let best = word.length <= 4 && this.regional.get(word[0])?.includes(letters) ? ONE_SYLLABLE : 0;
    for (let from = 0; from < spellings.length; from++) {
      const length = runLength(spellings, from, letters, 0);
      if (length > 1) return letters.length > 3 || length === spellings.length ? SEVERAL_SYLLABLES : ONE_SYLLABLE;
      if (length === 1) best = Math.max(best, this.trustInSyllable(word, from));
    }
    return best > DOUBTFUL && ENGLISH_SYLLABLES.has(latin) ? DOUBTFUL : best;
  }

  private trustInSyllable(word: string, at: number): number {
    if (word.length > 3 || !this.surname(word)) return word.length === 1 ? ONE_SYLLABLE : DOUBTFUL;
    return at === 0 ? SURNAME : ONE_SYLLABLE;
  }
}

/** How many characters from `from` on spell exactly the letters from `at` on; 0 if none do. */
function runLength(spellings: readonly string[][], from: number, letters: string, at: number): number {
  if (from === spellings.length) return 0;
  for (const spelling of spellings[from]) {
    if (spelling.charCodeAt(0) !== letters.charCodeAt(at) || !letters.startsWith(spelling, at)) continue;
    if (at + spelling.length === letters.length) return 1;
    const rest = runLength(spellings, from + 1, letters, at + spelling.length);
    if (rest) return rest + 1;
  }
  return 0;
}
