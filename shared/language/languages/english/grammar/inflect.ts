import type { Usage } from '../../../realise/usage.js';
import { IRREGULAR } from '../stem.js';

const IRREGULAR_FORMS = new Map<string, string[]>();
for (const [form, lemma] of IRREGULAR) IRREGULAR_FORMS.set(lemma, [...(IRREGULAR_FORMS.get(lemma) ?? []), form]);

/** The stemmer's table also holds comparatives and other spellings, which these leave out. */
const IRREGULAR_PLURAL = /^(?:children|feet|teeth|geese|mice|.*ves|.*[sc]es|criteria|phenomena|bacteria)$/;
/** One short syllable, whose last consonant is doubled before an ending. */
const DOUBLES = /^[^aeiou]*(?:qu)?[aeiou][^aeiouwxy]$/;
export const SAME_IN_PAST =
  /^(?:bet|bid|burst|.*cast|cost|cut|hit|hurt|let|put|quit|read|(?:re|up|off)?set|shed|shut|split|spread)$/;

export const withS = (word: string): string =>
  `${word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=[sxz]|[cs]h|^go|^do)$/, 'e')}s`;

function withEnding(word: string, ending: 'ed' | 'ing'): string[] {
  const doubled = word + word.slice(-1) + ending;
  if (DOUBLES.test(word)) return [doubled];
  const root =
    ending === 'ed'
      ? word.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')
      : word.replace(/ie$/, 'y').replace(/(?<=.[^eoy])e$/, '');
  return [root + ending, doubled];
}

export function pluralOf(noun: string, usage: Usage): string | undefined {
  if (
    /^(?:people|police|staff|youth|fish|sheep|deer|\w*craft|percent|yuan|yen|won|dozen|hundred|thousand|\w+illion)$/.test(
      noun,
    )
  )
    return undefined;
  const irregular = IRREGULAR_FORMS.get(noun)?.filter((form) => IRREGULAR_PLURAL.test(form)) ?? [];
  const regular = /[^su]s$/.test(noun) ? [] : [withS(noun), noun.replace(/(?<=o)$/, 'es'), noun.replace(/man$/, 'men')];
  const [plural] = usage.attested(irregular.length > 0 ? irregular : regular.filter((form) => form !== noun));
  // "informations" turns up now and then.
  return plural && 100 * usage.count(plural) > usage.count(noun) ? plural : undefined;
}

export function singularOf(noun: string, usage: Usage): string | undefined {
  if (/^(?:news|means|series|species|goods|arms|\w+ics)$/.test(noun)) return undefined;
  const guesses = [
    IRREGULAR.get(noun) ?? '',
    noun.slice(0, -1),
    noun.slice(0, -2),
    noun.replace(/ies$/, 'y'),
    noun.replace(/men$/, 'man'),
  ];
  return usage.attested(guesses).find((guess) => guess !== noun && pluralOf(guess, usage) === noun);
}

function verbFormsOf(lemma: string): string[] {
  const irregular = IRREGULAR_FORMS.get(lemma)?.filter((form) => !/'|(?:er|est|ves)$/.test(form));
  const past = irregular?.length || SAME_IN_PAST.test(lemma) ? (irregular ?? []) : withEnding(lemma, 'ed');
  return [lemma, ...past, withS(lemma), ...withEnding(lemma, 'ing')];
}

/** Undefined for a form that no listed verb has. */
export function verbLemma(form: string, usage: Usage): string | undefined {
  const roots = [1, 2, 3, 4].map((length) => form.slice(0, -length));
  const guesses = [...roots, `${roots[2]}e`, `${roots[2]}y`].filter((guess) => guess.length > 1);
  const regular = usage.attested(guesses).find((guess) => verbFormsOf(guess).includes(form));
  const isBase = usage.attested(verbFormsOf(form)).length > 2;
  return IRREGULAR.get(form) ?? (isBase ? form : (regular ?? (/(?:[^su]s|ed|ing)$/.test(form) ? undefined : form)));
}

export function verbForms(form: string, usage: Usage): string[] {
  const lemma = verbLemma(form, usage);
  return lemma ? usage.attested(verbFormsOf(lemma)) : [];
}
