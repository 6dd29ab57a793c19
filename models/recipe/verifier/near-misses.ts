// Seeded ways to change what a sentence means while keeping nearly all of its words.

import { hashText } from '../../../shared/base/text/hash.js';
import { isCapitalised } from '../../../shared/base/text/normalise.js';
import { applyEdits } from '../../../shared/base/text/spans.js';
import { clausesOf, trimmed } from '../../../shared/language/analysis/clauses.js';
import { spanOf, textOf } from '../../../shared/language/analysis/ranges.js';
import { wordList } from '../../../shared/language/analysis/word-lists.js';
import type { Analysis, Token } from '../../../shared/language/language.js';
import { fluencyGain } from '../../../shared/language/lm/cohesion.js';
import type { LanguageModel } from '../../../shared/language/lm/language-model.js';
import { type Random, seededRandom } from '../../../shared/ml/random.js';

export interface PerturbationInput {
  sentence: Analysis;
  /** Other sentences of the same kind, to borrow words from. */
  others: readonly Analysis[];
  languageModel?: LanguageModel;
  random: Random;
}

/** Undefined where the sentence has nothing of the kind to change. */
type Perturbation = (input: PerturbationInput) => string | undefined;

const pick = <Item>(items: readonly Item[], random: Random): Item | undefined =>
  items[Math.floor(random() * items.length)];

const isPlainWord = ({ kind, content, name, tag, text }: Token): boolean =>
  kind === 'word' && content && !name && text.length > 1 && ['NOUN', 'VERB', 'ADJ'].includes(tag);

/** Puts something else in the place of one of the tokens that pass the test. */
const change =
  (
    test: (token: Token, at: number, all: Token[]) => boolean,
    put: (token: Token, input: PerturbationInput) => string | undefined,
  ): Perturbation =>
  (input) => {
    const token = pick(input.sentence.tokens.filter(test), input.random);
    const text = token && put(token, input);
    return token && text !== undefined ? applyEdits(input.sentence.text, [{ ...token, text }]) : undefined;
  };

/** The words of some other sentences that this one lacks. */
function foreignWords({ sentence, others, random }: PerturbationInput, sentences: number): Token[] {
  const stems = new Set(sentence.tokens.map(({ stem }) => stem));
  return Array.from({ length: sentences }, () => pick(others, random)?.tokens ?? [])
    .flat()
    .filter(({ stem }) => !stems.has(stem));
}

const borrow = (input: PerturbationInput, test: (token: Token) => boolean): string | undefined =>
  pick(foreignWords(input, 10).filter(test), input.random)?.text;

/** The words that take the place of the one at `at`. */
interface Rewording {
  at: number;
  words: Token[];
}

/** The near misses in a real corpus read well, so of many rewordings this makes the one that suits its place best. */
const fluently =
  (rewordings: (at: number, own: Token, foreign: Token[]) => Rewording[]): Perturbation =>
  (input) => {
    const { sentence, languageModel } = input;
    const foreign = foreignWords(input, 12).filter(isPlainWord);
    const [best] = sentence.tokens
      .flatMap((token, at) => (isPlainWord(token) ? rewordings(at, token, foreign) : []))
      .map(({ at, words }) => {
        const norms = words.map(({ norm }) => norm);
        return { at, words, fit: fluencyGain(languageModel, sentence, { from: at, to: at + 1 }, norms).fit };
      })
      .sort((a, b) => b.fit - a.fit);
    const text = best?.words.map((word) => word.text).join(gap(sentence));
    return best && applyEdits(sentence.text, [{ ...sentence.tokens[best.at], text }]);
  };

/** Changes a word for another of its group. Commas part the groups. */
function exchange(groups: string): Perturbation {
  const rivals = new Map(
    groups
      .split(',')
      .map(wordList)
      .flatMap((group) => group.map((word) => [word, group.filter((other) => other !== word)])),
  );
  return change(
    ({ text }) => rivals.has(text),
    ({ text }, { random }) => pick(rivals.get(text) ?? [], random),
  );
}

const gap = ({ language }: Analysis): string => (language.spaced ? ' ' : '');

const NOT: Record<string, (verb: string) => string> = {
  en: (verb) => `${verb} not`,
  fr: (verb) => `ne ${verb} pas`,
  de: (verb) => `${verb} nicht`,
  zh: (verb) => `没有${verb}`,
  ar: (verb) => `لا ${verb}`,
};

function swapRoles({ sentence: { text, tokens }, random }: PerturbationInput): string | undefined {
  const isNoun = (token?: Token): boolean => token?.tag === 'NOUN' || token?.tag === 'PROPN';
  const pairs = tokens.flatMap((verb, at) => {
    const subject = tokens.slice(0, at).findLast(({ tag }) => tag !== 'AUX' && tag !== 'ADV');
    const object = tokens.slice(at + 1).find(({ tag }) => tag !== 'DET' && tag !== 'ADJ');
    return verb.tag === 'VERB' && subject && object && isNoun(subject) && isNoun(object) ? [[subject, object]] : [];
  });
  const [a, b] = pick(pairs, random) ?? [];
  return (
    a &&
    b &&
    applyEdits(text, [
      { ...a, text: b.text },
      { ...b, text: a.text },
    ])
  );
}

const fullClauses = (analysis: Analysis) =>
  clausesOf(analysis).filter(
    ({ from, to }) => analysis.tokens.slice(from, to).filter(({ content }) => content).length >= 2,
  );

