import { LIMITS } from '../../base/limits.js';
import type { Analysis, Language } from '../../language/language.js';
import type { SentencePair } from './aligner/cell-counts.js';
import type { WordLink } from './aligner/word-aligner.js';
import { asWritten, type CorpusSentence, CorpusSide, Flag, positionsWith } from './corpus-side.js';
import type { DictionaryEntry, GivenLink, TrainingPair } from './material.js';

export type SideName = 'source' | 'target';
export const SIDES = ['source', 'target'] as const;
export const otherSide = (side: SideName): SideName => (side === 'source' ? 'target' : 'source');
export const bySide = <T>(make: (side: SideName) => T): Record<SideName, T> => ({
  source: make('source'),
  target: make('target'),
});

export interface EncodedPair extends Record<SideName, CorpusSentence> {
  weight: number;
  links?: WordLink[];
}

export interface EncodedEntry<Line = DictionaryEntry> extends EncodedPair {
  line: Line;
}

export const stemsOfPair = ({ source, target, weight }: EncodedPair): SentencePair => ({
  source: source.stems,
  target: target.stems,
  weight,
});

/** The positions of a term's content words, or of all its words if it has only function words. */
export function keyWords(term: CorpusSentence): number[] {
  const content = positionsWith(term, Flag.content | Flag.word);
  return content.length > 0 ? content : positionsWith(term, Flag.word);
}

const fits = ({ length }: ArrayLike<unknown>): boolean => length > 0 && length <= LIMITS.trainingSentenceTokens;

/** For each whitespace-separated word, the tokens that it overlaps. */
const tokensOfWords = ({ text, tokens }: Analysis): number[][] =>
  Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) =>
    tokens.flatMap(({ start, end }, at) => (start < index + word.length && end > index ? [at] : [])),
  );

function tokenLinks(links: readonly GivenLink[], sourceText: Analysis, targetText: Analysis): WordLink[] {
  const [sources, targets] = [tokensOfWords(sourceText), tokensOfWords(targetText)];
  const isPunctuation = ({ tokens }: Analysis, at: number): boolean => tokens[at].kind === 'punctuation';
  return links
    .flatMap(([i, j]) => sources[i].flatMap((source) => targets[j].map((target) => ({ source, target, strength: 1 }))))
    .filter(({ source, target }) => isPunctuation(sourceText, source) === isPunctuation(targetText, target));
}

/** Turns both languages' text into ids. */
export class Bitext {
  readonly source: CorpusSide;
  readonly target: CorpusSide;
  private readonly terms = bySide(() => new Map<string, CorpusSentence>());

  constructor(source: Language, target: Language) {
    this.source = new CorpusSide(source);
    this.target = new CorpusSide(target);
  }

  /** Leaves out the pairs that have an empty side or one too long to align. */
  addPairs(pairs: readonly TrainingPair[], scale = 1): EncodedPair[] {
    return pairs.flatMap((pair) => {
      if (Math.max(pair.source.length, pair.target.length) > LIMITS.segmentCharacters) return [];
      const { source, target } = bySide((side) => this[side].language.analyse(pair[side]));
      if (!fits(source.tokens) || !fits(target.tokens)) return [];
      return {
        source: this.source.addSentence(source, pair.rough),
        target: this.target.addSentence(target, pair.rough),
        weight: (pair.weight ?? 1) * scale,
        links: pair.links && tokenLinks(pair.links, source, target),
      };
    });
  }

  addEntries<Line extends DictionaryEntry>(lines: readonly Line[]): EncodedEntry<Line>[] {
    return lines.flatMap((line) => {
      const { source, target } = bySide((side) => this.term(side, line[side]));
      return fits(source.stems) && fits(target.stems) ? { source, target, weight: line.weight ?? 1, line } : [];
    });
  }

  private term(side: SideName, text: string): CorpusSentence {
    const term = this.terms[side].get(text) ?? this[side].addTerm(asWritten(text));
    this.terms[side].set(text, term);
    return term;
  }
}
