// The human translations that the gap tagger learns from.
import { hashText } from '../../../shared/base/text/hash.js';
import { seededRandom, shuffled } from '../../../shared/ml/random.js';
import { type BilingualRow, FOREIGN, type Foreign, PARALLEL, readDictionaries, readParallel } from '../corpora.js';
import { readSet, type SetRow, sampleRows } from '../sets.js';

export interface HumanTranslation {
  from: string;
  to: string;
  source: string;
  target: string;
}

type Words = [fewest: number, most: number];

const PROSE: Words = [7, 45];
const SHORT: Words = [2, 6];
/** Their rows are titles, or lower-cased without punctuation. */
const UNLIKE_PROSE = ['global-voices', 'xc-translate', 'mlqa-questions'];
const NEWS = 'ntrex-en-xx';
/** One of its rows in this many is also read into English. */
const REVERSED = 5;

export const asLabel = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

const reversed = ({ from, to, source, target }: HumanTranslation): HumanTranslation => ({
  from: to,
  to: from,
  source: target,
  target: source,
});

function inBothDirections(
  code: Foreign,
  rows: readonly BilingualRow[],
  [fewest, most]: Words,
  count: number,
  seed: string,
): HumanTranslation[] {
  const fitting = rows.filter(([, english = '']) => {
    const { length } = english.split(' ');
    return length >= fewest && length <= most;
  });
  return shuffled(fitting, seededRandom(hashText(code + seed)))
    .slice(0, count)
    .map(([source, target]) => ({ from: code, to: 'en', source, target }))
    .flatMap((translation) => [translation, reversed(translation)]);
}

/** Sentences of the embedded pairs. Each corpus gives `count`, so that manuals do not drown the news. */
export async function readProse(count: number, without: readonly string[] = []): Promise<HumanTranslation[]> {
  const translations: HumanTranslation[][] = [];
  for (const code of FOREIGN) {
    for (const corpus of PARALLEL[code].filter((name) => ![...UNLIKE_PROSE, ...without].includes(name)))
      translations.push(inBothDirections(code, await readParallel(code, [corpus]), PROSE, count, corpus));
  }
  return translations.flat();
}

/** Everyday sentences, headings, and dictionary phrases, which show how freely short texts are worded. */
export async function readShortTexts(count: number): Promise<HumanTranslation[]> {
  const translations: HumanTranslation[][] = [];
  for (const code of FOREIGN) {
    const phrases = (await readDictionaries(code, ['wiktionary'])).map(
      ([foreign, english = '']): BilingualRow => [asLabel(foreign), asLabel(english)],
    );
    const sources = [await readParallel(code, ['tatoeba']), await readParallel(code, ['debian-handbook']), phrases];
    translations.push(...sources.map((rows) => inBothDirections(code, rows, SHORT, count, 'short')));
  }
  return translations.flat();
}

/** The tagger is too sure of the documents that it learned from, so whatever weighs its answers must learn from others. */
export const trainsGapTagger = ({ id, doc }: Pick<SetRow, 'id' | 'doc'>): boolean =>
  id.startsWith(`${NEWS}:`) && hashText(doc) % 5 < 3;

/** News in the languages that have no lexicon. */
export async function readNews(count: number): Promise<HumanTranslation[]> {
  // In the order of their sources, each of which is then encoded once.
  return sampleRows((await readSet(NEWS, 'fit')).filter(trainsGapTagger), count)
    .sort((a, b) => hashText(a.source) - hashText(b.source))
    .map(({ sourceLang, targetLang, source, mt }) => ({ from: sourceLang, to: targetLang, source, target: mt }))
    .flatMap((translation, k) => (k % REVERSED === 0 ? [translation, reversed(translation)] : translation));
}
