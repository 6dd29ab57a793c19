import type { GenderEvidence } from '../../../realise/train-usage.js';
import type { Usage } from '../../../realise/usage.js';

export type FrenchGender = 'm' | 'f';

/** The masculine and feminine of each singular determiner. */
export const DETERMINERS =
  'le/la un/une ce/cette cet/cette du/de_la au/à_la mon/ma ton/ta son/sa aucun/aucune quel/quelle'
    .split(' ')
    .map((pair) => pair.replace('_', ' ').split('/'));

export const PLURAL_DETERMINER = /^(?:les|des|aux|ces|[mts]es|[nv]os|leurs|plusieurs|quelques|deux|trois|quatre|cinq)$/;

/** "son" and its like also stand before a feminine vowel, so they show nothing. */
export function genderShownBy(determiner: string | undefined): FrenchGender | undefined {
  const pair = DETERMINERS.find((forms) => forms.includes(determiner ?? ''));
  if (!pair || /^[mts]on$/.test(determiner ?? '')) return undefined;
  return pair[0] === determiner ? 'm' : 'f';
}

export const frenchGenderEvidence: GenderEvidence = (words, at) => {
  const gender = genderShownBy(words[at - 1]?.toLowerCase());
  return gender && [gender];
};

const FEMININE_ENDING = /(?:[st]ion|[^aeiou]ité|[ae]nce|ette|esse|ure|[^ac]ie|ade|ude|euse|trice)$/;
const MASCULINE_ENDING = /(?:ment|isme|.{3}age|.eau|oir|ier|teur|[^e][aiou][lt]|et|ome)$/;

export function genderOf(noun: string, usage: Usage): FrenchGender | undefined {
  const singular = noun.replace(/aux$/, 'al').replace(/[sx]$/, '');
  const seen = usage.gender(noun) ?? usage.gender(singular);
  if (seen === 'm' || seen === 'f') return seen;
  return FEMININE_ENDING.test(singular) ? 'f' : MASCULINE_ENDING.test(singular) ? 'm' : undefined;
}
