import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { vocabularyPart, WordClass } from '../../../shared/language/analysis/vocabulary.js';
import { charactersPart, prefixBits } from '../../../shared/language/languages/chinese/characters.js';
import { LONGEST_WORD, segment } from '../../../shared/language/languages/chinese/segment.js';
import { readCedict, readDictionaries, readMonolingual, readNames, readParallel, readTreebanks } from '../corpora.js';
import { buildCharacters, type Headword } from './chinese-characters.js';
import { classOfTag, VocabularyEntries, WordCounts } from './entries.js';

const HAN_WORD = new RegExp(`^\\p{sc=Han}{1,${LONGEST_WORD}}$`, 'u');
const HAN_RUNS = /\p{sc=Han}+/gu;
const SYLLABLE = '(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouü]{1,3}(?:ng?)?';
const PINYIN_NAME = new RegExp(`^${SYLLABLE} ${SYLLABLE}(?:[-']?${SYLLABLE})?$`, 'i');
/** Headwords that in running text are nearly always two words. */
const PHRASE = /^(?:一个人|[万千]人|[万亿]元|万年|中的|那是|出新|在一起|有一点|的是|在此|在下)$/;
const NEGATIVE_SENSE = /^\/[^/]*(?:\/[^/]*)?(?:\b(?:not|no|never|cannot|unable|without|nothing)\b|n't)/;
const UNSEEN_WORD = 0.4;
const UNSEEN_NAME = 0.03;

async function readHeadwords(): Promise<Headword[]> {
  return (await readCedict()).flatMap((line) => {
    const [, traditional, simplified, pinyin, senses] = /^(\S+) (\S+) \[(.*?)\] (.*)/.exec(line) ?? [];
    return simplified && HAN_WORD.test(simplified) && !PHRASE.test(simplified)
      ? [{ traditional, simplified, pinyin, senses }]
      : [];
  });
}

async function readPeople(headwords: readonly Headword[]): Promise<{ chinese: Set<string>; foreign: Set<string> }> {
  const surnames = new Set(
    headwords.filter(({ senses }) => senses.includes('/surname ')).map((word) => word.simplified),
  );
  const titles = await readNames('zh', ['wikipedia-titles']);
  const chinese = [
    ...headwords
      .filter(({ pinyin, senses }) => /^[A-Z]\S+ [A-Z]\S+(?: [a-z]\S+)?$/.test(pinyin) && /\d{3}/.test(senses))
      .map((word) => word.simplified),
    ...titles.filter(([, english]) => PINYIN_NAME.test(english)).map(([name]) => name),
  ].filter((name) => /^\p{sc=Han}{2,3}$/u.test(name) && surnames.has(name[0]) && !/[省市县区镇]$/.test(name));
  const foreign = [
    ...(await readNames('zh', ['wikidata-persons'])).map(([name]) => name),
    ...titles.flatMap(([title]) => (title.includes('·') ? title.split('·') : [])),
  ].filter(
    (name) => name.length > 1 && HAN_WORD.test(name) && !/[一二三四五六七八九十]世|[奖号站]$|机场|大学/.test(name),
  );
  return { chinese: new Set(chinese), foreign: new Set(foreign) };
}

/** CC-CEDICT's headwords and listed names, with costs from cutting running text by the costs so far. */
export async function chineseVocabulary(): Promise<PackedPart[]> {
  const headwords = await readHeadwords();
  const people = await readPeople(headwords);
  const characters = buildCharacters(headwords, people.chinese, people.foreign);

  const entries = new VocabularyEntries();
  for (const { simplified, pinyin, senses } of headwords) {
    const common = senses.startsWith('/to ') ? WordClass.verb : WordClass.other;
    if (/[不没未无非勿别]/.test(simplified) && NEGATIVE_SENSE.test(senses)) entries.add(simplified, WordClass.negative);
    const isName = /^[A-Z]/.test(pinyin);
    entries.add(
      characters.fold(simplified),
      isName ? WordClass.name | (simplified.length > 1 ? 0 : WordClass.other) : common,
    );
  }
  for (const [word, , tag] of await readDictionaries('zh')) {
    const bare = word.replace(/(?<=.)[的地]$/, (end) => (tag === 'ADJ' || tag === 'ADV' ? '' : end));
    if ((entries.get(bare) ?? WordClass.name) !== WordClass.name) entries.add(bare, classOfTag(tag));
  }
  for (const [variant, word] of Object.entries(characters.data.respellings))
    entries.add(variant, entries.get(word) ?? 0);

  characters.data.prefixes = prefixBits(entries.keys());

  let counts = new WordCounts();
  for (const { words } of await readTreebanks('zh')) for (const { surface } of words) counts.add(surface);
  const costed = (perCharacterWord = 0) =>
    entries.vocabulary(
      (word, classes) =>
        counts.cost(word, classes === WordClass.name ? UNSEEN_NAME : UNSEEN_WORD) +
        (word.length === 1 ? perCharacterWord : 0),
    );
  const texts = [...(await readMonolingual('zh')), ...(await readParallel('zh')).map(([text]) => text)];
  // The treebanks cut finer than the dictionary (成 为), and counting would keep their cuts.
  const first = costed(3);
  counts = new WordCounts();
  for (const run of texts.flatMap((text) => text.match(HAN_RUNS) ?? [])) {
    for (const { norm } of segment(run, first, characters)) counts.add(norm);
  }
  for (const [variant, word] of Object.entries(characters.data.respellings)) counts.set(variant, counts.of(word));

  // Only names that their shape does not already keep whole are worth their room.
  const second = costed();
  const places = (await readNames('zh', ['cldr'])).map(([place]) => place.replace(/(?:自治)?大?[省市县区州府郡]$/, ''));
  for (const name of [...people.chinese, ...people.foreign, ...places]) {
    if (name.length < 3 || !HAN_WORD.test(name)) continue;
    const pieces = segment(name, second, characters);
    const isPhrase = pieces.every(({ norm }) => norm.length > 1 && entries.has(norm));
    if (pieces.length > 1 && !isPhrase) entries.add(characters.fold(name), WordClass.name);
  }
  characters.data.prefixes = prefixBits(entries.keys());
  return [packPart(vocabularyPart, 'zh', costed().data), packPart(charactersPart, 'zh', characters.data)];
}
