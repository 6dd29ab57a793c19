// Phrases that are consistent with the word alignment (Koehn, Och and Marcu 2003), cut to their content words.

import { append } from '../../base/text/groups.js';
import type { Range } from '../../language/language.js';
import { phraseKey } from '../../language/lexicon/draft.js';
import type { LexiconTranslation, TranslationOrigin } from '../../language/lexicon/lexicon.js';
import { PairTable } from './aligner/pair-table.js';
import { LINKED, type WordLink } from './aligner/word-aligner.js';
import { type Bitext, type EncodedPair, otherSide, SIDES, type SideName } from './bitext.js';
import { type CorpusSentence, type CorpusSide, Flag } from './corpus-side.js';
import { Sequences } from './interner.js';

export const LONGEST_PHRASE = 4;
export const MOST_TRANSLATIONS = 6;
const LEAST_FORWARD = 0.02;
/** Added to every phrase's total, so that a phrase seen once is sure of nothing. */
const UNSEEN = 0.7;
/** A word's translation must have been seen this often, in sure links; a longer phrase's, twice. */
const LEAST_WORD_COUNT = 0.3;
const LEAST_PHRASE_COUNT = 1.6;
/** A translation seen only once is chance unless it has this share. */
const LEAST_LONE_FORWARD = 0.12;
/** An occurrence counts for less beside a word that nothing explains, which may be the rest of the translation. */
const PARTIAL_WEIGHT = 0.28;

/** For each token, the first and last token that it is linked to, and its strongest link. */
interface Reach {
  first: number[];
  last: number[];
  strength: number[];
}

/** The sure links, and the weak ones that take in a neighbour which nothing else explains. */
function grownLinks({ links = [], source, target }: EncodedPair): WordLink[] {
  const sure = links.filter(({ strength }) => strength >= LINKED);
  const isLoose = (side: SideName, at: number): boolean =>
    ({ source, target })[side].flags[at] & Flag.content ? !sure.some((link) => link[side] === at) : false;
  const widens = (link: WordLink, side: SideName): boolean =>
    isLoose(side, link[side]) &&
    sure.some((other) => other[otherSide(side)] === link[otherSide(side)] && Math.abs(other[side] - link[side]) <= 2);
  return links.filter((link) => link.strength >= LINKED || SIDES.some((side) => widens(link, side)));
}

function reachOf(pair: EncodedPair, links: readonly WordLink[], side: SideName): Reach {
  const other = otherSide(side);
  const filled = (value: number): number[] => new Array(pair[side].stems.length).fill(value);
  const reach = { first: filled(Infinity), last: filled(-1), strength: filled(0) };
  for (const link of links) {
    const at = link[side];
    reach.first[at] = Math.min(reach.first[at], link[other]);
    reach.last[at] = Math.max(reach.last[at], link[other]);
    reach.strength[at] = Math.max(reach.strength[at], link.strength);
  }
  return reach;
}

const inPhrase = (flags: number): boolean => (flags & (Flag.word | Flag.joiner)) !== 0;

/** False if the range holds anything but words, a word linked outside `key`, or a content word linked to nothing. */
function isConsistent({ flags }: CorpusSentence, { first, last }: Reach, range: Range, key: Range): boolean {
  for (let at = range.from; at < range.to; at++) {
    if (!inPhrase(flags[at])) return false;
    if (last[at] < 0 ? flags[at] & Flag.content : first[at] < key.from || last[at] >= key.to) return false;
  }
  return true;
}

/** Articles and prepositions at the edges belong to the sentence. A particle right after a verb stays: "give up". */
function trimmed(side: CorpusSide, { flags, forms }: CorpusSentence, { from, to }: Range): Range {
  while (from < to && !(flags[from] & Flag.content)) from++;
  const isParticle = (at: number): boolean =>
    at === from + 1 && side.tag(forms[from]) === 'VERB' && side.tag(forms[at]) === 'ADP';
  while (from < to && !(flags[to - 1] & Flag.content) && !isParticle(to - 1)) to--;
  return { from, to };
}

/** Whether the words have a shape that needs their neighbour: "l'", "n't", an Arabic noun before its pronoun. */
function isBound({ flags }: CorpusSentence, { from, to }: Range): boolean {
  const isAttached = (at: number): boolean =>
    at > 0 && (flags[at] & (Flag.word | Flag.spaced)) === Flag.word && (flags[at - 1] & Flag.word) !== 0;
  return isAttached(to) || (isAttached(from) && !(flags[from] & Flag.content));
}

/** Counts the translations of one side's phrases. */
class PhraseCounts {
  readonly keys = new Sequences();
  /** An item is a form * 2, plus 1 if a space comes before it. */
  readonly texts = new Sequences();
  readonly counts = new PairTable();

  constructor(
    private readonly side: SideName,
    private readonly into: CorpusSide,
  ) {}

