import { withoutAccents } from '../../../base/text/normalise.js';
import { snowballStemmer } from '../../analysis/snowball.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { listedLemma, possibleInfinitives } from './irregular.js';

const snowball = snowballStemmer('French');

/** The stem of a dictionary's headword. */
export const stemFrenchLemma = (lemma: string): string =>
  withoutAccents(snowball(lemma.replaceAll('œ', 'oe'))).replace(/(?<=...[lt])(?<=ll|tt)$/, '');

/** Regular endings that Snowball leaves on. */
const MISSED_ENDING = /(?<=...)(?:ent|i?ons|s|x)$/;

export function frenchStemmer(vocabulary: Vocabulary): (norm: string) => string {
  const isVerb = (infinitive: string): boolean => (vocabulary.classes(`${infinitive}.`) & WordClass.verb) !== 0;
  return (norm) => {
    const word = norm.replaceAll('œ', 'oe');
    const lemma = listedLemma(word) ?? possibleInfinitives(word).find(isVerb);
    const stem = stemFrenchLemma(lemma ?? word);
    if (lemma || vocabulary.classes(stem)) return stem;
    const shorter = ['', 'er', 'ir'].map((ending) => stemFrenchLemma(word.replace(MISSED_ENDING, ending)));
    return shorter.find((other) => vocabulary.classes(other)) ?? stem;
  };
}
