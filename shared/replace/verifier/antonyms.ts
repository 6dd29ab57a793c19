import { wordSet } from '../../language/analysis/word-lists.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';
import {
  type Comparison,
  FAINT,
  isFavoured,
  ownWords,
  positions,
  SURE,
  translationsOf,
  type Wording,
} from './comparison.js';

const REVERSING = /^(?:un|in|im|il|ir|dis|non|de|dé|dés|mis|anti|ent|[不非无未反])-?$/;

const reverses = (longer: string, base: string): boolean =>
  longer.endsWith(base) &&
  (base.length > 3 || /\p{sc=Han}/u.test(base)) &&
  REVERSING.test(longer.slice(0, -base.length));

/** Chinese words that differ in one such character are opposites: 更大 and 更小, 进口 and 出口. */
const OPPOSED = wordSet(
  '大小 高低 多少 上下 前后 内外 增减 升降 进出 入出 买卖 开关 开闭 胜败 胜负 长短 强弱 新旧 早晚 好坏 男女 左右 南北 快慢 涨跌 有无 正负 难易 冷热 贫富 远近',
);

function differByOpposedCharacter(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  const pairs = a.split('').flatMap((character, at) => (character === b[at] ? [] : character + b[at]));
  return pairs.length === 1 && (OPPOSED.has(pairs[0]) || OPPOSED.has(pairs[0][1] + pairs[0][0]));
}

/** Takes stems. */
export const areOpposite = (thesaurus: Thesaurus | undefined, a: string, b: string): boolean =>
  thesaurus?.areAntonyms(a, b) || reverses(a, b) || reverses(b, a) || differByOpposedCharacter(a, b);

export const isNegated = ({ tokens }: Wording, at: number): boolean =>
  tokens.slice(Math.max(0, at - 2), at + 1).some(({ negation }) => negation);

/** The source's thesaurus finds the antonyms of a target language whose own lists none. */
export function hasAntonym(comparison: Comparison, sourceThesaurus?: Thesaurus): boolean {
  const { pair, source, mt, match } = comparison;
  const { lexicon, thesaurus } = pair;
  const theirs = ownWords(mt);
  // "Unlikely" for "not likely" is left to the check of negation.
  const opposesMt = (x: number): boolean =>
    theirs.some(
      (y) =>
        isNegated(match, x) === isNegated(mt, y) &&
        areOpposite(thesaurus, match.tokens[x].stem, mt.tokens[y].stem) &&
        !isFavoured(comparison, x, y),
    );
  if (ownWords(match).some(opposesMt)) return true;
  if (!source || !lexicon || !match.aligned) return false;

  const { sourceSupport } = match.aligned.links;
  const open = positions(source.tokens, ({ content }, at) => content && sourceSupport[at] < SURE).map(
    (at) => source.tokens[at].stem,
  );
  const wanted = open.flatMap((stem) => translationsOf(lexicon, stem));
  const doubtful = positions(
    match.tokens,
    ({ content }, at) => content && match.support[at] < (match.echo[at] === 1 ? FAINT : SURE),
  );
  return doubtful.some((at) => {
    const { stem } = match.tokens[at];
    if (wanted.includes(stem) || match.tokens[at].negation) return false;
    return (
      wanted.some((other) => areOpposite(thesaurus, stem, other)) ||
      translationsOf(lexicon.reversed, stem).some((meaning) =>
        open.some((word) => sourceThesaurus?.areAntonyms(meaning, word)),
      )
    );
  });
}
