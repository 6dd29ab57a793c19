// Pang, Zhao and Li (2016): the nearest human sentence, else the nearest clauses. Nothing checks their meaning.
import type { Splice } from '../base/text/spans.js';
import { textOf, tokensOf } from '../language/analysis/ranges.js';
import type { Analysis, Range } from '../language/language.js';
import { distance, type Vector } from '../ml/vectors/vector.js';
import type { PartVectors, Retrieved, SentenceIndex } from './corpus/sentence-index.js';
import { commaClauses, fitClause, fitSentence } from './fit.js';
import { entryOrigin, type Match, type Method, similarityAt } from './method.js';

const SENTENCE_CANDIDATES = 500;
const CLAUSE_CANDIDATES = 1000;
/** Sentences this far apart are "nearly irrelevant", and so are their clauses. */
const PREFILTER = 2;

export interface Nearest {
  match: Match;
  distance: number;
}

/** The nearest match for the whole text and for each of its clauses, before any threshold. */
export class PaperSearch {
  private readonly whole: Range;
  private readonly vectors: PartVectors;

  constructor(
    private readonly target: Analysis,
    private readonly index: SentenceIndex,
  ) {
    this.whole = { from: 0, to: target.tokens.length };
    this.vectors = index.vectorsOfText(textOf(target, this.whole));
  }

  sentence(): Nearest | undefined {
    const found = this.index.retrieve(this.target.tokens, 'sentence', SENTENCE_CANDIDATES);
    return this.nearest(found, this.vectors(0), (text) => fitSentence(this.target, this.whole, text));
  }

  clauses(): Nearest[] {
    const { target, index, vectors } = this;
    return commaClauses(target, this.whole).flatMap((clause, ordinal) => {
      const found = index.retrieve(tokensOf(target, clause), 'clause', CLAUSE_CANDIDATES);
      const fit = (text: string): Splice => fitClause(target, clause, target.language.analyse(text));
      return this.nearest(found, vectors(ordinal + 1), fit) ?? [];
    });
  }

  private nearest(found: readonly Retrieved[], vector: Vector, fit: (match: string) => Splice): Nearest | undefined {
    let [best, least] = [undefined as Retrieved | undefined, Infinity];
    for (const match of found) {
      const vectors = this.index.vectorsOf(match.sentence);
      const apart = distance(vectors(match.part), vector);
      if (apart < least && distance(vectors(0), this.vectors(0)) < PREFILTER) [best, least] = [match, apart];
    }
    if (!best) return undefined;
    const { text, entry } = this.index.candidate(best);
    return {
      distance: least,
      match: { ...fit(text), origin: entryOrigin(entry), similarity: similarityAt(least), reason: 'distance' },
    };
  }
}

/** The whole sentence if it is near enough, else those of its clauses that are. */
export function within(maxDistance: number, sentence: Nearest | undefined, clauses: () => Nearest[]): Match[] {
  if (sentence && sentence.distance < maxDistance) return [sentence.match];
  return clauses().flatMap((clause) => (clause.distance < maxDistance ? clause.match : []));
}

/** The gate and the threshold are the paper's best. */
export const paper: Method = {
  fluencyGate: -1.3,
  maxDistance: 0.5,
  async load() {
    return async ({ target }, index, maxDistance) => {
      const search = new PaperSearch(target, index);
      return within(maxDistance, search.sentence(), () => search.clauses());
    };
  },
};
