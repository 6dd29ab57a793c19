import type { Model } from '../../../base/models/model.js';
import { isCapitalised } from '../../../base/text/normalise.js';
import { splitAtHyphens } from '../../analysis/pieces.js';
import { loadVocabulary, requiredPart, type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { contentTest, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule } from '../../module.js';
import { type Characters, charactersPart } from './characters.js';
import { FUNCTION_WORD_LIST } from './lists.js';
import { isNegation } from './negation.js';
import { chineseOrthography } from './orthography.js';
import { LONGEST_WORD, segment } from './segment.js';

const isContent = contentTest(FUNCTION_WORD_LIST, '会 到 用 比 按 据 后 前 本 同 经 者 性 家 场 起 去 出');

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
    orthography: chineseOrthography(characters),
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

export const loadChinese = async (model: Model): Promise<LanguageModule> =>
  chinese(await loadVocabulary(model, 'zh'), await requiredPart(model, charactersPart, 'zh'));
