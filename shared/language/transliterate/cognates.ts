import { memoise } from '../../base/text/memoise.js';
import { latinLetters, letterAt } from './latin.js';
import { LONGEST_NAME } from './sound-match.js';

/** Applied in order, to level the regular differences between English, French and German spellings of one word. */
const LEVELLING: [RegExp, string][] = [
  [/(?<=...)(?:ically|iquement|ical|iques?|isch(?:e[mnrs]?)?|ics)$/, 'ic'],
  [/(?<=.....)(?:e?ments?|ly)$/, ''],
  [/(?<=...(?:al|ar|os|nt))e[mnr]$/, ''],
  [/(?<=...)[ae]n(?:ces?|cy|cies|z|zen)$/, 'ence'],
  [/(?<=...)(?:itat(?:en)?|ities|ity|ites)$/, 'ite'],
  [/(?<=...)(?:ien|ies|ias?|ie)$/, 'y'],
  [/(?<=...)(?:itis|itiden)$/, 'ite'],
  [/(?<=...)(?:osis|oses|osen)$/, 'ose'],
  [/(?<=..)(?:euses?|eux|ous)$/, 'os'],
  [/(?<=...)(?:eurs?|ours?|oren)$/, 'or'],
  [/(?<=...)(?:aires?|ary|aries)$/, 'ar'],
  [/(?<=...)(?:elles?|els|aux|ell(?:e[mnrs])?)$/, 'al'],
  [/(?<=...)(?:ifs?|iven)$/, 'ive'],
  [/(?<=...)(?:ier(?:en|t|te[mnrs]?)|ated?|ed|ing|ees?)$/, ''],
  [/(?<=ion)en$|(?<=ism)us$/, ''],
  [/(?<=....)s$/, ''],
  [/(?<=....)e+$/, ''],
  [/t?sch|tch|sh/g, 'ch'],
  [/ph/g, 'f'],
  [/(?<=[trk])h/g, ''],
  [/qu|ck|[kzq]/g, 'c'],
  [/[ao]e/g, 'e'],
  [/ou/g, 'u'],
  [/[yj]/g, 'i'],
  [/w/g, 'v'],
  [/(.)\1+/g, '$1'],
];

interface Skeleton {
  letters: string;
  levelled: string;
  /** A bit for each letter of `levelled`. */
  present: number;
}

const VOWELS = [...'aeiou'].reduce((bits, vowel) => bits | (1 << letterAt(vowel, 0)), 0);
/** Vowels drift between languages more than consonants do. */
const VOWEL_COST = 0.6;
const MOST_UNSHARED_LETTERS = 5;
// Each edit needs three shared letters.
const EDIT_WEIGHT = 3;
const EVEN_EVIDENCE = 3.3;

const costOf = (letter: number): number => ((VOWELS >> letter) & 1 ? VOWEL_COST : 1);

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

const row = new Float64Array(2 * LONGEST_NAME);

function editDistance(a: string, b: string): number {
  row[0] = 0;
  for (let j = 0; j < b.length; j++) row[j + 1] = row[j] + costOf(letterAt(b, j));
  for (let i = 0; i < a.length; i++) {
    const x = letterAt(a, i);
    let diagonal = row[0];
    row[0] += costOf(x);
    for (let j = 0; j < b.length; j++) {
      const y = letterAt(b, j);
      const swapped = diagonal + (x === y ? 0 : Math.max(costOf(x), costOf(y)));
      diagonal = row[j + 1];
      row[j + 1] = Math.min(swapped, diagonal + costOf(x), row[j] + costOf(y));
    }
  }
  return row[b.length];
}

/** Compares words by spelling. `romanise` writes a word of another script in Latin letters. */
export function cognateSimilarity(romanise = (word: string): string => word): (a: string, b: string) => number {
  const skeletonOf = memoise((word): Skeleton => {
    const letters = latinLetters(romanise(word));
    const levelled =
      letters.length > LONGEST_NAME ? '' : LEVELLING.reduce((text, [from, to]) => text.replace(from, to), letters);
    return { letters, levelled, present: [...levelled].reduce((bits, letter) => bits | (1 << letterAt(letter, 0)), 0) };
  });
  return (first, second) => {
    const [a, b] = [skeletonOf(first), skeletonOf(second)];
    if (a.letters === b.letters && a.letters.length > 3) return 1;
    const shorter = Math.min(a.levelled.length, b.levelled.length);
    const longer = Math.max(a.levelled.length, b.levelled.length);
    if (shorter < 2 || longer > 2 * shorter || bitCount(a.present ^ b.present) > MOST_UNSHARED_LETTERS) return 0;
    const edits = editDistance(a.levelled, b.levelled) + (a.levelled[0] === b.levelled[0] ? 0 : 0.4);
    // Beyond a dozen letters, length excuses no more edits: long words often differ in a prefix alone.
    return 1 / (1 + Math.exp(EVEN_EVIDENCE + EDIT_WEIGHT * edits - Math.min((shorter + longer) / 2, 12)));
  };
}
