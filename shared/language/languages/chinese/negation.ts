import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import { NEGATION_LIST } from './lists.js';

const NEGATIVE_CHARACTER = /[不没未无非勿别]/;
const NEGATIONS = wordSet(NEGATION_LIST);

/** Words that the dictionary may gloss with a negation, but that translators render without one. */
const LEXICALISED =
  wordSet(`不仅 不仅仅 不但 不只 不光 不单 不止 不过 不管 不论 不断 不停 不久 不久前 不少 不错 不同 不一样 不然 不如
  不得不 不得已 不禁 不由得 不免 不幸 不安 不满 不足 不已 不等 不妨 不惜 不顾 不乏 不适 不客气 不亚于 不一会 没错 没事 没关系
  未免 无论 无论如何 无比 无疑 无奈 无非 无不 无限 无意 无视 毫无疑问 要不 要不然 要不是 差不多 难不成 是不是 有没有 非得 除非
  只不过 前不久 岂不 少不了 不要脸 不用说 未尝 不香吗 不得了 了不起 对不起`);
const ONLY = wordSet('仅 仅仅 只 只是 光 单 单单');

/** The middle of a yes-no question: 去不去, 有没有, 喜不喜欢. */
const asksWhether = (before: Token | undefined, rest: string): boolean =>
  before?.kind === 'word' && rest.startsWith(before.norm);

export function isNegation(sentence: readonly Token[], at: number, vocabulary: Vocabulary): boolean {
  const { norm, name } = sentence[at];
  // 看不到 is "cannot see", but 不到十年 is "under ten years".
  if (norm === '不到') return sentence[at - 1]?.tag === 'VERB' && sentence[at + 1]?.tag !== 'NUM';
  if (name || !NEGATIVE_CHARACTER.test(norm) || LEXICALISED.has(norm)) return false;
  const next: Token | undefined = sentence[at + 1];
  if (norm === '别') return next?.kind === 'word' && next.tag !== 'NOUN' && next.norm !== '的';
  if (/^(.)[不没]\1/.test(norm)) return false;
  // Potential complements: 看不到, 买不起.
  if (/^[^怪恨巴说动]不[到了起见懂清出住下上动着开及]$/.test(norm)) return true;
  // Four-character idioms are translated by their sense.
  const isGlossedSo = norm.length < 4 && (vocabulary.classes(norm) & WordClass.negative) !== 0;
  if (!(NEGATIONS.has(norm) || isGlossedSo) || ONLY.has(next?.norm)) return false;
  return !(/^[不没]/.test(norm) && asksWhether(sentence[at - 1], norm.slice(1) + (next?.norm ?? '')));
}