  add(pair: EncodedPair): void {
    const [own, other] = [pair[this.side], pair[otherSide(this.side)]];
    const links = grownLinks(pair);
    const [reach, back] = [reachOf(pair, links, this.side), reachOf(pair, links, otherSide(this.side))];
    for (let from = 0; from < own.stems.length; from++) {
      if (reach.last[from] < 0) continue;
      const isContent = own.flags[from] & Flag.content;
      const end = Math.min(own.stems.length, from + (isContent ? LONGEST_PHRASE : 1));
      const linked = { from: Infinity, to: 0 };
      for (let at = from, sureness = 1; at < end && inPhrase(own.flags[at]); at++) {
        linked.from = Math.min(linked.from, reach.first[at]);
        linked.to = Math.max(linked.to, reach.last[at] + 1);
        if (at > from && !(own.flags[at] & Flag.content)) continue;
        sureness = Math.min(sureness, reach.strength[at]);
        if (sureness === 0 || linked.to - linked.from > LONGEST_PHRASE + 1) break;
        const key = { from, to: at + 1 };
        const range = isContent ? trimmed(this.into, other, linked) : linked;
        if (range.from === range.to || !isConsistent(other, back, range, key)) continue;
        if (this.into.language.spaced && isBound(other, range)) continue;
        const isPartial = [range.from - 1, range.to].some(
          (beside) => other.flags[beside] & Flag.content && back.last[beside] < 0,
        );
        // A word that stands for two has links of half strength, however sure they are.
        const strength = Math.min(1, sureness * Math.sqrt(range.to - range.from));
        this.counts.add(
          this.keyOf(own, key),
          this.textOf(other, range),
          pair.weight * strength * (isPartial ? PARTIAL_WEIGHT : 1),
        );
      }
    }
  }

  private keyOf({ stems }: CorpusSentence, { from, to }: Range): number {
    let key = 0;
    for (let at = from; at < to; at++) key = this.keys.extend(key, stems[at]);
    return key;
  }

  private textOf(sentence: CorpusSentence, { from, to }: Range): number {
    let text = 0;
    for (let at = from; at < to; at++) {
      const spaced = at > from && sentence.flags[at] & Flag.spaced;
      text = this.texts.extend(text, this.into.trueForm(sentence, at) * 2 + (spaced ? 1 : 0));
    }
    return text;
  }
}

/** Spellings that differ only in case are one translation, in the commonest of them. */
export function mergeCases(translations: LexiconTranslation[]): LexiconTranslation[] {
  const merged = new Map<string, LexiconTranslation>();
  for (const translation of translations.toSorted((a, b) => b.forward - a.forward)) {
    const usual = merged.get(translation.text.toLowerCase());
    if (!usual) merged.set(translation.text.toLowerCase(), { ...translation });
    else Object.assign(usual, { forward: usual.forward + translation.forward, count: usual.count + translation.count });
  }
  return [...merged.values()].sort((a, b) => b.forward - a.forward);
}

/** The translations of one side's words and phrases, by `phraseKey`. */
export function extractPhrases(
  bitext: Bitext,
  pairs: readonly EncodedPair[],
  side: SideName,
  origin: TranslationOrigin,
): Map<string, LexiconTranslation[]> {
  const into = bitext[otherSide(side)];
  const table = new PhraseCounts(side, into);
  for (const pair of pairs) table.add(pair);

  const [keyTotals, textTotals] = [table.keys, table.texts].map(({ size }) => new Float64Array(size).fill(UNSEEN));
  table.counts.forEach((key, text, count) => {
    keyTotals[key] += count;
    textTotals[text] += count;
  });
  const candidates = new Map<number, LexiconTranslation[]>();
  table.counts.forEach((key, text, count) => {
    if (count < (table.keys.items(key).length > 1 ? LEAST_PHRASE_COUNT : LEAST_WORD_COUNT)) return;
    const items = table.texts.items(text);
    append(candidates, key, {
      text: items.map((item) => (item & 1 ? ' ' : '') + into.text(item >> 1)).join(''),
      origin,
      forward: count / keyTotals[key],
      backward: count / textTotals[text],
      count,
      tag: items.length === 1 ? into.tag(items[0] >> 1) : undefined,
    });
  });

  const phrases = new Map<string, LexiconTranslation[]>();
  for (const [key, all] of candidates) {
    const kept = mergeCases(all)
      .filter(({ forward, count }) => forward >= (count > 1 ? LEAST_FORWARD : LEAST_LONE_FORWARD))
      .slice(0, MOST_TRANSLATIONS)
      .map((translation) => ({ ...translation, count: Math.max(1, translation.count) }));
    if (kept.length > 0) phrases.set(phraseKey(table.keys.items(key).map((id) => bitext[side].stems.texts[id])), kept);
  }
  return phrases;
}
