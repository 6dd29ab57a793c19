import type { StemLink } from '../../language/lexicon/draft.js';
import { PairTable } from './aligner/pair-table.js';
import { type Bitext, bySide, type EncodedPair, type SideName } from './bitext.js';
import { Flag } from './corpus-side.js';

/** Shrinks small counts: one chance meeting of two rare words is weak evidence. */
const DISCOUNT = 0.3;
/** Added to every word's total, so that a word seen once is sure of nothing. */
const UNSEEN = 0.5;
/** The occurrences at which the corpus and the dictionaries weigh the same, and the most that the corpus weighs. */
const EVEN_COUNT = 3;
const MOST_CORPUS_SHARE = 0.9;
/** An entry's link is `listed` if it carries at least this share of the entry. */
const LISTED_STRENGTH = 0.3;
/** Links with less evidence than these, or less probability both ways, are dropped. */
const LEAST_COUNT = 0.25;
const LEAST_PROBABILITY = 0.01;

/** Weighted counts of linked stems. */
class LinkCounts {
  readonly pairs = new PairTable();
  readonly totals: Record<SideName, Float64Array>;

  constructor(bitext: Bitext) {
    this.totals = bySide((side) => new Float64Array(bitext[side].stems.texts.length));
  }

  add(source: number, target: number, count: number): void {
    this.pairs.add(source, target, count);
    this.totals.source[source] += count;
    this.totals.target[target] += count;
  }
}

const isWordy = (flags: number): boolean => (flags & (Flag.word | Flag.content)) !== 0;

function forEachLink(
  pairs: readonly EncodedPair[],
  visit: (source: number, target: number, strength: number, weight: number) => void,
): void {
  for (const { source, target, weight, links = [] } of pairs) {
    for (const link of links) {
      const [a, b] = [source.flags[link.source], target.flags[link.target]];
      // A word may stand for a sign or a number (percent, %), but two numbers need no lexicon.
      if ((a | b) & Flag.word && (isWordy(a & b) || link.strength > 0.5)) {
        visit(source.stems[link.source], target.stems[link.target], link.strength, weight);
      }
    }
  }
}

/** Word translation probabilities, from aligned sentences and aligned entries. */
export class LinkTable {
  private readonly corpus: LinkCounts;
  private readonly entries: LinkCounts;
  private readonly listed = new PairTable();

  constructor(
    private readonly bitext: Bitext,
    pairs: readonly EncodedPair[],
    entries: readonly EncodedPair[],
  ) {
    this.corpus = new LinkCounts(bitext);
    this.entries = new LinkCounts(bitext);
    forEachLink(pairs, (source, target, strength, weight) => this.corpus.add(source, target, strength * weight));
    forEachLink(entries, (source, target, strength, weight) => {
      if (strength >= LISTED_STRENGTH) this.listed.add(source, target, 1);
      this.entries.add(source, target, strength * weight);
    });
  }

  /** How often the parallel text links two stems. */
  count(source: number, target: number): number {
    return this.corpus.pairs.get(source, target);
  }

  links(): StemLink[] {
    const links: StemLink[] = [];
    const consider = (source: number, target: number): void => {
      const [seen, entered] = [this.count(source, target), this.entries.pairs.get(source, target)];
      const forward = this.probability('source', source, seen, entered);
      const backward = this.probability('target', target, seen, entered);
      const listed = this.listed.get(source, target) > 0;
      if (!listed && !isWorthKeeping(seen + 3 * entered, forward, backward)) return;
      const { source: sources, target: targets } = this.bitext;
      links.push({
        source: sources.stems.texts[source],
        target: targets.stems.texts[target],
        forward,
        backward,
        listed,
      });
    };
    this.corpus.pairs.forEach(consider);
    this.entries.pairs.forEach((source, target) => {
      if (this.count(source, target) === 0) consider(source, target);
    });
    return links;
  }

  private probability(given: SideName, stem: number, seen: number, entered: number): number {
    const [seenTotal, enteredTotal] = [this.corpus.totals[given][stem], this.entries.totals[given][stem]];
    const fromCorpus = (seen * seen) / (seen + DISCOUNT) / (seenTotal + UNSEEN);
    if (enteredTotal === 0) return fromCorpus;
    const share = Math.min(MOST_CORPUS_SHARE, seenTotal / (seenTotal + EVEN_COUNT * Math.min(1, enteredTotal)));
    return share * fromCorpus + ((1 - share) * entered) / (enteredTotal + UNSEEN / 4);
  }
}

function isWorthKeeping(count: number, forward: number, backward: number): boolean {
  if (count < LEAST_COUNT) return false;
  // Two frequent words that are often linked are a true, if minor, translation.
  return Math.max(forward, backward) >= LEAST_PROBABILITY / Math.max(1, count) && forward * backward * count > 1e-6;
}
