import { around, copy, type Draft, is, newWord, rewrite, soleWord, type Word } from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { DETERMINERS, genderOf, genderShownBy, PLURAL_DETERMINER } from './gender.js';
import { inflectAdjective, pluralOf, singularOf } from './inflect.js';

const CONTRACTED = new Map(Object.entries({ du: 'de', au: 'à', aux: 'à' }));

const pastAdjectives = (words: readonly Word[]): Word | undefined =>
  words.find((word) => !is(word, 'ADJ', 'ADV', 'CCONJ'));

export function agreeAdjective(draft: Draft, usage: Usage): void {
  const adjective = soleWord(draft, 'ADJ');
  if (!adjective) return;
  const { left, right } = around(draft, adjective);
  const noun = [pastAdjectives(left), pastAdjectives(right)].find((word) => is(word, 'NOUN'));
  if (!noun) return;
  const determiner = around(draft, noun).left.find((word) => word !== adjective && !is(word, 'ADJ'))?.norm;
  const gender = genderShownBy(determiner) ?? genderOf(noun.norm, usage);
  const plural = PLURAL_DETERMINER.test(determiner ?? '') || singularOf(noun.norm, usage) !== noun.norm;
  if (gender) rewrite(adjective, inflectAdjective(adjective.norm, gender, plural, usage));
}

/** A noun takes its determiner's number, and gives it its gender. */
export function agreeNoun(draft: Draft, usage: Usage): void {
  const noun = soleWord(draft, 'NOUN');
  if (!noun) return;
  const { left, right } = around(draft, noun);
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
export function withLink(draft: Draft): Draft[] {
  const { added, before, place } = draft;
  if (added.length > 1 || !soleWord(draft, 'NOUN') || place.from < place.to || !is(before[0], 'NOUN')) return [draft];
  const linked = copy(draft);
  linked.added.unshift(newWord('de', 'ADP'));
  return [linked, draft];
}

/** French repeats the article on each item of a list, and seldom lets a noun go without. */
export function withArticles(draft: Draft, usage: Usage): Draft[] {
  const noun = soleWord(draft, 'NOUN');
  if (!noun || draft.place.from < draft.place.to || draft.added.some((word) => is(word, 'DET', 'ADP'))) return [draft];
  const { left, right } = around(draft, noun);
  const gender = genderOf(noun.norm, usage);
  const plural = /[sx]$/.test(noun.norm) && !usage.gender(noun.norm);
  const articled = (articles: string, to: Word): Draft[] => {
    const [masculine, feminine, several] = articles.split(' ');
    const variant = copy(draft);
    const article = plural ? several : gender && (gender === 'm' ? masculine : feminine);
    if (article) variant.added.splice(draft.added.indexOf(to), 0, newWord(article, 'DET'));
    return article ? [variant] : [];
  };
  if (is(left[0], 'DET', 'ADJ', 'NUM', 'NOUN') || is(right[0], 'DET', 'NOUN', 'PROPN')) return [draft];
  const [definite, indefinite] = [articled('le la les', noun), articled('un une des', noun)];
  const partner = (draft.hints.list?.partner === 'after' ? right : left)
    .slice(1, 4)
    .find((word) => is(word, 'DET', 'ADP'));
  if (!draft.hints.list) return [draft, ...definite, ...indefinite];
  const preposition = CONTRACTED.get(partner?.norm ?? '');
  if (!partner || (!preposition && !is(partner, 'DET') && partner.norm !== 'des')) return [draft];
  const matched = /^(?:une?|des)$/.test(partner.norm) ? indefinite : definite;
  if (preposition)
    for (const { added } of matched) added.splice(draft.added.indexOf(noun), 0, newWord(preposition, 'ADP'));
  return matched.length > 0 ? matched : [draft];
}
