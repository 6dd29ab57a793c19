import type { Model } from '../base/models/model.js';
import type { LanguageModule } from './module.js';
import type { NumberReader } from './numbers/number-language.js';
import type { UnitName } from './numbers/unit-table.js';
import type { Grammar } from './realise/grammar.js';
import type { Usage } from './realise/usage.js';
import type { Script } from './transliterate/transliterator.js';

/**
 * Lower-case entries with spaces between them. `_` joins the words of a phrase, and `(a|b|)` gives a choice of
 * spellings. `*` stands for any letters, and `+` for two or more; negation and limits may use both, and measures the first.
 */
export type WordList = string;

/** What a limiting word can mean. Losing one, or swapping it for another, changes what a sentence commits to. */
// biome-ignore format: one row reads better than eleven
export const LIMIT_MEANINGS = ['only', 'atLeast', 'atMost', 'except', 'always', 'permanently', 'never', 'all', 'before', 'after', 'must'] as const;
export type Limit = (typeof LIMIT_MEANINGS)[number];

export interface Negation {
  /** Words that negate a clause. */
  words: WordList;
  /** Shapes of words that an affix negates: Czech `ne+`, Turkish `+(maz|mez)*`. */
  affixed?: WordList;
  /** Words that have such a shape but do not negate a clause. */
  lookalikes?: WordList;
  /** Phrases in which a negation word negates nothing: "not only". */
  idioms?: WordList;
  /** Words that may do a negation's work: "impossible", "fail". It is generous, so a match proves nothing. */
  implied: WordList;
  /** Several negation words in a clause make one negation: "nikdy nic neřekl". */
  concord?: boolean;
  /** A negation may stand after the word that it governs: "kommt nicht". */
  follows?: boolean;
}

/** Spellings by value. Read them with `spellings`. */
export interface NumberWords {
  /** Those that are added up, with their inflected forms: units, teens, tens, and hundreds that are one word. */
  cardinals: Record<number, WordList>;
  /** Those that multiply what stands before them, with their abbreviations. */
  scales: Record<number, WordList>;
  ordinals?: Record<number, WordList>;
  /** Words that have a value but are not parts of numbers: half, both, twice, dozen. */
  hints?: Record<number, WordList>;
  /** Spellings above that are ordinary words or articles too. */
  ambiguous?: WordList;
  /** What may stand between the parts of one number: "treinta y dos", "tweeëntwintig". */
  conjunctions?: WordList;
  /** What may stand between a count and its scale: "20 de milioane". */
  beforeScale?: WordList;
  /** The parts of a number may be written as one word: "tjugofem", 二十五. */
  compounds?: boolean;
  /** Each of those parts takes the word's ending: "kahdessasadassa". */
  inflectsParts?: boolean;
  /** "Five and twenty". */
  unitsFirst?: boolean;
  /** Case endings and counters that may be joined to a number word. */
  endings?: WordList;
  /** The word for the decimal mark. */
  point?: WordList;
  percent?: WordList;
}

/** Words that stand beside a number. CLDR has the names of common units and of currencies, so list only what it lacks. */
export interface MeasureWords {
  units?: Partial<Record<UnitName, WordList>>;
  /** Short names, by ISO 4217 code in lower case. */
  currencies?: Record<string, WordList>;
  /** What may stand before a unit, with `_` for a space after it: "2 millions d'euros". */
  beforeUnit?: WordList;
  /** Joins a unit to another with no space after it. */
  per?: WordList;
  /** These two join the figures of a range, and of a size. */
  to?: WordList;
  by?: WordList;
  /** What may stand between a day and its month. */
  inDate?: WordList;
  /** These two make a figure inexact, from before it and from after it. */
  about?: WordList;
  orSo?: WordList;
  /** These two make it negative, from before it and from after it. */
  minus?: WordList;
  belowZero?: WordList;
  /** Words for "less" that are too slight to be aligned, and may stand for a minus sign. */
  less?: WordList;
  /** Floors, school years and limits, which languages count from different starts. */
  ranks?: WordList;
}

/** Signs and abbreviations that another language may spell out. */
// biome-ignore format: one row
export const SIGNS = ['$', '€', '£', '¥', '%', '°', 'km', 'm', 'cm', 'mm', 'kg', 'mg', 'ml', 'h', 'min', '#', 'dr', 'mr', 'ms', 'prof', 'st'] as const;
export type Sign = (typeof SIGNS)[number];

/** Decimal marks, month names and plural categories are not here: `Intl` has CLDR's for `Language.tag`. */
export interface Typography {
  /** Opening and closing marks, as CLDR gives them: the outer pair, then the inner. */
  quotes: string;
  /** These three are `,` `.` and `?` unless given. An empty `stop` means that sentences end with no mark. */
  comma?: string;
  stop?: string;
  questionMark?: string;
  /** Where a space ends a sentence or a clause: the words that carry a sentence on after a space, and before one. */
  continuesAfterSpace?: WordList;
  continuesBeforeSpace?: WordList;
  /** Endings that make a sentence a question even where it has a full stop. */
  questionEndings?: WordList;
  /** A full stop after a short number makes it an ordinal. */
  dottedOrdinals?: boolean;
  /** Every noun has a capital, so a capital does not mark a name. */
  capitalisesNouns?: boolean;
  /** Common words that always have a capital, as written. */
  alwaysCapital?: WordList;
  /** A heading may give each content word a capital. */
  titleCase?: boolean;
  /** A space stands before ? ! : and ; */
  spacedHighMarks?: boolean;
  /** Running text spells foreign names in the language's own script. */
  respellsNames?: boolean;
}

