import { memoise } from '../../../base/text/memoise.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { FUNCTION_WORDS, IRREGULAR } from './words.js';

/** One way to read a word that has no clitics. */
interface AlignedSegment {
  lemma: string;
  /** In nats: the lemma's rarity and that of the inflection. */
  cost: number;
  /** The `WordClass` bits that this reading allows. */
  classes: number;
}

export const NOMINAL = WordClass.noun | WordClass.adjective | WordClass.adverb;
export const ANY_CLASS = 0xff;
const COMMONEST = /^(?:في|من|ان|لان|قد|لم|لا|ما|الي|علي|نفس)$/;

const functionWordCost = (word: string): number => (COMMONEST.test(word) ? 2.5 : 6);

/** A pattern, its cost, and the lemmas that it may be a form of. */
type Rule = readonly [RegExp, number, ...string[]];

const NOUN_ENDINGS: readonly Rule[] = [
  [/^(.{2,})ة$/, 2, '$1'],
  [/^(.{2,})ات$/, 1, '$1ة', '$1اة'],
  [/^(.{2,})ات$/, 2.5, '$1'],
  [/^(.{2,})(?:ون|ين)$/, 2.5, '$1', '$1ي'],
  [/^(.{2,})(?:ان|ا)$/, 3, '$1'],
  [/^(.{2,})ت(?:ان|ين|ي|ا)$/, 4, '$1ة'],
  [/^(.{3,})[وي]$/, 6, '$1'],
  [/^(.{3,})ه$/, 6, '$1ة'],
];

/** Broken plurals. They cost enough that a listed word is never read as one. */
const PLURALS: readonly Rule[] = [
  [/^ا(..)ا(.)$/, 5, '$1$2'],
  [/^ا(.)[وي]ا(.)$/, 5, '$1ا$2'],
  [/^(..)و(.)$/, 6, '$1$2'],
  [/^(..)ائ(.)$/, 5, '$1ي$2ة', '$1ا$2ة'],
  [/^(.)وا(..)$/, 5, '$1ا$2', '$1ا$2ة'],
  [/^(..)ا(..)$/, 5, '$1$2', '$1$2ة'],
  [/^(..)ا(.)ي(.)$/, 5, '$1$2ي$3', '$1$2و$3', '$1$2ا$3'],
  [/^ا?(..)(.)اء$/, 6, '$1ي$2'],
  [/^ا(..)(.)ة$/, 6, '$1ا$2'],
];

const PERFECT: readonly Rule[] = [
  [/^(.{2,})(?:ت|وا)$/, 1.5, '$1', '$1ي', '$1ا'],
  [/^(.{3,})(?:نا|تم|تا|ا|ن)$/, 4, '$1'],
];
const IMPERFECT = /^(?!ال[^تق])[يتنا](.{2,}?)(ون|وا|ين|ان)?$/;
/** From the imperfect's base to the perfect: derived forms regain their alef, and weak roots their weak letter. */
const IMPERFECT_BASES: readonly Rule[] = [
  [/^(.+)$/, 0, '$1'],
  [/^(.+)$/, 1, 'ا$1'],
  [/^(.+)[وي](.)$/, 0.5, '$1ا$2', 'ا$1ا$2'],
  [/^(.{2,})و$/, 1, '$1ا'],
  [/^(..)$/, 1, 'و$1'],
  [/^(.{2,})$/, 3, '$1ي', 'ا$1ي'],
];

const byCost = (a: AlignedSegment, b: AlignedSegment): number => a.cost - b.cost;

type Visit = (lemma: string, cost: number) => void;

function apply(rules: readonly Rule[], word: string, visit: Visit): void {
  for (const [pattern, cost, ...lemmas] of rules) {
    if (pattern.test(word)) for (const lemma of lemmas) visit(word.replace(pattern, lemma), cost);
  }
}

export const withoutArticle = (word: string): string => word.replace(/^ال(?=..)/, '');

/** For words that the vocabulary lacks: the article and sound plural endings go, as in Larkey's light stemmers. */
export const lightStem = (word: string): string =>
  withoutArticle(word).replace(/(?<=...)(?:ة|ات|(?<=ي)(?:ون|ين))$/, '');

function readingsOf(word: string, vocabulary: Vocabulary): AlignedSegment[] {
  const readings: AlignedSegment[] = [];
  const as =
    (allowed: number, extra = 0): Visit =>
    (lemma, cost) => {
      const classes = vocabulary.classes(lemma) & allowed;
      if (classes) readings.push({ lemma, cost: vocabulary.cost(lemma) + cost + extra, classes });
    };
  if (FUNCTION_WORDS.has(word)) {
    return [{ lemma: IRREGULAR.get(word) ?? word, cost: functionWordCost(word), classes: WordClass.other }];
  }
  const base = withoutArticle(word);
  const irregular = IRREGULAR.get(word) ?? IRREGULAR.get(base);
  if (irregular)
    return [{ lemma: irregular, cost: vocabulary.cost(irregular), classes: vocabulary.classes(irregular) }];
  as(ANY_CLASS)(word, 0);
  if (base !== word) {
    as(NOMINAL)(base, 0);
    as(WordClass.name)(base, 3);
  }
  apply(NOUN_ENDINGS, base, as(NOMINAL));
  apply(PLURALS, base, as(WordClass.noun));
  if (/^ال[^تق]../.test(word)) return readings.sort(byCost);
  apply(PERFECT, word, as(WordClass.verb));
  const [, root, ending] = IMPERFECT.exec(word) ?? [];
  const person = 'يت'.includes(word[0]) ? 1.5 : 3;
  if (root) apply(IMPERFECT_BASES, root, as(WordClass.verb, person + (ending ? 1 : 0)));
  if (ending) apply(IMPERFECT_BASES, root + ending, as(WordClass.verb, person));
  return readings.sort(byCost);
}

/** Every reading of a normalised word that a vocabulary bears out, likeliest first. */
export type Reader = (word: string) => readonly AlignedSegment[];

export const createReader = (vocabulary: Vocabulary): Reader => memoise((word) => readingsOf(word, vocabulary));

/** A word that is itself a headword keeps its own stem unless another reading is this much likelier, in nats. */
const HEADWORD_LEAD = 2.5;

export function stemArabic(word: string, read: Reader): string {
  const readings = read(word);
  if (readings.length === 0) return lightStem(word);
  const base = withoutArticle(word);
  const listed = readings.find(({ lemma, classes }) => lemma === base && classes !== WordClass.name);
  return listed && listed.cost < readings[0].cost + HEADWORD_LEAD ? base : readings[0].lemma;
}
