import { swapEndings } from '../../../realise/grammar.js';
import type { Usage } from '../../../realise/usage.js';
import type { FrenchGender } from './gender.js';

/** Masculine and feminine endings, the most particular first. */
const FEMININES =
  `eau/elle vieux/vieille eux/euse doux/douce faux/fausse blanc/blanche franc/franche sec/sèche frais/fraîche
  long/longue public/publique grec/grecque gros/grosse bas/basse épais/épaisse gentil/gentille nul/nulle fou/folle
  plet/plète cret/crète quiet/quiète teur/trice rieur/rieure lleur/lleure jeur/jeure neur/neure eur/euse er/ère el/elle
  eil/eille en/enne on/onne et/ette if/ive uf/uve`
    .split(/\s+/)
    .map((pair) => pair.split('/'));

function feminineOf(adjective: string): string {
  const [masculine, feminine] = FEMININES.find(([ending]) => adjective.endsWith(ending)) ?? [
    '',
    adjective.endsWith('e') ? '' : 'e',
  ];
  return adjective.slice(0, adjective.length - masculine.length) + feminine;
}

export function pluralOf(word: string, usage: Usage): string {
  if (/[sxz]$/.test(word)) return word;
  const likely = word.replace(/al$/, 'aux').replace(/(?<=[ae]u)$/, 'x');
  const forms = [
    likely === word ? `${word}s` : likely,
    `${word}s`,
    `${word}x`,
    ...(word.endsWith('ail') ? [word.replace(/ail$/, 'aux')] : []),
  ];
  return usage.attested(forms)[0] ?? forms[0];
}

/** A word such as "prix" or "cours" has a singular determiner of its own, and stays. */
export function singularOf(word: string, usage: Usage): string {
  if (!/[sx]$/.test(word) || usage.gender(word)) return word;
  const guesses = [word.slice(0, -1), word.replace(/aux$/, 'al'), word.replace(/aux$/, 'ail')].filter(
    (guess) => guess !== word,
  );
  return usage.attested(guesses).find((guess) => pluralOf(guess, usage) === word) ?? word;
}

/** From any form of the adjective. */
export function inflectAdjective(adjective: string, gender: FrenchGender, plural: boolean, usage: Usage): string {
  const hasFeminine = usage.count(feminineOf(adjective)) > 0 && /[sx]$/.test(adjective);
  const singular = hasFeminine ? adjective : singularOf(adjective, usage);
  // Such as "plusieurs" and "vidéo", or the plural of a word too rare to be listed.
  if (!hasFeminine && /(?<!eu)[sx]$|[ao]$/.test(singular)) return adjective;
  const guesses = [
    singular.slice(0, -1),
    ...FEMININES.flatMap(([m, f]) => (singular.endsWith(f) ? singular.slice(0, -f.length) + m : [])),
  ];
  // "jeune" is no feminine of "jeun": a true masculine is about as common.
  const isMasculine = (guess: string): boolean =>
    feminineOf(guess) === singular && 4 * usage.count(guess) > usage.count(singular);
  const masculine = usage.attested(guesses).find(isMasculine) ?? singular;
  const form = gender === 'f' ? feminineOf(masculine) : masculine;
  return plural ? pluralOf(form, usage) : form;
}

export const verbForms = (verb: string, usage: Usage): string[] =>
  usage.attested(
    swapEndings(
      verb,
      'er e ent é ée és ées ait aient',
      'ir it issent i ie is ies issait',
      'dre d dent du due dus dait',
      'ire it isent ite its',
    ),
  );
