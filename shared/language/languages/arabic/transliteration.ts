import type { PartKind } from '../../../base/models/model.js';
import { memoise } from '../../../base/text/memoise.js';
import { capitalised } from '../../../base/text/normalise.js';
import { latinLetters } from '../../transliterate/latin.js';
import { SoundMatcher, similarityOfOdds } from '../../transliterate/sound-match.js';
import { Speller, spellWords } from '../../transliterate/speller.js';
import type { SpellingModelData } from '../../transliterate/spelling-model.js';
import type { NameCandidate, Script } from '../../transliterate/transliterator.js';

/** `bench/transliteration.ts` measures how many names, and how many unrelated words, pass at these odds. */
const EVEN_ODDS = 250;

const ARTICLE = 'ال';
/** The article as English writes it, plain or assimilated: al-Quds, El Sisi, ash-Shams. */
const LATIN_ARTICLE = /^(?:[aeu]l|a[dnrstz]h?)[- ](?=..)/i;

const SAME_SOUND: Record<string, string> = { أ: 'ا', إ: 'ا', آ: 'ا', ى: 'ي', ة: 'ه' };

export const arabicSound = (letter: string): string => SAME_SOUND[letter] ?? letter;

/** Without vowel marks, tatweel, or anything that is not Arabic. */
export const arabicLetters = (text: string): string =>
  text.normalize('NFKC').replace(/[^\u0621-\u063a\u0641-\u064a\u067e-\u06d3]/g, '');

const hasArticle = (word: string): boolean => word.startsWith(ARTICLE) && word.length > 4;

class ArabicScript implements Script {
  private readonly matcher: SoundMatcher;
  private readonly speller: Speller;
  private readonly arabicReadings = memoise((text) => {
    const word = arabicLetters(text);
    return hasArticle(word) ? [word, word.slice(ARTICLE.length)] : [word].filter(Boolean);
  });
  private readonly latinReadings = memoise((text) => [
    ...new Set([text, text.replace(LATIN_ARTICLE, '')].map(latinLetters)),
  ]);

  constructor(data: SpellingModelData) {
    this.matcher = new SoundMatcher(data, arabicSound);
    this.speller = new Speller(data);
  }

  similarity(arabic: string, latin: string): number {
    let odds = 0;
    for (const word of this.arabicReadings(arabic)) {
      for (const letters of this.latinReadings(latin)) odds = Math.max(odds, this.matcher.odds(word, letters));
    }
    return similarityOfOdds(odds, EVEN_ODDS);
  }

  toLatin(name: string): NameCandidate[] {
    return spellWords(name.split(/\s+/).map(arabicLetters).filter(Boolean), (word) => this.wordToLatin(word), ' ');
  }

  fromLatin(name: string): NameCandidate[] {
    const words = name.split(/(?<!\b[ae]l)[\s-]+/i).filter(latinLetters);
    return spellWords(words, (word) => this.wordFromLatin(word), ' ');
  }

  private wordToLatin(word: string): NameCandidate[] {
    const prefix = hasArticle(word) ? 'al-' : '';
    return this.speller
      .toLatin(prefix ? word.slice(ARTICLE.length) : word)
      .map(({ text, probability }) => ({ text: prefix + capitalised(text), probability }));
  }

  private wordFromLatin(word: string): NameCandidate[] {
    const prefix = LATIN_ARTICLE.test(word) ? ARTICLE : '';
    return this.speller
      .fromLatin(latinLetters(word.replace(LATIN_ARTICLE, '')))
      .map(({ text, probability }) => ({ text: prefix + text, probability }));
  }
}

export const arabicPart: PartKind<SpellingModelData, Script> = {
  kind: 'transliteration',
  load: (data) => new ArabicScript(data),
};
