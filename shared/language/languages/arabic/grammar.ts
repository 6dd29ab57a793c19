import type { Analysis } from '../../language.js';
import { addBefore, affirmativeClause, within } from '../../realise/clause.js';
import { type Grammar, swapEndings } from '../../realise/grammar.js';
import { around, forEachJoin, is, newWord, type Realisation, soleWord, type Word } from '../../realise/realisation.js';
import type { Usage } from '../../realise/usage.js';

const ARTICLE = 'ال';

const isDefinite = ({ norm }: Word): boolean => norm.startsWith(ARTICLE);
const withoutArticle = (word: string): string => word.replace(/^ال(?=...)/, '');
const withoutMarks = (word: string): string => word.replace(/[\p{M}\u0640]/gu, '');

/** An adjective follows its noun in definiteness and, where the noun's ending shows it, in gender. */
function agree(realisation: Realisation): void {
  const adjective = soleWord(realisation, 'ADJ');
  const word = adjective ?? (realisation.hints.list && soleWord(realisation, 'NOUN'));
  // A word with vowel marks has a case ending, which would have to change too.
  if (!word || /\p{M}$|ًا$/u.test(word.text)) return;
  const { left, right } = around(realisation, word);
  const partner = (realisation.hints.list?.partner === 'after' ? right : left).find(
    (other) => !is(other, 'CCONJ', 'PUNCT'),
  );
  if (!partner || !is(partner, 'NOUN', 'ADJ') || (adjective && !realisation.hints.list && partner !== left[0])) return;
  if (isDefinite(partner) && !isDefinite(word))
    Object.assign(word, { text: ARTICLE + word.text, norm: ARTICLE + word.norm });
  // The elative, as in أكبر, has no form in ة.
  if (adjective && /(?:ة|ات)$/.test(partner.norm) && !/(?:ة|ات|ون|ين|[ىء])$|^(?:ال)?[أآ]...?$/.test(word.text))
    word.text += 'ة';
}

/** After ل the article loses its alef, and has it back when something comes between. */
function adjustArticle(left: Word, right: Word): void {
  if (left.norm === 'ل') right.text = right.text.replace(/^ال(?=ل)/, '').replace(/^ا(?=ل)/, '');
  else if (isDefinite(right) && right.text.startsWith('ل')) {
    right.text = (withoutMarks(right.text).length + 1 < right.norm.length ? ARTICLE : 'ا') + right.text;
  }
}

/** The present tense of a past verb whose root has no weak letter to change. */
function presentOf(past: string, usage: Usage): string | undefined {
  if (/^كانت?$/.test(past)) return past.endsWith('ت') ? 'تكن' : 'يكن';
  const [, root, feminine] = /^[أا]?(.{2,}?[^اىيو])(ت?)$/.exec(past) ?? [];
  if (!root || root.length < 3 || /ا.$/.test(root) || usage.count(`ي${root}`) === 0) return undefined;
  return (feminine ? 'ت' : 'ي') + root;
}

function negate(target: Analysis, index: number, usage: Usage): Realisation[] {
  const clause = affirmativeClause(target, index);
  if (
    !clause ||
    is(clause.verb, 'ADJ') ||
    /^(?:ان|ل|[وف]?(?:لا|لم|لن|ما))$/.test((clause.left[0] ?? clause.opener)?.norm ?? '')
  )
    return [];
  const { verb, left } = clause;
  const written = withoutMarks(verb.text);
  const replacing = (word: Word, text: string): Realisation => {
    const realisation = addBefore(target, verb);
    Object.assign(within(realisation, word), { text, norm: text });
    return realisation;
  };
  if (/^(?:س|سوف)$/.test(left[0]?.norm)) return [replacing(left[0], 'لن')];
  if (/^(?:يجب|ينبغي)$/.test(written) || /^ل?قد$/.test(left[0]?.norm)) return [];
  const present = presentOf(written, usage);
  const isPresent = written[0] === 'ي' || (/^[تن]/.test(written) && usage.count(`ي${written.slice(1)}`) > 0);
  // تحدث is both "it happens" and "he spoke".
  if (isPresent) return present ? [] : [addBefore(target, verb, newWord('لا', 'PART'))];
  if (!present) return [];
  const realisation = addBefore(target, verb, newWord('لم', 'PART'));
  within(realisation, verb).text = present;
  return [realisation];
}

export const arabic = (usage: Usage): Grammar => ({
  marks: { comma: '،', stop: '.' },
  conjunctions: { and: ['و'], or: ['أو'] },
  headLast: false,
  forms(word, tag) {
    const bare = withoutArticle(withoutMarks(word));
    if (tag === 'VERB')
      return usage.attested([`${bare}ت`, ...['ي', 'ت'].map((person) => person + bare.replace(/^[أاي]/, ''))]);
    if (tag !== 'NOUN' && tag !== 'ADJ') return [];
    const inflected = swapEndings(bare, tag === 'ADJ' ? '- ة' : 'ة ات').flatMap((form) => [form, ARTICLE + form]);
    return [bare, ARTICLE + bare, ...usage.attested(inflected)];
  },
  realise(realisation) {
    agree(realisation);
    forEachJoin(realisation, adjustArticle);
    return [realisation];
  },
  negate: (target, verb) => negate(target, verb, usage),
});
