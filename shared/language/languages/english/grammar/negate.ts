import type { Analysis } from '../../../language.js';
import {
  addAfter,
  addBefore,
  affirmativeClause,
  type Clause,
  firstAuxiliary,
  within,
} from '../../../realise/clause.js';
import { is, newWord, type Realisation, rewrite, type Word } from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { SAME_IN_PAST, verbLemma, withS } from './inflect.js';

const TAKES_NOT = /^(?:am|is|are|was|were|will|would|shall|should|can|could|may|might|'(?:m|re|s|ll|d|ve))$/;
const HAVE_OR_DO = /^(?:ha(?:ve|s|d)|do(?:es)?|did)$/;
/** "Must not" is no denial of "must", and these adverbs would have to change too. */
const UNSAFE = /^(?:must|ought|always|already|ever|both|either|only|just)$/;
const ONLY_PARTICIPLE = /^(?!ran$|began$|won$|spun$).*(?:n|ne|[^h]ung|unk|swum)$/;
const TAKES_BARE_VERB = /^(?:let|lets|make|makes|made|help|helps|helped|see|saw|hear|heard)$/;

const TAKES_NOT_TO =
  /^(?:decid|decision|cho[os]|ask|tell|told|tr[yi]|promis|agree|advis|warn|urge|prefer|order|careful|important|be(?:st|tter)$)/;

const not = (): Word => newWord('not', 'PART');

/** The form of "do" that takes over the verb's tense; undefined if the verb may not be finite. */
function doFor({ verb, left, right }: Clause, lemma: string): string | undefined {
  const subject = left.find((word) => !is(word, 'ADV') && word.norm !== 'please');
  if (!subject) return verb.norm === lemma ? 'do' : undefined;
  if (!is(subject, 'NOUN', 'PROPN', 'PRON', 'NUM', 'SYM') || (verb.norm.endsWith('ing') && verb.norm !== lemma))
    return undefined;
  if (verb.norm === withS(lemma) || verb.norm === 'has') return 'does';
  if (verb.norm === lemma)
    return SAME_IN_PAST.test(lemma) || left.some(({ norm }) => TAKES_BARE_VERB.test(norm)) ? undefined : 'do';
  // In "the plan approved last year failed", the first verb is a participle.
  const next = right.find((word) => is(word, 'AUX', 'VERB', 'CCONJ', 'PART', 'PRON'));
  const isParticiple =
    !is(subject, 'PRON') && (right[0]?.norm === 'by' || is(next, 'AUX') || left.some((word) => is(word, 'AUX')));
  return isParticiple || ONLY_PARTICIPLE.test(verb.norm) ? undefined : 'did';
}

export function negateEnglish(target: Analysis, index: number, usage: Usage): Realisation[] {
  const clause = affirmativeClause(target, index);
  if (!clause) return [];
  const { verb, left, right } = clause;
  if ([verb, ...left.slice(0, 2), ...right.slice(0, 1)].some(({ norm }) => UNSAFE.test(norm))) return [];
  if (left.some(({ norm }) => /^(?:each|every\w*|all|some\w*)$/.test(norm))) return [];
  const finite = firstAuxiliary(clause) ?? verb;
  if (TAKES_NOT.test(finite.norm) || (HAVE_OR_DO.test(finite.norm) && is(finite, 'AUX'))) {
    if (finite.norm !== 'can') return [addAfter(target, finite, not())];
    const realisation = addAfter(target, finite);
    rewrite(within(realisation, finite), 'cannot');
    return [realisation];
  }
  if (finite !== verb || !is(verb, 'VERB')) return [];
  if (left[0]?.norm === 'to') {
    return left.slice(1, 4).some(({ norm }) => TAKES_NOT_TO.test(norm)) ? [addBefore(target, left[0], not())] : [];
  }
  const lemma = verbLemma(verb.norm, usage);
  const auxiliary = lemma && doFor(clause, lemma);
  if (!auxiliary) return [];
  const realisation = addBefore(target, verb, newWord(auxiliary, 'AUX'), not());
  if (lemma !== verb.norm) rewrite(within(realisation, verb), lemma);
  return [realisation];
}
