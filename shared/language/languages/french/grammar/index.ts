import { type Grammar, LATIN_MARKS } from '../../../realise/grammar.js';
import { copy } from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { agreeAdjective, agreeNoun, withArticles, withLink } from './agreement.js';
import { adjustJoins } from './elision.js';
import { inflectAdjective, pluralOf, singularOf, verbForms } from './inflect.js';
import { negateFrench } from './negate.js';

export const french = (usage: Usage): Grammar => ({
  marks: LATIN_MARKS,
  conjunctions: { and: ['et'], or: ['ou'] },
  headLast: false,
  forms(word, tag) {
    if (tag === 'VERB') return verbForms(word, usage);
    if (tag === 'NOUN') return usage.attested([singularOf(word, usage), pluralOf(word, usage)]);
    if (tag !== 'ADJ') return [];
    return [false, true].flatMap((plural) =>
      (['m', 'f'] as const).map((gender) => inflectAdjective(word, gender, plural, usage)),
    );
  },
  realise(realisation) {
    agreeAdjective(realisation, usage);

    agreeNoun(realisation, usage);
    return withArticles(realisation, usage)
      .flatMap(withLink)
      .flatMap((worded) =>
        (['m', 'f'] as const).map((guess) => {
          const variant = copy(worded);
          adjustJoins(variant, usage, guess);
          return variant;
        }),
      );
  },
  negate: negateFrench,
});
