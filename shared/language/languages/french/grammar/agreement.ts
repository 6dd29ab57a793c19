import {
  around,
  copy,
  is,
  newWord,
  type Realisation,
  rewrite,
  soleWord,
  type Word,
} from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { DETERMINERS, genderOf, genderShownBy, PLURAL_DETERMINER } from './gender.js';
import { inflectAdjective, pluralOf, singularOf } from './inflect.js';

const CONTRACTED = new Map(Object.entries({ du: 'de', au: 'à', aux: 'à' }));

const pastAdjectives = (words: readonly Word[]): Word | undefined =>
  words.find((word) => !is(word, 'ADJ', 'ADV', 'CCONJ'));

export function agreeAdjective(realisation: Realisation, usage: Usage): void {
  const adjective = soleWord(realisation, 'ADJ');
  if (!adjective) return;
  const { left, right } = around(realisation, adjective);
  const noun = [pastAdjectives(left), pastAdjectives(right)].find((word) => is(word, 'NOUN'));
  if (!noun) return;
  const determiner = around(realisation, noun).left.find((word) => word !== adjective && !is(word, 'ADJ'))?.norm;
  const gender = genderShownBy(determiner) ?? genderOf(noun.norm, usage);
  const plural = PLURAL_DETERMINER.test(determiner ?? '') || singularOf(noun.norm, usage) !== noun.norm;
  if (gender) rewrite(adjective, inflectAdjective(adjective.norm, gender, plural, usage));
}

/** A noun takes its determiner's number, and gives it its gender. */
export function agreeNoun(realisation: Realisation, usage: Usage): void {
  const noun = soleWord(realisation, 'NOUN');
  if (!noun) return;
  const { left, right } = around(realisation, noun);
  if (!left[0] || is(right[0], 'NOUN', 'PROPN')) return;
  if (PLURAL_DETERMINER.test(left[0].norm)) rewrite(noun, pluralOf(noun.norm, usage));
  const forms = DETERMINERS.find((pair) => pair.includes(left[0].norm));
  if (!forms) return;
  rewrite(noun, singularOf(noun.norm, usage));
  const gender = genderOf(noun.norm, usage);
  const form = gender && forms[gender === 'm' ? 0 : 1];
  if (form && form !== left[0].norm) rewrite(left[0], form);
}

/** A second noun is mostly linked by "de": "le bureau de poste". */
export function withLink(realisation: Realisation): Realisation[] {
  const { added, before, place } = realisation;
  if (added.length > 1 || !soleWord(realisation, 'NOUN') || place.from < place.to || !is(before[0], 'NOUN'))
    return [realisation];
  const linked = copy(realisation);
  linked.added.unshift(newWord('de', 'ADP'));
  return [linked, realisation];
}

/** French repeats the article on each item of a list, and seldom lets a noun go without. */
export function withArticles(realisation: Realisation, usage: Usage): Realisation[] {
  const noun = soleWord(realisation, 'NOUN');
  if (
    !noun ||
    realisation.place.from < realisation.place.to ||
    realisation.added.some((word) => is(word, 'DET', 'ADP'))
  )
    return [realisation];
  const { left, right } = around(realisation, noun);
  const gender = genderOf(noun.norm, usage);
  const plural = /[sx]$/.test(noun.norm) && !usage.gender(noun.norm);
  const articled = (articles: string, to: Word): Realisation[] => {
    const [masculine, feminine, several] = articles.split(' ');
    const variant = copy(realisation);
    const article = plural ? several : gender && (gender === 'm' ? masculine : feminine);
    if (article) variant.added.splice(realisation.added.indexOf(to), 0, newWord(article, 'DET'));
    return article ? [variant] : [];
  };
  if (is(left[0], 'DET', 'ADJ', 'NUM', 'NOUN') || is(right[0], 'DET', 'NOUN', 'PROPN')) return [realisation];
  const [definite, indefinite] = [articled('le la les', noun), articled('un une des', noun)];
  const partner = (realisation.hints.list?.partner === 'after' ? right : left)
    .slice(1, 4)
    .find((word) => is(word, 'DET', 'ADP'));
  if (!realisation.hints.list) return [realisation, ...definite, ...indefinite];
  const preposition = CONTRACTED.get(partner?.norm ?? '');
  if (!partner || (!preposition && !is(partner, 'DET') && partner.norm !== 'des')) return [realisation];
  const matched = /^(?:une?|des)$/.test(partner.norm) ? indefinite : definite;
  if (preposition)
    for (const { added } of matched) added.splice(realisation.added.indexOf(noun), 0, newWord(preposition, 'ADP'));
  return matched.length > 0 ? matched : [realisation];
}
