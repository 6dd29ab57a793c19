import { memoiseWeakly } from '../../base/text/memoise.js';
import type { Token } from '../language.js';
import type { LanguageModule } from '../module.js';
import type { LanguageProfile, WordList } from '../profile.js';
import { findPhrases } from './phrases.js';

/** Flags negation by a profile's lists alone. Of a phrase, it flags the first token. */
export function listedNegation(profile: LanguageProfile): LanguageModule['isNegation'] {
  const { words, affixed, lookalikes, idioms } = profile.negation;
  const negationsIn = memoiseWeakly((sentence: readonly Token[]): Set<number> => {
    const found = new Set<number>();
    const add = (list?: WordList): void => {
      for (const { from } of findPhrases(sentence, list, profile)) found.add(from);
    };
    const remove = (list?: WordList): void => {
      if (found.size === 0) return;
      for (const { from, to } of findPhrases(sentence, list, profile))
        for (let at = from; at < to; at++) found.delete(at);
    };
    add(affixed);
    remove(lookalikes);
    // "Netflix" only looks like a negated verb.
    for (const at of found)
      if (sentence[at - 1]?.kind === 'word' && /^\p{Lu}\p{Ll}/u.test(sentence[at].text)) found.delete(at);
    add(words);
    remove(idioms);
    return found;
  });
  return (sentence, at) => negationsIn(sentence).has(at);
}
