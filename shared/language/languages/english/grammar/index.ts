import { type Grammar, LATIN_MARKS } from '../../../realise/grammar.js';
import { around, is, type Realisation, rewrite, soleWord } from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { adjustIndefinites, withArticles } from './articles.js';
import { pluralOf, singularOf, verbForms } from './inflect.js';
import { negateEnglish } from './negate.js';

const SINGULAR = /^(?:an?|one|1|each|every|another|this)$/;
const PLURAL =
  /^(?:these|those|several|many|few|various|two|three|four|five|six|seven|eight|nine|ten|\d{1,3}(?:,\d{3})*)$/;

/** A noun that ends its phrase takes the number of the word that counts it. */
function agreeInNumber(realisation: Realisation, usage: Usage): void {
  const noun = soleWord(realisation, 'NOUN');
  if (!noun) return;
  const { left, right } = around(realisation, noun);
  if (
    is(right[0], 'NOUN', 'PROPN', 'ADJ') ||
    right[0]?.norm === '-' ||
    (right[0]?.norm === ',' && is(right[1], 'ADJ', 'VERB'))
  )
    return;
  const at = left.findIndex((word) => !is(word, 'ADJ') || PLURAL.test(word.norm));
  // In "Article 5" and "May 3" the number counts nothing.
  if (at < 0 || (is(left[at], 'NUM') && (is(left[at + 1], 'NOUN', 'PROPN', 'SYM') || left[at + 1]?.norm === 'a')))
    return;
  const { norm } = left[at];
  const form = SINGULAR.test(norm)
    ? singularOf(noun.norm, usage)
    : PLURAL.test(norm)
      ? pluralOf(noun.norm, usage)
      : undefined;
  if (form) rewrite(noun, form);
}

export const english = (usage: Usage): Grammar => ({
  marks: LATIN_MARKS,
  conjunctions: { and: ['and', '&'], or: ['or'] },
  headLast: true,
  forms(word, tag) {
    if (tag === 'VERB') return verbForms(word, usage);
    const other = tag === 'NOUN' ? (singularOf(word, usage) ?? pluralOf(word, usage)) : undefined;
    return other ? [other] : [];
  },
  realise(realisation) {
    agreeInNumber(realisation, usage);
    const realisations = [
      realisation,
      ...withArticles(realisation, (noun) => !singularOf(noun, usage) && pluralOf(noun, usage) !== undefined),
    ];
    realisations.forEach(adjustIndefinites);
    return realisations;
  },
  negate: (target, verb) => negateEnglish(target, verb, usage),
});
