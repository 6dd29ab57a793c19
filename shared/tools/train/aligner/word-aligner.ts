// A position-blind model, then an HMM with fertility. Both directions train to agree (Liang, Taskar and Klein 2006).
import { CellCounts, type SentencePair } from './cell-counts.js';
import { Direction, SMOOTHING } from './direction.js';
import type { PairTable } from './pair-table.js';

/** `strength` runs from 0 to 1: the mean of the two directions' posteriors. */
export interface WordLink {
  source: number;
  target: number;
  strength: number;
}

const UNORDERED_PASSES = 4;
export const ALIGNER_PASSES = UNORDERED_PASSES + 3;
/** Shrinks small counts, as a sparse Dirichlet prior does. */
const DISCOUNT = 0.02;
/** The share of a link's own count that it may not use as evidence for itself. */
const LEFT_OUT = 0.75;
/** Links at least this strong make up the symmetrised alignment. */
export const LINKED = 0.4;
const WEAKEST_LINK = 0.1;

function wordCounts(corpus: readonly SentencePair[], side: 'source' | 'target'): Float64Array {
  let size = 0;
  for (const pair of corpus) for (const word of pair[side]) size = Math.max(size, word + 1);
  const counts = new Float64Array(size);
  for (const pair of corpus) for (const word of pair[side]) counts[word] += pair.weight;
  return counts;
}

class Training {
  private readonly source: Direction;
  private readonly target: Direction;
  private readonly counts: CellCounts;

  constructor(
    private readonly corpus: readonly SentencePair[],
    priors: PairTable,
  ) {
    const [sources, targets] = [wordCounts(corpus, 'source'), wordCounts(corpus, 'target')];
    const [source, target] = [new Direction(sources, targets), new Direction(targets, sources)];
    [this.source, this.target] = [source, target];
    this.counts = new CellCounts(corpus, source.unigrams.length, target.unigrams.length, priors);
    priors.forEach((s, t, count) => {
      if (s >= source.unigrams.length || t >= target.unigrams.length) return;
      source.priorTotals[s] += count;
      target.priorTotals[t] += count;
    });
    this.update(false);
  }

  pass(ordered: boolean): void {
    for (let sentence = 0; sentence < this.corpus.length; sentence++) {
      this.infer(sentence, ordered);
      this.collect(sentence, ordered);
    }
    this.update(ordered);
  }

  links(sentence: number): WordLink[] {
    this.infer(sentence, true);
    const [sources, targets] = [this.corpus[sentence].source.length, this.corpus[sentence].target.length];
    const [forward, backward] = [this.source.cells, this.target.cells];
    const links: WordLink[] = [];
    for (let source = 0; source < sources; source++) {
      for (let target = 0; target < targets; target++) {
        const strength = (forward[source * targets + target] + backward[target * sources + source]) / 2;
        if (strength >= WEAKEST_LINK) links.push({ source, target, strength });
      }
    }
    return links;
  }

  private update(ordered: boolean): void {
    this.counts.pool(LEFT_OUT);
    this.source.update(ordered);
    this.target.update(ordered);
  }

  private infer(sentence: number, ordered: boolean): void {
    const { source: sources, target: targets } = this.corpus[sentence];
    const { cells: forward, unigrams: sourceRates, inverseTotals: sourceScales } = this.source;
    const { cells: backward, unigrams: targetRates, inverseTotals: targetScales } = this.target;
    const { cells } = this.counts;
    const start = this.counts.sentenceStarts[sentence];
    for (let i = 0, at = 0; i < sources.length; i++) {
      const floor = SMOOTHING * sourceRates[sources[i]];
      const scale = sourceScales[sources[i]];
      for (let j = 0; j < targets.length; j++, at++) {
        const count = cells[start + at];
        const shrunk = (count * count) / (count + DISCOUNT);
        forward[at] = (shrunk + floor) * targetScales[targets[j]];
        backward[j * sources.length + i] = (shrunk + SMOOTHING * targetRates[targets[j]]) * scale;
      }
    }
    this.source.infer(sources, targets, ordered);
    this.target.infer(targets, sources, ordered);
  }

  /** A link counts as far as both directions believe in it. */
  private collect(sentence: number, ordered: boolean): void {
    const { source: sources, target: targets, weight } = this.corpus[sentence];
    const { cells: forward, linked: sourcesLinked } = this.source;
    const { cells: backward, linked: targetsLinked } = this.target;
    const { cells } = this.counts;
    const start = this.counts.sentenceStarts[sentence];
    for (let i = 0, at = 0; i < sources.length; i++) {
      let linked = 0;
      for (let j = 0; j < targets.length; j++, at++) {
        const both = forward[at] * backward[j * sources.length + i];
        const count = weight * (ordered ? both : Math.sqrt(both));
        cells[start + at] = count;
        linked += count;
        targetsLinked[targets[j]] += count;
      }
      sourcesLinked[sources[i]] += linked;
    }
  }
}

/** The links of each pair. `priors` are pseudo-counts for pairs of words, from dictionaries and spelling. */
export function alignWords(corpus: readonly SentencePair[], priors: PairTable, onPass?: () => void): WordLink[][] {
  const training = new Training(corpus, priors);
  for (let pass = 0; pass < ALIGNER_PASSES; pass++) {
    training.pass(pass >= UNORDERED_PASSES);
    onPass?.();
  }
  return corpus.map((_, sentence) => training.links(sentence));
}
