import { isCapitalised } from '../../../base/text/normalise.js';
import { splitAtHyphens } from '../../analysis/pieces.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { contentTest, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule } from '../../module.js';
import type { Characters } from './characters.js';
import { isNegation } from './negation.js';
import { LONGEST_WORD, segment } from './segment.js';

const isContent = contentTest(
  `的 之 了 着 过 所 得 地 们 吗 呢 吧 啊 呀 嘛 啦 哦 么 等 等等 的话 来说 而言 而已 我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们
  自己 其 此 该 这 那 哪 这个 那个 哪个 这些 那些 哪些 这种 那种 这样 那样 这么 那么 这里 那里 哪里 这儿 那儿 什么 怎么 怎样 如何
  为什么 为何 谁 某 各 每 每个 一个 一些 一种 一下 有些 任何 所有 其中 个 些 位 名 件 种 项 条 只 张 份 次 是 就是 也是 还是 而是 都是
  不是 在 于 从 自 向 往 对 对于 关于 至于 由 由于 为 为了 以 把 被 将 给 跟 与 和 及 以及 或 或者 或是 而 而且 并 并且 且 但 但是
  可是 不过 然而 却 则 因 因为 因此 所以 如果 若 虽 虽然 尽管 即使 无论 不论 不管 只要 以便 从而 于是 然后 即 就 便 才 都 也 还
  又 很 太 更 最 已 已经 曾 曾经 正 正在 将会 能 能够 可 可以 要 应 应该 应当 不 没 没有 未 不会 不能 不要 是否 上 中 里 内 下 时
  之间 之中 之后 之前 以来 当 当中 有 进行 予以 加以 使 让 来 通过 根据 按照 随着 作为 不仅 不但 此外 同时`,
  '会 到 用 比 按 据 后 前 本 同 经 者 性 家 场 起 去 出',
);

const HAN = /^\p{sc=Han}/u;
// One character is a name as a country's short form, or as a surname before a title.
const COUNTRIES = new Set('中美英法德日俄韩朝印欧澳非');
const TITLES = wordSet('先生 女士 小姐 太太 夫人 老师 教授 医生 博士 某');

/** The longest known words inside a word, left to right. */
function subWords(word: string, known: (stem: string) => boolean): string[] {
  const found: string[] = [];
  let covered = 0;
  for (let at = 0; at < word.length; at++) {
    for (let end = Math.min(word.length - (at ? 0 : 1), at + LONGEST_WORD); end > Math.max(at, covered); end--) {
      if (!known(word.slice(at, end))) continue;
      found.push(word.slice(at, end));
      covered = end;
    }
  }
  return found;
}

export function chinese(vocabulary: Vocabulary, characters: Characters): LanguageModule {
  const isName = (sentence: readonly Token[], at: number): boolean => {
    const { tag, norm, text } = sentence[at];
    if (!HAN.test(norm)) return isCapitalised(text);
    if (norm.length === 1 && !COUNTRIES.has(norm) && !TITLES.has(sentence[at + 1]?.norm)) return false;
    return tag === 'PROPN' && (vocabulary.classes(norm) & WordClass.name) !== 0;
  };
  return {
    spaced: false,
    hasModule: true,
    abbreviations: wordSet('mr mrs dr st no'),
    split: (run) => (HAN.test(run) ? segment(run, vocabulary, characters) : splitAtHyphens(run)),
    stem: (norm) => norm,
    classes: (norm) => vocabulary.classes(norm),
    // The characters of a name stand for sounds.
    parts: ({ norm, name }, known) =>
      HAN.test(norm) ? subWords(norm, (part) => (!name || part.length > 1) && known(part)) : [],
    isContent,
    isName,
    isNegation: (sentence, at) => isNegation(sentence, at, vocabulary),
  };
}
