import { type Grammar, LATIN_MARKS, swapEndings } from '../../../realise/grammar.js';
import { is } from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { ADJECTIVE_ENDINGS, adjectiveRoot, agree } from './agreement.js';
import { negateGerman } from './negate.js';

const UMLAUTS: Record<string, string> = { a: 'ä', o: 'ö', u: 'ü', au: 'äu' };

const withUmlaut = (word: string): string =>
  word.replace(/(?:au|[aou])(?=[^aeiouäöü]+(?:e[lnr])?$)/, (vowel) => UMLAUTS[vowel]);

function nounForms(noun: string): string[] {
  const endings = /e$/.test(noun) ? ['n'] : /e[lr]$/.test(noun) ? ['n', 's'] : ['e', 'en', 's', 'es', 'nen'];
  const mutated = withUmlaut(noun) === noun ? [] : ['', 'e', 'er'].map((ending) => withUmlaut(noun) + ending);
  return [
    ...endings.map((ending) => noun + ending),
    ...mutated,
    noun.replace(/(?<=ung|heit|keit|schaft|ion|tät)en$/, ''),
  ];
}

function verbForms(verb: string): string[] {
  const forms = swapEndings(verb, 'en t te ten', 'en et ete eten', 'ern ert erte erten', 'eln elt elte elten');
  return [...forms, ...forms.filter((form) => form.endsWith('t')).map((form) => `ge${form}`)];
}

export const german = (usage: Usage): Grammar => ({
  marks: LATIN_MARKS,
  conjunctions: { and: ['und', 'sowie'], or: ['oder'] },
  headLast: true,
  forms(word, tag) {
    if (tag === 'ADJ') return ADJECTIVE_ENDINGS.map((ending) => adjectiveRoot(word, usage) + ending);
    const forms = usage.attested(tag === 'NOUN' ? nounForms(word) : tag === 'VERB' ? verbForms(word) : []);
    // "Fragen" is a noun and "fragen" a verb: a form that is mostly written in lower case is seldom the noun's.
    return tag === 'NOUN' ? forms.filter((form) => usage.casing(form) !== 'lower') : forms;
  },
  realise: (realisation) => agree(realisation, usage),
  // "Sie" with a plural verb, like "Ihr", may be the polite form.
  keepsCapital: ({ text }, next) =>
    /^Ih(?:r|nen)/.test(text) || (text === 'Sie' && !(is(next, 'VERB', 'AUX') && /[^nd]$/.test(next?.norm ?? ''))),
  negate: negateGerman,
});
