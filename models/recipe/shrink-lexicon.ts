// Fits a lexicon to its share of the package by dropping what text is least likely to ask for.
import { type LexiconDraft, type SideDraft, type StemLink, stemsOf } from '../../shared/language/lexicon/draft.js';
import type { LexiconTranslation } from '../../shared/language/lexicon/lexicon.js';
import { encodeLexicon } from '../../shared/language/lexicon/pack.js';
import type { LexiconData } from '../../shared/language/lexicon/records.js';

/** The occurrences that stand for a word, and for a phrase, that the parallel text lacks. */
const UNSEEN_WORD = 0.5;
const UNSEEN_PHRASE = 0.15;
/** A missing link raises a false alarm, and a missing translation only loses a suggestion. */
const LINK_VALUE = { listed: 6, learnt: 4 };
/** What most of the parallel text's one-off words are: rare names, with a guess at their translation. */
const LONE_SIGHTING = 0.6;
const FIRST_THRESHOLD = 0.13;

const demand = (side: SideDraft, stem: string): number => Math.sqrt(side.stems.get(stem)?.count || UNSEEN_WORD);

function linkWorth({ source, target }: LexiconDraft, link: StemLink): number {
  const use = Math.max(demand(source, link.source) * link.forward, demand(target, link.target) * link.backward);
  if (link.listed) return use * LINK_VALUE.listed;
  const isLone = Math.min(demand(source, link.source), demand(target, link.target)) <= 1;
  return use * (isLone ? LONE_SIGHTING : LINK_VALUE.learnt);
}

function keepPhrases(side: SideDraft, least: number): SideDraft['phrases'] {
  const phrases: SideDraft['phrases'] = new Map();
  for (const [key, translations] of side.phrases) {
    const stems = stemsOf(key);
    const isLearnt = ({ origin }: LexiconTranslation): boolean => origin === 'phrase-table';
    const isCommon = translations.some(isLearnt) || stems.every((stem) => demand(side, stem) > 3);
    const asked = stems.length === 1 ? demand(side, key) : Math.sqrt(isCommon ? UNSEEN_WORD : UNSEEN_PHRASE);
    const worth = (found: LexiconTranslation): number =>
      asked * found.forward * (isLearnt(found) && found.count <= 1 ? LONE_SIGHTING : 1);
    // A word with several senses is asked for as often as a word with one, so its first is worth them all.
    const first = translations.reduce((best, found) => (worth(found) > worth(best) ? found : best), translations[0]);
    const senses = stems.length === 1 ? translations.filter(({ origin }) => origin === 'dictionary') : [];
    const together = senses.reduce((sum, sense) => sum + worth(sense), 0);
    const kept = translations.filter((found) => worth(found) >= least || (found === first && together >= least));
    if (kept.length > 0) phrases.set(key, kept);
  }
  return phrases;
}

function pruned(draft: LexiconDraft, least: number): LexiconData {
  const links = draft.links.filter((link) => linkWorth(draft, link) >= least);
  const [source, target] = (['source', 'target'] as const).map((side): SideDraft => {
    const phrases = keepPhrases(draft[side], least);
    const used = new Set([...links.map((link) => link[side]), ...[...phrases.keys()].flatMap(stemsOf)]);
    return { phrases, stems: new Map([...draft[side].stems].filter(([stem]) => used.has(stem))) };
  });
  return encodeLexicon({ source, target, links });
}

const sizeOf = ({ source, target }: LexiconData): number =>
  [source, target]
    .flatMap(({ stems, offsets, records }) => [...Object.values(stems), offsets, records])
    .reduce((sum, array) => sum + array.byteLength, 0);

export function shrinkLexicon(draft: LexiconDraft, maxBytes: number): LexiconData {
  for (let least = FIRST_THRESHOLD; ; ) {
    const data = pruned(draft, least);
    if (sizeOf(data) <= maxBytes) return data;
    least *= 1.02 * (sizeOf(data) / maxBytes) ** 2;
  }
}
