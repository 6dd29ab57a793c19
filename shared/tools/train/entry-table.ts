import { append } from '../../base/text/groups.js';
import { phraseKey, type StemFacts } from '../../language/lexicon/draft.js';
import type { LexiconTranslation, TranslationOrigin } from '../../language/lexicon/lexicon.js';
import { type Bitext, bySide, type EncodedEntry, keyWords, otherSide, type SideName } from './bitext.js';
import { asWritten, type CorpusSentence } from './corpus-side.js';
import type { LinkTable } from './link-table.js';
import { LONGEST_PHRASE, mergeCases } from './phrase-table.js';

/** How many translations stay: for a word of the parallel text, for another word, and for a phrase. */
const MOST_TRANSLATIONS = { seen: 5, unseen: 3, phrase: 2 };
/** A name's translation is dropped when the parallel text shows this clearly that the word is something else. */
const LEAST_NAME_SHARE = 0.1;
/** A sense this much less likely than the first is left out. */
const LEAST_SHARE_OF_BEST = 0.08;
/** Added to every term's total, so that a lone entry from a weak source is not certain. */
const UNSEEN = 0.1;

export interface CorpusEvidence {
  links: LinkTable;
  facts: Record<SideName, (stem: number) => StemFacts>;
}

export const keyOfTerm = (bitext: Bitext, side: SideName, { stems }: CorpusSentence): string =>
  phraseKey(Array.from(stems, (id) => bitext[side].stems.texts[id]));

/** Dictionaries say little of which sense is usual, so the parallel text ranks them. */
function usage(entry: EncodedEntry, into: SideName, { links, facts }: CorpusEvidence): number {
  const { source, target } = entry;
  const words = keyWords(entry[into]);
  const seen = Math.min(
    ...(entry.links ?? []).map((link) => links.count(source.stems[link.source], target.stems[link.target])),
    50,
  );
  const rarest = Math.min(...words.map((at) => facts[into](entry[into].stems[at]).count), 200);
  const familiarity = (1 + Math.log1p(rarest) / 3) / Math.max(1, words.length);
  return (entry.links?.length ? 1 + Math.sqrt(seen) : 1) * familiarity;
}

/** How far a word is the name that an entry takes it for: "said" has the stem of "Said". */
function nameShare(entry: EncodedEntry, side: SideName, { links, facts }: CorpusEvidence): number {
  if (entry[side].stems.length > 1) return 1;
  const seen = (entry.links ?? []).map((link) =>
    links.count(entry.source.stems[link.source], entry.target.stems[link.target]),
  );
  return Math.min(1, (3 * Math.max(0, ...seen) + 3) / facts[side](entry[side].stems[0]).count);
}

/** The translations that entries give for each side's terms, by `phraseKey`. */
export function tabulateEntries(
  bitext: Bitext,
  entries: readonly EncodedEntry[],
  origin: TranslationOrigin,
  evidence: CorpusEvidence,
): Record<SideName, Map<string, LexiconTranslation[]>> {
  const totals = bySide(() => new Map<string, number>());
  const scored = entries
    .filter(({ line }) => !line.definition)
    .map((entry) => {
      const keys = bySide((side) => keyOfTerm(bitext, side, entry[side]));
      const scores = bySide((side) => entry.weight * usage(entry, otherSide(side), evidence));
      return { entry, keys, scores };
    });
  for (const { keys, scores } of scored) {
    bySide((side) => totals[side].set(keys[side], (totals[side].get(keys[side]) ?? UNSEEN) + scores[side]));
  }

  return bySide((side) => {
    const into = otherSide(side);
    const table = new Map<string, LexiconTranslation[]>();
    const limits = new Map<string, number>();
    for (const { entry, keys, scores } of scored) {
      if (entry[side].stems.length > LONGEST_PHRASE) continue;
      const share = origin === 'names' ? nameShare(entry, side, evidence) : 1;
      if (share < LEAST_NAME_SHARE) continue;
      const shares = bySide((of) => (share * scores[of]) / (totals[of].get(keys[of]) ?? 1));
      const isSeen = (term: SideName): boolean =>
        entry[term].stems.every((stem) => evidence.facts[term](stem).count > 0);
      // A long gloss of a rare word is seldom met in text, and there are very many of them.
      if (entry[side].stems.length > 2 && entry[into].stems.length === 1 && origin !== 'names' && !isSeen(into))
        continue;
      limits.set(
        keys[side],
        MOST_TRANSLATIONS[entry[side].stems.length > 1 ? 'phrase' : isSeen(side) ? 'seen' : 'unseen'],
      );
      const text = asWritten(entry.line[into]);
      append(table, keys[side], {
        text,
        origin,
        forward: shares[side],
        backward: shares[into],
        count: 1,
        tag: entry.line.tag,
      });
    }
    for (const [key, all] of table) {
      const ranked = mergeCases(all).slice(0, limits.get(key));
      table.set(
        key,
        ranked.filter(({ forward }) => forward >= ranked[0].forward * LEAST_SHARE_OF_BEST),
      );
    }
    return table;
  });
}
