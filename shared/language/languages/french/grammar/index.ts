import { copy } from '../../../realise/realisation.js';
import { type Grammar, LATIN_MARKS } from '../../../realise/grammar.js';
import type { Usage } from '../../../realise/usage.js';
import { agreeAdjective, agreeNoun, withArticles, withLink } from './agreement.js';
import { mendJoins } from './elision.js';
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
  mend(draft) {
    agreeAdjective(draft, usage);

    agreeNoun(draft, usage);
    return withArticles(draft, usage)
      .flatMap(withLink)
      .flatMap((worded) =>
        (['m', 'f'] as const).map((guess) => {
          const variant = copy(worded);
          mendJoins(variant, usage, guess);
          return variant;
        }),
      );
  },
  negate: negateFrench,
});
