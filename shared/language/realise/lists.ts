import type { Grammar } from './grammar.js';
import { copy, is, isComma, isPunctuation, moved, newWord, type Realisation, type Word } from './realisation.js';

/** The longest item that is looked across, in words. */
const ITEM_LENGTH = 4;

const isVerb = (word: Word | undefined): boolean => is(word, 'VERB', 'AUX');

const endsItem = (word: Word | undefined): boolean =>
  word !== undefined &&
  (word.content || is(word, 'PRON') || /^(?:markup|url)$/.test(word.kind) || /^[)"%]$/.test(word.norm));

const startsItem = (word: Word | undefined): boolean => (endsItem(word) ? !isPunctuation(word) : is(word, 'DET'));

const kindOf = ({ tag }: Word): string => (/NOUN|PROPN|PRON|SYM|X/.test(tag) ? 'NOUN' : tag);

/** How many of `words` make one item of the same kind as `head`; 0 if they start with something else. */
function itemLength(words: readonly Word[], head: Word): number {
  const nominal = kindOf(head) === 'NOUN';
  const belongs = (word: Word): boolean => kindOf(word) === kindOf(head) || (nominal && is(word, 'DET', 'ADJ', 'NUM'));
  const end = words.findIndex((word) => !belongs(word));
  const item = end < 0 ? words : words.slice(0, end);
  return item.length <= ITEM_LENGTH && item.some((word) => kindOf(word) === kindOf(head)) ? item.length : 0;
}

/** Joins the added words to the list that the source has them in, with the target's own conjunction if it has one. */
export function joinList(realisation: Realisation, { conjunctions, marks, headLast }: Grammar): Realisation[] {
  const { list } = realisation.hints;
  const { before, after, added, place } = realisation;
  if (!list || !conjunctions || place.from < place.to) return [realisation];
  const spellings = conjunctions[list.conjunction];
  const isConjunction = (word: Word | undefined): boolean =>
    spellings.includes(word?.norm ?? '') || spellings.includes(word?.text ?? '');
  if (isConjunction(added[0]) || isConjunction(added.at(-1))) return [realisation];
  const head = (headLast ? added.findLast(endsItem) : added.find(endsItem)) ?? added[0];
  const conjunction = (): Word => newWord(spellings[0], 'CCONJ');
  const separator = (): Word => (marks.listComma ? newWord(marks.listComma, 'PUNCT') : conjunction());
  const led = (to: Realisation, word: Word): Realisation => ({ ...copy(to), added: [word, ...copy(to).added] });
  const followed = (word: Word): Realisation => ({ ...copy(realisation), added: [...copy(realisation).added, word] });
  /** Whether `words` are the rest of a list: ", C and D", or "and D". */
  const goesOn = (words: readonly Word[]): boolean => {
    const joiners = Number(isComma(words[0])) + Number(isConjunction(words[Number(isComma(words[0]))]));
    const length = joiners > 0 ? itemLength(words.slice(joiners), head) : 0;
    if (length === 0) return false;
    if (!isConjunction(words[joiners - 1]) && words[0].text !== '、') return goesOn(words.slice(joiners + length));
    // In "he sent A and C replied", C is the subject of another clause.
    return !(isVerb(words[joiners + length]) && before.some(isVerb));
  };
  const [left, right] = [before[0], after[0]];

  if (isConjunction(left)) {
    // "A and _ C" becomes "A, B and C". With no C, the conjunction was waiting for the word.
    const length = itemLength(after, head);
    const last = before[isComma(before[1]) ? 2 : 1];
    if (length === 0) return [list.partner === 'after' && startsItem(right) ? followed(conjunction()) : realisation];
    if (last && itemLength([last], head) > 0) return [led(moved(realisation, 'after', last), separator())];
    return [followed(goesOn(after.slice(length)) ? separator() : conjunction())];
  }
  if (isConjunction(right) || isComma(right)) {
    if (isComma(left))
      return [
        isConjunction(right) && realisation.target.language.profile.syntax?.serialComma
          ? followed(separator())
          : realisation,
      ];
    if (!endsItem(left) || (list.partner === 'after' && itemLength(before, head) === 0)) return [realisation];
    if (goesOn(after)) return [led(realisation, separator())];
  }
  if (list.partner === 'after' && startsItem(right)) {
    return [followed(goesOn(after.slice(itemLength(after, head))) ? separator() : conjunction())];
  }
  if (isComma(left)) return [itemLength(after, head) > 0 ? followed(separator()) : realisation];
  if (!endsItem(left)) return [realisation];

  // "A and C _" becomes "A, C and B".
  const joined = led(realisation, conjunction());
  const length = itemLength(before, head);
  if (length > 0 && marks.listComma && isConjunction(before[length])) {
    if (isComma(before[length + 1]) && itemLength(before.slice(length + 2), head) > 0) {
      return [led(moved(realisation, 'after', before[length + 2]), separator())];
    }
    if (itemLength(before.slice(length + 1), head) > 0) Object.assign(joined.before[length], separator());
  }
  return [joined];
}