/** What an edit must know of how words are put together. */
export interface Syntax {
  /** One noun can take another's place with no change to the words round it. */
  genderless?: boolean;
  /** A term is never part of a longer word, so it is looked for among whole words only. */
  termsStandAlone?: boolean;
  /** A compound noun is one word, with its head last: "Steueramt". */
  closedCompounds?: boolean;
  /** A compound noun is its parts with spaces between, head last: "tax office". */
  openCompounds?: boolean;
  /** A subject always stands before its verb. */
  subjectFirst?: boolean;
  /** A comma may stand before a list's last "and". */
  serialComma?: boolean;
  /** Every subordinate clause is set off by commas. */
  commaBeforeClauses?: boolean;
  /** Particles that carry a sentence on after a quotation. */
  quotatives?: WordList;
  articles?: WordList;
  /** What may stand before an article: "all the". */
  predeterminers?: WordList;
  /** Pronouns that start a clause which needs no comma. */
  relatives?: WordList;
  /** Tokens that belong to the word before them, even across a space. */
  contractions?: WordList;
  /** Those of them that stay when the word is replaced. */
  possessives?: WordList;
  /** Tokens that are written as the start of the next word, and those of them that may also end a word. */
  joinsNext?: WordList;
  alsoEndsWord?: WordList;
  /** Words that nothing may part from a number before them, or after them, besides those that are read as part of it. */
  afterNumber?: WordList;
  beforeNumber?: WordList;
  /** Words that start a clause which never has a comma. */
  complementisers?: WordList;
}

/** All that Lacuna knows of one language. */
export interface LanguageProfile {
  /** ISO 639. */
  code: string;
  /** ISO 15924 codes of the scripts that it is written in, with `Hani` for Chinese characters. */
  scripts: WordList;
  /** No spaces stand between words. */
  unspaced?: boolean;
  /** Words after which a full stop does not end the sentence. */
  abbreviations: WordList;
  /** The same, but only before a number. */
  numberAbbreviations?: WordList;
  /** Articles, pronouns, adpositions, conjunctions, auxiliaries and particles. */
  functionWords: WordList;
  /** Those of them that say nothing of their own: articles, and words that only link. */
  lightWords?: WordList;
  /** Words that join a list's items, besides CLDR's "and" and "or". */
  conjunctions?: Partial<Record<'and' | 'or', WordList>>;
  /** Words that only make a request polite, and that translators add freely. */
  politeWords?: WordList;
  /** Words that lose their vowel and join the next with an apostrophe, and are cut from it: "dell'anno". */
  elisions?: WordList;
  /** Particles that are written as the start of the next word, and may stand before any listed word. */
  proclitics?: WordList;
  negation: Negation;
  /**
   * `except` includes "unless", `atLeast` "or more", and `atMost` "up to". The first two entries of a list seldom mean
   * anything else, and only their loss is reported. The rest show that a limit is still said, and may be generous.
   */
  limits: Record<Limit, WordList>;
  /** Number words as lists, or else code that reads them. */
  numbers?: NumberWords;
  numberReader?: NumberReader;
  measures?: MeasureWords;
  signs?: Partial<Record<Sign, WordList>>;
  /** The roots of its words for "translation", which mark a chat model's talk about its task. */
  translationRoots?: WordList;
  /** What heads a table's columns, with no spaces or accents. */
  headers?: Partial<Record<'source' | 'mt' | 'target' | 'notes' | 'term', WordList>>;
  typography: Typography;
  syntax?: Syntax;
  /** English's length over this language's in human translations, as `runningLengths` counts it. 1 unless given. */
  lengthWeight?: number;
  /** How many times as often as usual its translators leave something out. */
  omitsMore?: number;
  /** Its code in the language identifier, where that has one model for it and a neighbour. */
  identifiedAs?: string;
  /** For each close neighbour that the identifier does not tell from it surely, common words that only the neighbour has. */
  neighbours?: Record<string, WordList>;
  /** Its number among the classifiers' features, if they were fitted on it with a lexicon. */
  featureCode?: number;
  /** Code that spells names in its script, and reads them back. */
  loadScript?(model: Model): Promise<Script | undefined>;
  /** Code that cuts, stems and flags words, for a language that needs more than its lists. */
  loadModule?(model: Model): Promise<LanguageModule>;
  /** Code that inflects and joins the words of an edit. */
  loadGrammar?(usage: Usage | undefined): Promise<Grammar | undefined>;
}
