import type { Analysis } from '../../../language.js';
import { addAfter, addBefore, affirmativeClause, within } from '../../../realise/clause.js';
import { is, newWord, REACH, type Realisation, rewrite, type Word } from '../../../realise/realisation.js';

const UNSAFE = /^(?:schon|bereits|immer|nur|etwas|jemand|paar|bisschen|viele?|m[uü](?:ss|ß)\w*)$/;
/** These stand before the negation. */
const SENTENCE_ADVERB = /^(?:heute|morgen|gestern|jetzt|leider|auch|noch|bitte)$/;

/** A noun with no determiner would need "kein" in a case that cannot be told. */
function hasBareNoun(words: readonly Word[]): boolean {
  return words.some(
    (word, at) =>
      is(word, 'NOUN') &&
      !is(
        words.slice(0, at).findLast((other) => !is(other, 'ADJ', 'ADV')),
        'DET',
        'ADP',
        'NOUN',
      ),
  );
}

/** "kein" for an indefinite object; else "nicht" before the verbs or the adjective that close the clause, or last. */
export function negateGerman(target: Analysis, index: number): Realisation[] {
  const clause = affirmativeClause(target, index);
  if (!clause) return [];
  if (clause.right.length >= REACH - 1) return [];
  const words = [...clause.left.toReversed(), clause.verb, ...clause.right].filter(({ norm }) => norm !== '"');
  if (words.some((word) => UNSAFE.test(word.norm) || is(word, 'CCONJ'))) return [];
  const isVerb = (word: Word): boolean => is(word, 'VERB', 'AUX');
  const closing = words.findLastIndex((word) => !isVerb(word) && word.norm !== 'zu') + 1;
  const finite = words.slice(0, closing).findIndex(isVerb);
  if (words.slice(finite + 1, closing).some(isVerb)) return [];
  const middle = words.slice(finite + 1, closing);
  const nicht = newWord('nicht', 'PART');
  if (middle.length === 0 || (finite < 0 && closing === words.length)) return [];

  // With no finite verb before it, the first word of the middle is the subject.
  const indefinite = middle.find(
    (word, at) =>
      /^eine?[mn]?$/.test(word.norm) && is(word, 'DET') && !is(middle[at - 1], 'ADP') && (finite >= 0 || at > 0),
  );
  if (indefinite) {
    const realisation = addBefore(target, indefinite);
    rewrite(within(realisation, indefinite), `k${indefinite.norm}`);
    return [realisation];
  }
  if (hasBareNoun(middle)) return [];
  // In "sie kommt" the only verb is the finite one.
  if (finite < 0 && !is(clause.opener, 'SCONJ') && clause.opener?.norm !== ',')
    return [addAfter(target, words[closing], nicht)];
  const last = middle[middle.length - 1];
  const phrase = middle.findIndex((word) => is(word, 'ADP'));
  if (phrase >= 0) return [addBefore(target, middle[phrase], nicht)];
  const isPredicate = is(last, 'ADJ', 'ADV') && !SENTENCE_ADVERB.test(last.norm);
  if (!isPredicate) return [addAfter(target, last, nicht)];
  return [addBefore(target, middle.slice(-2).find(({ norm }) => /^(?:sehr|so|ganz)$/.test(norm)) ?? last, nicht)];
}
