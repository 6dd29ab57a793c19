import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { isCapitalised } from '../../../shared/base/text/normalise.js';
import { vocabularyPart, WordClass } from '../../../shared/language/analysis/vocabulary.js';
import { splitClitics } from '../../../shared/language/languages/arabic/clitics.js';
import {
  createReader,
  lightStem,
  stemArabic,
  withoutArticle,
} from '../../../shared/language/languages/arabic/lemmas.js';
import { normaliseArabic } from '../../../shared/language/languages/arabic/spelling.js';
import { FUNCTION_WORDS, IRREGULAR } from '../../../shared/language/languages/arabic/words.js';
import { type BilingualRow, readDictionaries, readNames, readParallel } from '../corpora.js';
import { classOfTag, VocabularyEntries, WordCounts } from './entries.js';

const SHARED_SENSES = 0.6;
const BORNE_OUT = 0.15;
const UNSEEN_WORD = 1;
const UNSEEN_NAME = 0.03;

const wordsOf = (text: string): string[] => text.match(/[ء-ي][ء-\u0652]*/g) ?? [];
const normsOf = (text: string): string[] => wordsOf(text).map(normaliseArabic);

/** Dictionaries list some plurals and feminines. One whose senses its singular shares gives way to it. */
function dropInflected(entries: VocabularyEntries, senses: ReadonlyMap<string, ReadonlySet<string>>): void {
  const listed = createReader(entries.vocabulary());
  const kept = new Set(IRREGULAR.values());
  for (const [word, own] of senses) {
    const covers = (lemma: string): boolean =>
      [...own].filter((sense) => senses.get(lemma)?.has(sense)).length >= own.size * SHARED_SENSES;
    // A noun in ة is a singular, whatever is listed without the ة.
    if (word.endsWith('ة') && (entries.get(word) as number) & WordClass.noun) continue;
    const isForm = listed(word).some(({ lemma }) => lemma !== word && entries.has(lemma) && covers(lemma));
    if (isForm && !kept.has(word)) entries.delete(word);
  }
}

/** Lemmas, and the English of each name. */
async function readEntries(): Promise<{ entries: VocabularyEntries; spellings: Map<string, string[]> }> {
  const entries = new VocabularyEntries();
  const spellings = new Map<string, string[]>();
  const senses = new Map<string, Set<string>>();
  const commonWords = new Set((await readDictionaries('de')).map(([, english]) => english));
  const addName = (name: string, english: string): void => {
    // Languages and peoples are adjectives, which must meet their other forms.
    if (/^ال...+ية$/.test(name)) entries.add(lightStem(name), WordClass.adjective);
    if (
      /^ال...+ية$/.test(name) ||
      (name.startsWith('ال') && commonWords.has(english.toLowerCase()) && !commonWords.has(english))
    )
      return;
    if (name.length < 3 || FUNCTION_WORDS.has(name)) return;
    entries.add(name, WordClass.name);
    spellings.set(name, [...(spellings.get(name) ?? []), english.toLowerCase()]);
  };
  for (const [term, english, tag] of await readDictionaries('ar')) {
    // A verb is often listed with its preposition.
    const [word, ...rest] = normsOf(term);
    if (!word || word.length < 2 || rest.some((next) => tag !== 'VERB' || !FUNCTION_WORDS.has(next))) continue;
    if (tag === 'NOUN' && isCapitalised(english)) addName(word, english);
    else if (tag !== 'VERB' || word[0] !== 'ي') {
      // In التزام and التهاب the first letters are no article.
      const lemma = tag !== 'VERB' && /^ال[^ت]../.test(word) && term.startsWith('ال') ? withoutArticle(word) : word;
      entries.add(lemma, classOfTag(tag));
      senses.set(lemma, (senses.get(lemma) ?? new Set()).add(english));
    }
  }
  dropInflected(entries, senses);
  for (const lemma of IRREGULAR.values()) if (!entries.has(lemma)) entries.add(lemma, WordClass.noun);
  // Titles are names and common concepts alike, so those whose English is a common word are nouns.
  const titles = (await readNames('ar', ['wikipedia-titles'])).filter(([title, english]) => {
    const [word, more] = normsOf(title);
    const isCommon = commonWords.has(english.toLowerCase()) && !commonWords.has(english);
    if (!word || more || word.startsWith('ال')) return false;
    if (isCommon && word.length > 2) entries.add(word, WordClass.noun);
    return !isCommon;
  });
  for (const [name, english] of [...(await readNames('ar', ['cldr', 'wikidata-persons', 'google'])), ...titles]) {
    const words = normsOf(name.replace(/^(?:محافظة|مقاطعة|ولاية|بلدية|إقليم|منطقة) /, ''));
    if (words.length === 1) addName(words[0], english);
  }
  return { entries, spellings };
}

/** How often each name stands in a sentence whose translation has it too. */
function countNames(rows: readonly BilingualRow[], spellings: ReadonlyMap<string, string[]>): WordCounts {
  const counts = new WordCounts();
  for (const [arabic, english] of rows) {
    const words = new Set(english.toLowerCase().split(/\P{L}+/u));
    for (const norm of normsOf(arabic)) if (spellings.get(norm)?.some((name) => words.has(name))) counts.add(norm);
  }
  return counts;
}

/** Dictionary lemmas, names, and nouns that the corpus shows with an article; costs are from reading the corpus. */
export async function arabicVocabulary(): Promise<PackedPart[]> {
  const { entries, spellings } = await readEntries();
  const rows = await readParallel('ar');
  const written = new WordCounts();
  for (const [text] of rows) for (const word of wordsOf(text)) written.add(word);
  const names = countNames(rows, spellings);

  const bare = new WordCounts();
  for (const [word, count] of written) bare.add(withoutArticle(normaliseArabic(word)), count);
  // Name lists are so long that they hold many common words, which translations seldom bear out as names.
  for (const [word, classes] of entries) {
    if (!(classes & WordClass.name) || names.of(word) > bare.of(word) * BORNE_OUT) continue;
    if (bare.of(word) < 2) continue;
    if (classes === WordClass.name) entries.delete(word);
    else entries.set(word, classes & ~WordClass.name);
  }

  const common = createReader(
    new VocabularyEntries([...entries].filter(([, classes]) => classes !== WordClass.name)).vocabulary(),
  );
  for (const [word, count] of written) {
    const norm = normaliseArabic(word);
    if (count < 2 || !/^ال.../.test(word) || names.of(norm) * 2 > count) continue;
    if (!common(norm).some(({ cost }) => cost < 5)) entries.add(lightStem(norm), WordClass.noun);
  }

  // The first counts are of words that stand bare, which need no analysis.
  let counts = bare;
  const costed = () =>
    entries.vocabulary((lemma, classes) =>
      classes === WordClass.name
        ? Math.log(counts.total / (names.of(lemma) * 3 + UNSEEN_NAME))
        : counts.cost(lemma, UNSEEN_WORD),
    );
  const first = createReader(costed());
  counts = new WordCounts();
  for (const [word, count] of written) {
    for (const { norm } of count > 1 ? splitClitics(word, first) : []) {
      if (!FUNCTION_WORDS.has(norm)) counts.add(stemArabic(norm, first), count);
    }
  }
  return [packPart(vocabularyPart, 'ar', costed().data)];
}