function dropClause({ sentence, random }: PerturbationInput): string | undefined {
  const clauses = fullClauses(sentence);
  const clause = clauses.length > 1 && pick(clauses, random);
  return clause ? applyEdits(sentence.text, [{ ...spanOf(sentence, clause), text: '' }]) : undefined;
}

function addClause({ sentence, others, random }: PerturbationInput): string | undefined {
  const other = pick(others, random);
  const [place, clause] = [pick(fullClauses(sentence), random), other && pick(fullClauses(other), random)];
  if (!other || !place || !clause) return undefined;
  const { end } = spanOf(sentence, trimmed(sentence, place));
  const comma = sentence.language.spaced ? ', ' : '，';
  return applyEdits(sentence.text, [{ start: end, end, text: comma + textOf(other, trimmed(other, clause)) }]);
}

const isNegatable = ({ tag }: Token, at: number, all: Token[]): boolean =>
  (tag === 'AUX' || (tag === 'VERB' && !/[a-z]/.test(all[at].norm))) &&
  !all[at - 1]?.negation &&
  !all[at + 1]?.negation;

const titleWords = ({ tokens }: Analysis): Token[] =>
  tokens.filter(({ content, text }, at) => content && isCapitalised(text) && tokens[at - 1]?.kind === 'word');

/** Any word of a name or title, such as "Supreme Court". Else the classifiers learn that only proper nouns go wrong. */
function changeTitle({ sentence, others }: PerturbationInput): string | undefined {
  const random = seededRandom(hashText(sentence.text));
  const token = pick(titleWords(sentence), random);
  const rival =
    token &&
    pick(
      foreignWords({ sentence, others, random }, 10).filter(
        ({ content, text, start }) => content && start > 0 && isCapitalised(text),
      ),
      random,
    );
  return rival && applyEdits(sentence.text, [{ ...token, text: rival.text }]);
}

export const NEAR_MISSES = {
  number: change(
    ({ kind }) => kind === 'number',
    ({ text }, { random }) =>
      text.replace(/\d+/, (digits) => String(pick([+digits * 10 + 10, +digits + 3, +digits * 2 + 1], random))),
  ),
  name: change(
    ({ name, tag }) => name && tag === 'PROPN',
    (_, input) => borrow(input, ({ name, tag }) => name && tag === 'PROPN'),
  ),
  title: changeTitle,
  negated: change(isNegatable, ({ text }, { sentence }) => NOT[sentence.language.code]?.(text)),
  affirmed: change(
    ({ negation, text }) => negation && /^(?:not|never|no|不|没有|未|pas|nicht|لا|لم)$/.test(text),
    () => '',
  ),
  antonym:
    exchange(`increase decrease, increased decreased, rose fell, rise fall, high low, higher lower, more less, open closed,
    opened closed, won lost, win lose, large small, new old, good bad, best worst, first last, before after, early late, buy sell,
    bought sold, strong weak, long short, public private, easy difficult, legal illegal, possible impossible, support oppose,
    accepted rejected, started stopped, success failure, safe dangerous, young old, positive negative, rich poor, men women,
    增加 减少, 上升 下降, 提高 降低, 高 低, 大 小, 成功 失败, 支持 反对, 开始 结束, 之前 之后, 新 旧, 安全 危险, 接受 拒绝, 进口 出口`),
  roles: swapRoles,
  unit: exchange(`miles kilometres metres feet, km cm mm, kg mg, dollars euros pounds, $ € £, million billion, minutes hours days weeks months years,
    公里 英里 米, 美元 欧元 英镑, 分钟 小时 天`),
  date: exchange(`Monday Tuesday Wednesday Thursday Friday Saturday Sunday, yesterday today tomorrow,
    January February April June July August September October November December,
    周一 周二 周三 周四 周五 周六 周日, 昨天 今天 明天, 去年 今年 明年`),
  modal: exchange('must should may will, can must, 必须 应该 可以'),
  functionWord:
    exchange(`and or, to from, with without, for against, above below, up down, on off, he she, his her, we you they,
    all some, because although, if because, 和 或, 他 她, 我们 你们 他们, 所有 一些, 因为 虽然, 如果 因为, 从 向`),
  tense: exchange('is was, are were, has had, will would, 将 已, 已经 将要'),
  word: change(isPlainWord, ({ tag }, input) => borrow(input, (token) => isPlainWord(token) && token.tag === tag)),
  wordDropped: change(isPlainWord, () => ''),
  wordAdded: change(isPlainWord, ({ text }, input) => borrow(input, isPlainWord)?.concat(gap(input.sentence), text)),
  fluentWord: fluently((at, own, foreign) =>
    foreign.filter(({ tag }) => tag === own.tag).map((word) => ({ at, words: [word] })),
  ),
  fluentDropped: fluently((at) => [{ at, words: [] }]),
  fluentAdded: fluently((at, own, foreign) =>
    foreign.filter(({ tag }) => own.tag === 'NOUN' && tag !== 'VERB').map((word) => ({ at, words: [word, own] })),
  ),
  clauseDropped: dropClause,
  clauseAdded: addClause,
} satisfies Record<string, Perturbation>;

/** Stands in for a disfluent translation that has the right words: one moves, and a small one may go. */
export function disorder({ text, tokens, language }: Analysis, random: Random): string {
  const words = tokens.filter(({ kind }) => kind === 'word');
  const at = Math.floor(random() * (words.length - 1));
  const [a, b] = words.slice(at, at + 2);
  if (!b) return text;
  const slight = !a.content && !a.negation && language.spaced && random() < 0.5;
  return applyEdits(text, [
    { ...a, text: b.text },
    { ...b, text: slight ? '' : a.text },
  ]);
}
