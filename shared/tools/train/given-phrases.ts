import { append } from '../../base/text/groups.js';
import type { LexiconTranslation } from '../../language/lexicon/lexicon.js';
import { type Bitext, type EncodedEntry, otherSide, SIDES, type SideName } from './bitext.js';
import { type CorpusSentence, Flag } from './corpus-side.js';
import { keyOfTerm } from './entry-table.js';
import type { GivenPhrase } from './material.js';
import { MOST_TRANSLATIONS, mergeCases } from './phrase-table.js';

const hasContentAtEdges = ({ flags }: CorpusSentence): boolean =>
  (flags[0] & flags[flags.length - 1] & Flag.content) !== 0;
const isFunctionWord = ({ flags }: CorpusSentence): boolean => flags.length === 1 && !(flags[0] & Flag.content);

/** Another tool's phrases by `phraseKey`, without those that take in the articles and prepositions around them. */
export function tabulateGiven(
  bitext: Bitext,
  phrases: readonly EncodedEntry<GivenPhrase>[],
  side: SideName,
): Map<string, LexiconTranslation[]> {
  const table = new Map<string, LexiconTranslation[]>();
  for (const phrase of phrases) {
    if (![hasContentAtEdges, isFunctionWord].some((test) => SIDES.every((of) => test(phrase[of])))) continue;
    const { line } = phrase;
    const [forward, backward] = side === 'source' ? [line.forward, line.backward] : [line.backward, line.forward];
    const translation = { text: line[otherSide(side)], forward, backward, count: line.count };
    append(table, keyOfTerm(bitext, side, phrase[side]), { ...translation, origin: 'phrase-table' });
  }
  for (const [key, all] of table) {
    // Each inflected form of a stem brings probabilities that add up to 1.
    const total = Math.max(
      1,
      all.reduce((sum, { forward }) => sum + forward, 0),
    );
    const kept = mergeCases(all).slice(0, MOST_TRANSLATIONS);
    table.set(
      key,
      kept.map((translation) => ({ ...translation, forward: translation.forward / total })),
    );
  }
  return table;
}
