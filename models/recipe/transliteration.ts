import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { arabicPart } from '../../shared/language/languages/arabic/transliteration.js';
import { chinesePart } from '../../shared/language/languages/chinese/transliteration/index.js';
import type { PinyinData } from '../../shared/language/languages/chinese/transliteration/pinyin.js';
import { countReader, countTable } from '../../shared/language/transliterate/spelling-model.js';
import { trainArabic, trainChinese } from '../../shared/language/transliterate/train-scripts.js';
import { type BilingualRow, readCedict, readNames } from './corpora.js';

const CEDICT_ENTRY = /^(\p{sc=Han}+) (\p{sc=Han}+) \[([^\]]+)\] \/(.*)\//u;
/** A reading in a name counts for this many in other words: 长 is "chang" in Changsha. */
const NAME_WEIGHT = 5;

/** CC-CEDICT capitalises the pinyin of names. */
function readPinyin(cedict: readonly string[]): { pinyin: PinyinData; names: BilingualRow[] } {
  const readings: [string, string][] = [];
  const surnames: [string, string][] = [];
  const names: BilingualRow[] = [];
  const nameReadings: [string, string][] = [];
  for (const line of cedict) {
    const [, traditional, simplified, reading, senses] = CEDICT_ENTRY.exec(line) ?? [];
    if (!reading) continue;
    const syllables = reading.toLowerCase().replaceAll('u:', 'v').replace(/\d/g, '').replace(/\br\b/g, 'er').split(' ');
    const isName = /^[A-Z]/.test(reading);
    if (syllables.length !== simplified.length) continue;
    for (const word of new Set([simplified, traditional])) {
      const pairs = Array.from(word, (character, at): [string, string] => [character, syllables[at]]);
      for (let copy = 0; copy < (isName ? NAME_WEIGHT : 1); copy++) readings.push(...pairs);
      if (isName && word.length > 1 && word.length <= 3) nameReadings.push([word, syllables.join(' ')]);
      if (word.length <= 2 && /(?:^|\/)(?:two-character )?surname [A-Z]/.test(senses))
        surnames.push([word, syllables.join(' ')]);
    }
    if (isName && simplified.length > 1) names.push([simplified, senses.split(/ ?[(,/]/)[0]]);
  }
  const usual = countReader(countTable(readings));
  const unusual = nameReadings.filter(
    ([name, reading]) => Array.from(name, (character) => usual(character)[0][0]).join(' ') !== reading,
  );
  return { pinyin: { readings: countTable([...readings, ...unusual]), surnames: countTable(surnames) }, names };
}

/** `learnsFrom` lets a benchmark hold names out. */
export async function buildTransliteration(learnsFrom = (_row: BilingualRow): boolean => true): Promise<PackedPart[]> {
  const { pinyin, names } = readPinyin(await readCedict());
  const wholeNames = [...names, ...(await readNames('zh', ['cldr', 'wikipedia-titles']))].filter(learnsFrom);
  const nameParts = (await readNames('zh', ['wikidata-persons'])).filter(learnsFrom);
  return [
    packPart(chinesePart, 'zh', trainChinese(pinyin, wholeNames, nameParts)),
    packPart(arabicPart, 'ar', trainArabic((await readNames('ar')).filter(learnsFrom))),
  ];
}
