import type { Analysis } from '../../../language.js';
import { addAfter, addBefore, affirmativeClause, firstAuxiliary, within } from '../../../realise/clause.js';
import { is, newWord, type Realisation, rewrite, type Word } from '../../../realise/realisation.js';
import { startsWithVowel } from './elision.js';

const CLITIC = /^(?:[mts][e']|l[ea']|les|lui|leur|y|en)$/;
const SUBJECT_IN_FULL = new Map([
  ["j'", 'je'],
  ["c'", 'ce'],
]);
const UNSAFE = /^(?:toujours|déjà|encore|aussi|seulement|-)$/;

/** The first of the object pronouns before a verb, or the verb. "nous" and "vous" are objects only after a subject. */
function startOfGroup(verb: Word, left: readonly Word[]): number {
  const isObject = (word: Word, at: number): boolean =>
    CLITIC.test(word.norm) ||
    (/^[nv]ous$/.test(word.norm) && (is(left[at + 1], 'PRON', 'NOUN', 'PROPN') || isInfinitive(verb)));
  const end = left.findIndex((word, at) => !isObject(word, at));
  return end < 0 ? left.length : end;
}

const isInfinitive = ({ norm }: Word): boolean =>
  /(?:er|ir|[dt]re)$/.test(norm) && !/^(?:entre|montre|\w*contre|\w*gistre)$/.test(norm);

export function negateFrench(target: Analysis, index: number): Realisation[] {
  const clause = affirmativeClause(target, index, /..ez$/);
  if (!clause) return [];
  const verb = firstAuxiliary(clause) ?? clause.verb;
  const words = [clause.verb, ...clause.left];
  const left = words.slice(words.indexOf(verb) + 1);
  const next = target.tokens[(verb.index ?? 0) + 1];
  if (is(verb, 'ADJ') || /(?:ée?s?|ant)$/.test(verb.norm) || UNSAFE.test(next?.norm)) return [];
  const pronouns = startOfGroup(verb, left);
  const first = left[pronouns - 1] ?? verb;
  const subject = left[pronouns];
  if (/(?:ue?s?|is?)$/.test(verb.norm) && is(subject, 'NOUN', 'ADJ')) return [];
  const [ne, pas] = [newWord('ne', 'ADV'), newWord('pas', 'ADV')];
  if (isInfinitive(verb)) {
    if (subject && !/^(?:de|d'|pour|à)$/.test(subject.norm)) return [];
    const realisation = addBefore(target, first, ne, pas);
    if (subject?.norm === "d'") rewrite(within(realisation, subject), 'de');
    return [realisation];
  }
  const realisation = addAfter(target, verb, pas);
  const host = within(realisation, first);
  rewrite(host, (startsWithVowel(first) ? "n'" : 'ne ') + host.text.toLowerCase());
  const full = SUBJECT_IN_FULL.get(subject?.norm);
  if (full) rewrite(within(realisation, subject), full);
  // "Il a une voiture" becomes "il n'a pas de voiture", but "c'est une voiture" keeps its article.
  const [article, noun] = clause.right;
  if (noun && /^(?:une?|des)$/.test(article.norm) && target.tokens[index].stem !== target.language.stem('est')) {
    rewrite(within(realisation, article), startsWithVowel(noun) ? "d'" : 'de');
  }
  return [realisation];
}
