import type { PartKind } from '../../../../base/models/model.js';
import { memoise } from '../../../../base/text/memoise.js';
import { capitalised } from '../../../../base/text/normalise.js';
import { latinLetters } from '../../../transliterate/latin.js';
import { LONGEST_NAME, SoundMatcher, similarityOfOdds } from '../../../transliterate/sound-match.js';
import { likeliest, Speller, spellWords } from '../../../transliterate/speller.js';
import type { SpellingModelData } from '../../../transliterate/spelling-model.js';
import type { NameCandidate, Script } from '../../../transliterate/transliterator.js';
import { type Origin, type OriginData, originClassifier, originFeatures } from './name-origin.js';
import { Pinyin, type PinyinData } from './pinyin.js';

export interface ChineseData {
  pinyin: PinyinData;
  origins: OriginData;
  spelling: SpellingModelData;
}

/** `bench/transliteration.ts` measures how many names, and how many unrelated words, pass at these odds. */
const EVEN_ODDS = 200;
export const LONGEST_NATIVE_NAME = 4;

/** The words that end the name of a Chinese place. */
const PLACE_SUFFIXES: Record<string, string> = {
  省: 'Province',
  市: 'City',
  县: 'County',
  区: 'District',
  镇: 'Town',
  乡: 'Township',
  村: 'Village',
};

/** How often each spelling is the one used, roughly: most texts drop the dots of ü, and many drop "County". */
const SPELLING_SHARES = { u: 0.5, ü: 0.3, v: 0.2 };
const BARE_PLACE_SHARE = 0.6;

/** A surname and a given name in pinyin. Many characters share each sound, so they cannot be told from it. */
const PINYIN_SYLLABLE =
  "(?:[zcs]h|[b-df-hj-np-tw-z]|')(?:[iuü]?(?:[aeo]ng|[ae]n|a[io]|ei|ou|[aeo])|i(?:ng?|u)?|[uü][ni]?)";
const PINYIN_NAME = new RegExp(`^${PINYIN_SYLLABLE} (?:${PINYIN_SYLLABLE}){1,2}$`, 'i');

const PINYIN_WORD = new RegExp(
  `^(?:${PINYIN_SYLLABLE}|(?=.*(?:zh|x[iu]|q[iu][^ae]|[aeio]ng))(?:${PINYIN_SYLLABLE}){2,3})$`,
  'i',
);

export function splitPlace(name: string): { base: string; suffix: string } {
  const suffix = name.length > 2 && name.slice(-1) in PLACE_SUFFIXES ? name.slice(-1) : '';
  return { base: name.slice(0, name.length - suffix.length), suffix };
}

/** The words of a foreign name stand between dots. */
export const chineseWords = (name: string): string[] => name.match(/\p{Script=Han}+/gu) ?? [];

function spellingsOfU(candidate: NameCandidate): NameCandidate[] {
  if (!candidate.text.includes('ü')) return [candidate];
  return Object.entries(SPELLING_SHARES).map(([letter, share]) => ({
    ...candidate,
    text: candidate.text.replaceAll('ü', letter),
    probability: candidate.probability * share,
  }));
}

class ChineseScript implements Script {
  private readonly pinyin: Pinyin;
  private readonly matcher: SoundMatcher;
  private readonly speller: Speller;
  private readonly originOf: (features: string[]) => Record<Origin, number>;
  private readonly lettersOf = memoise(latinLetters);
  private readonly partsOf = memoise((name) => {
    const words = name.length > LONGEST_NAME ? [] : chineseWords(name);
    return words.length > 1 ? [...words, words.join('')] : words;
  });

  constructor(data: ChineseData) {
    this.pinyin = new Pinyin(data.pinyin);
    this.matcher = new SoundMatcher(data.spelling, (character) => this.pinyin.syllable(character));
    this.speller = new Speller(data.spelling);
    this.originOf = originClassifier(data.origins);
  }

  similarity(chinese: string, latin: string): number {
    const letters = this.lettersOf(latin);
    if (letters.length < 2) return 0;
    let best = 0;
    for (const word of this.partsOf(chinese)) {
      best = Math.max(best, this.pinyin.similarity(word, latin, letters));
      // One character gives too little evidence for anything but its own reading.
      if (word.length > 1) best = Math.max(best, similarityOfOdds(this.matcher.odds(word, letters), EVEN_ODDS));
    }
    return best;
  }

  toLatin(name: string): NameCandidate[] {
    const words = chineseWords(name);
    if (words.length !== 1) return this.foreign(words, 1);
    const { base, suffix } = splitPlace(words[0]);
    const place = this.pinyin.place(base);
    if (!place || base.length > LONGEST_NATIVE_NAME) return this.foreign([base], 1);

    const origin = this.originOf(originFeatures(base, suffix, this.pinyin));
    const person = this.pinyin.person(words[0]);
    const native: NameCandidate[] = [
      { text: place, probability: origin.place * (suffix ? BARE_PLACE_SHARE : 1), native: 'place' },
    ];
    if (suffix) {
      native.push({
        text: `${place} ${PLACE_SUFFIXES[suffix]}`,
        probability: origin.place * (1 - BARE_PLACE_SHARE),
        native: 'place',
      });
    }
    // A lone character reads the same as a person and as a place.
    if (person)
      native.push({
        text: person,
        probability: origin.person + (person === place ? origin.place : 0),
        native: 'person',
      });
    return likeliest([...native.flatMap(spellingsOfU), ...this.foreign([base], origin.other)]);
  }

  fromLatin(name: string): NameCandidate[] {
    if (PINYIN_NAME.test(name) || PINYIN_WORD.test(name)) return [];
    const words = name.split(/\s+/).map(latinLetters).filter(Boolean);
    return spellWords(words, (letters) => this.speller.fromLatin(letters), '·');
  }

  private foreign(words: string[], share: number): NameCandidate[] {
    return spellWords(words, (word) => this.speller.toLatin(word), ' ').map(({ text, probability }) => ({
      text: text.split(' ').map(capitalised).join(' '),
      probability: probability * share,
    }));
  }
}

export const chinesePart: PartKind<ChineseData, Script> = {
  kind: 'transliteration',
  load: (data) => new ChineseScript(data),
};
