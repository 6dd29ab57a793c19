import type { Analysis } from '../../language.js';
import { addAfter, addBefore, affirmativeClause, within } from '../../realise/clause.js';
import type { Grammar } from '../../realise/grammar.js';
import { copy, is, newWord, type Realisation, type Word } from '../../realise/realisation.js';

const MODAL = /^(?:会|能|能够|可以|可能|应该|应|应当|想|愿意|需要|敢)$/;
const STATIVE = /^(?:是|在|知道|喜欢|认为|属于|存在|包括|同意|相信|支持|允许|希望|适用|适合|符合|等于|像)$/;
/** A phrase with one of these follows the negation. */
const COVERB = /^(?:把|被|给|向|跟)$/;
/** 必须 and 要 have negations that mean something else, and the rest would have to change too. */
const UNSAFE = /^(?:必须|要|得|已经|已|正在|只|总是|一直|刚)$/;
const FULL_WIDTH: Record<string, string> = { ',': '，', ';': '；', ':': '：', '?': '？', '!': '！', '.': '。' };

const adverb = (text: string): Word => newWord(text, 'ADV');

const isTraditional = ({ tokens }: Analysis): boolean =>
  tokens.some(({ text, norm }) => /\p{sc=Han}/u.test(text) && text !== norm);

function negate(target: Analysis, index: number): Realisation[] {
  const clause = affirmativeClause(target, index);
  if (!clause) return [];
  const { verb, left, right } = clause;
  if (left.some(({ norm }) => UNSAFE.test(norm)) || /^[得着]$/.test(right[0]?.norm)) return [];
  const mei = isTraditional(target) ? '沒' : '没';
  const please = left.find(({ norm }) => norm === '请');
  if (please) return [addAfter(target, please, adverb('不要'))];
  const modal = [verb, ...left].findLast(({ norm }) => MODAL.test(norm));
  if (modal) return [addBefore(target, modal, adverb('不'))];
  if (/^有[钱空用人]?$/.test(verb.norm)) return [addBefore(target, verb, adverb(mei))];
  const start = left.find(({ norm }) => COVERB.test(norm)) ?? (/^(?:很|太)$/.test(left[0]?.norm) ? left[0] : verb);
  // After another verb or 的, or before a noun, the word is no predicate.
  if (
    is(left[0], 'VERB') ||
    /^(?:非常|的)$/.test(left[0]?.norm) ||
    /^[了着过于]$/.test(verb.norm) ||
    (is(verb, 'ADJ') && is(right[0], 'NOUN', 'PROPN'))
  )
    return [];
  if (right[0]?.norm === '了' || right[0]?.norm === '过') {
    const realisation = addBefore(target, start, adverb(`${mei}有`));
    if (right[0].norm === '了') within(realisation, right[0]).text = '';
    return [realisation];
  }
  if (right.some(({ norm }) => norm === '了') || right[0]?.norm === '的') return [];
  const negations =
    STATIVE.test(verb.norm) || is(verb, 'ADJ', 'AUX') || left[0]?.norm === '将' ? ['不'] : ['不', `${mei}有`];
  return negations.map((negation) => addBefore(target, start, adverb(negation)));
}

function realise(realisation: Realisation): Realisation[] {
  const { added, after, target } = realisation;
  const usesAsciiMarks = /\p{sc=Han}[,.]/u.test(target.text) && !/[，。]/.test(target.text);
  added.forEach((word, at) => {
    if (word.kind !== 'punctuation' || word.text === '、') return;
    if (usesAsciiMarks && word.norm in FULL_WIDTH) word.text = word.norm;
    else if (/\p{sc=Han}$/u.test(added[at - 1]?.text ?? '')) word.text = FULL_WIDTH[word.text] ?? word.text;
  });
  // Verbs are joined by 并, where nouns have 和.
  const and = added.find((word) => word.text === '和' && is(word, 'CCONJ'));
  if (and && realisation.hints.tag === 'VERB' && realisation.hints.list) {
    const joined = copy(realisation);
    joined.added[added.indexOf(and)].text = isTraditional(target) ? '並' : '并';
    return [realisation, joined];
  }
  const last = added[added.length - 1];
  if (!is(last, 'ADJ') || last.text.length < 2 || last.text.endsWith('的') || !is(after[0], 'NOUN', 'PROPN'))
    return [realisation];
  const linked = copy(realisation);
  linked.added.push(newWord('的', 'PART'));
  return [realisation, linked];
}

export const CHINESE_GRAMMAR: Grammar = {
  marks: { comma: '，', stop: '。', listComma: '、' },
  conjunctions: { and: ['和', '与', '及', '以及'], or: ['或', '或者'] },
  headLast: true,
  forms: () => [],
  realise,
  negate,
};
