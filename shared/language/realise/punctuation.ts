import { isIn } from '../analysis/word-lists.js';
import type { PunctuationMarks } from './grammar.js';
import {
  copy,
  createRealisation,
  endsSentence,
  is,
  isComma,
  isPunctuation,
  isTag,
  newWord,
  type Realisation,
  slot,
  type Word,
} from './realisation.js';
import { opens } from './spacing.js';

const isLink = (word: Word | undefined): boolean => is(word, 'CCONJ', 'SCONJ');

/** Whether a sentence ends at the slot, perhaps with quotation marks or tags after its full stop. */
function stopBefore({ target, place }: Realisation): number | undefined {
  let at = place.from - 1;
  while (at > 0 && (isTag(target.tokens[at]) || /^["')]$/.test(target.tokens[at].norm))) at--;
  return endsSentence(target.tokens[at]) ? at : undefined;
}

/** What is put after the last full stop, and is no sentence, goes before it. */
export function insideSentence(realisation: Realisation): Realisation {
  const { target, place, added, hints, after } = realisation;
  const stop =
    place.from === place.to && after.length === 0 && added.some(({ kind }) => kind !== 'markup')
      ? stopBefore(realisation)
      : undefined;
  return stop ? createRealisation(target, slot(stop), added, hints) : realisation;
}

/** A clause after the last quotation stays outside it: "We won," he said. */
function afterQuotation(realisation: Realisation, marks: PunctuationMarks): Realisation | undefined {
  const [quote, stop] = realisation.before;
  if (realisation.after.length > 0 || quote?.norm !== '"' || stop?.norm !== '.') return undefined;
  Object.assign(stop, newWord(marks.comma, 'PUNCT'));
  return realisation;
}

/** A clause is set off by commas. Where a word of its own links it, it is offered without them too. */
export function punctuateClause(given: Realisation, marks: PunctuationMarks): Realisation[] {
  const clause: Realisation = { ...given, hints: { ...given.hints, unit: 'clause' } };
  const bare = afterQuotation(clause, marks) ?? insideSentence(clause);
  const { before, after, added, target, place } = bare;
  const stop = endsSentence(added.at(-1)) ? added.pop() : undefined;
  while (isComma(added[0])) added.shift();
  while (isComma(added.at(-1))) added.pop();
  if (isLink(before[0]) && before[0].norm === added[0]?.norm) added.shift();
  if (added.length === 0) return [];
  const wasCutOff = isComma(before[before[0]?.norm === '"' ? 1 : 0]) || isLink(before[0]);
  if (after.length === 0 && (stop || wasCutOff)) added.push(stop ?? newWord(marks.stop, 'PUNCT'));
  if (place.from < place.to || (before[0]?.norm === '"' && isComma(before[1]))) return [bare];

  const setOff = copy(bare);
  const closesBefore =
    before[0] && (!isPunctuation(before[0]) || (/^[")]$/.test(before[0].norm) && !opens(target, before[0].index ?? 0)));
  if (closesBefore && !isLink(before[0]) && !isPunctuation(added[0]))
    setOff.added.unshift(newWord(marks.comma, 'PUNCT'));
  if (after[0] && !isPunctuation(after[0]) && !isLink(added.at(-1)) && !/^[;:-]$/.test(added[added.length - 1].norm)) {
    setOff.added.push(newWord(marks.comma, 'PUNCT'));
  }
  const { syntax } = target.language.profile;
  const linksItself = isLink(added[0]) || is(added[0], 'ADP', 'PART') || isIn(syntax?.relatives, added[0].norm);
  if (isIn(syntax?.complementisers, added[0].norm) && before[0]) return [bare];
  return linksItself && before[0] && !syntax?.commaBeforeClauses ? [setOff, bare] : [setOff];
}

/** A sentence that lands in the middle of another is worded as a clause. */
export function punctuateSentence(given: Realisation, marks: PunctuationMarks): Realisation[] {
  const { target, place, after } = given;
  const isBeforeStop = place.from === place.to && after.length === 1 && endsSentence(after[0]);
  const realisation = isBeforeStop
    ? createRealisation(target, slot((after[0].index ?? 0) + 1), given.added, given.hints)
    : given;
  const { before, added } = realisation;
  if (before[0] && stopBefore(realisation) === undefined) {
    if (realisation.after.length > 0 || isComma(before[0]) || isLink(before[0]))
      return punctuateClause(realisation, marks);
    if (!/^[:;]$/.test(before[0].norm)) added.unshift(newWord(marks.stop, 'PUNCT'));
  }
  if (isComma(added.at(-1))) added.pop();
  const last = added.findLast((word) => !isTag(word) && !/^["')]$/.test(word.norm));
  if (!endsSentence(last) && last?.norm !== ':' && !endsSentence(realisation.after[0]))
    added.push(newWord(marks.stop, 'PUNCT'));
  return [realisation];
}
