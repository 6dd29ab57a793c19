// The default: retrieve by words, narrow by vectors, then verify. The whole text comes first, then each of its
// sentences, then their clauses.

import { type AlignedSegment, alignLexically } from '../alignment/aligned-segment.js';
import type { Pair } from '../alignment/pair.js';
import type { Span } from '../base/contract.js';
import type { Splice } from '../base/text/spans.js';
import { contentWords, spanOf, textOf, tokensOf } from '../language/analysis/ranges.js';
import type { Analysis, Range } from '../language/language.js';
import { distance } from '../ml/vectors/vector.js';
import type { Level, Retrieved, SentenceIndex, SentenceMatch } from './corpus/sentence-index.js';
import { sourceKey } from './corpus/source-key.js';
import { commaClauses, coreOf, fitClause, fitEnding, fitSentence } from './fit.js';
import { readingGain } from './fluency.js';
import { entriesFor, isDamaged, translatesOther } from './memory.js';
import { entryOrigin, type Match, type Method, type ReplaceItem, similarityAt } from './method.js';
import { partOf, sourceOfClause } from './passages.js';
import { loadVerifier, type Verifier } from './verifier/verifier.js';

/** How many clauses are retrieved, and how many matches are verified. */
const CLAUSES = 20;
const VERIFIED = 8;
/** A large corpus has many matches this far off, and the right one is then among the first or not there. */
const FAR = 1.1;
const VERIFIED_IF_FAR = 2;
/** The least score in retrieval. A clause is replaced only by one with nearly the same words. */
const LEAST_OVERLAP: Record<Level, number> = { sentence: 0.2, clause: 0.6 };
/** The least share of the best match's score. */
const BEHIND_BEST = 0.7;
const LEAST_CLAUSE_WORDS = 3;
/** In log10 probability: a clause must make its sentence ten times as likely, since it comes without its own context. */
const CLAUSE_GAIN = 1;
/** Comparing takes time that grows with the square of the length. Longer text is taken sentence by sentence. */
const MAX_TOKENS = 400;
const SUGGESTIONS = 3;

type Shortlisted = SentenceMatch & { apart: number };

/** A match that is not fitted to its place yet. */
type Unplaced = Omit<Match, keyof Span>;

const unplaced = ({ text, entry, apart }: Shortlisted): Unplaced => ({
  text,
  origin: entryOrigin(entry),
  similarity: similarityAt(apart),
});

const isTaken = (matches: readonly Match[]): boolean => matches.some(({ reason }) => reason);

class VerifiedSearch {
  private known?: AlignedSegment;

  constructor(
    private readonly pair: Pair,
    private readonly verifier: Verifier,
    private readonly item: ReplaceItem,
    private readonly index: SentenceIndex,
    private readonly maxDistance: number,
    private readonly signal?: AbortSignal,
  ) {}

  async matches(): Promise<Match[]> {
    const { source, target } = this.item;
    const whole = await this.sentence(
      { from: 0, to: target.tokens.length },
      source && { from: 0, to: source.tokens.length },
    );
    if (isTaken(whole)) return whole;
    const parts: Match[] = [];
    for (const sentence of target.sentences) {
      const own = target.sentences.length > 1 ? await this.oneOfSeveral(sentence) : [];
      const clauses: Match[] = [];
      for (const clause of isTaken(own) ? [] : commaClauses(target, sentence))
        clauses.push(...(await this.clause(clause, sentence)));
      parts.push(...(clauses.length > 0 ? clauses : own));
    }
    return whole.length > 0 && !isTaken(parts) ? whole : parts;
  }

  private aligned(source: Analysis): AlignedSegment {
    this.known ??= alignLexically(this.pair, source, this.item.target);
    return this.known;
  }

  private shortlist(range: Range, level: Level, retrieve: () => Retrieved[]): Shortlisted[] {
    const { index, item } = this;
    if (range.to - range.from > MAX_TOKENS) return [];
    const found = retrieve().filter(
      ({ score }, _, [best]) => score >= Math.max(LEAST_OVERLAP[level], BEHIND_BEST * best.score),
    );
    if (found.length === 0) return [];
    const vector = index.vectorsOfText(textOf(item.target, range))(0);
    return found
      .map((match) => ({ match, apart: distance(index.vectorsOf(match.sentence)(match.part), vector) }))
      .filter(({ apart }) => apart < this.maxDistance)
      .sort((a, b) => a.apart - b.apart)
      .filter(({ apart }, rank) => rank < (apart < FAR ? VERIFIED : VERIFIED_IF_FAR))
      .map(({ match, apart }) => ({ ...index.candidate(match), apart }));
  }

  private async oneOfSeveral(sentence: Range): Promise<Match[]> {
    const { source } = this.item;
    if (!source) return this.sentence(sentence);
    const { beads, ofTarget } = this.aligned(source).links.sentences;
    const bead = beads[ofTarget[sentence.from]];
    const isAlone = bead.target.from === sentence.from && bead.target.to === sentence.to;
    return isAlone && bead.source.to > bead.source.from ? this.sentence(sentence, bead.source) : [];
  }

  /** `behind` is the range of the source that the translation's `range` stands for. */
  private async sentence(range: Range, behind?: Range): Promise<Match[]> {
    const { source: wholeSource, target } = this.item;
    const [mt, source] = [partOf(target, range), wholeSource && behind && partOf(wholeSource, behind)];
    const remembered = source ? this.remembered(source, mt) : [];
    const found = remembered.length > 0 ? remembered : await this.retrieved(range, source, mt);
    // One human sentence is no better than another.
    const taken =
      found.find(({ text, reason }) => reason && text === mt.text.trim()) ?? found.find(({ reason }) => reason);
    const distinct = found.filter(({ text }, at) => found.findIndex((other) => other.text === text) === at);
    return (taken ? [taken] : distinct.slice(0, SUGGESTIONS)).map((match) => ({
      ...match,
      ...fitSentence(target, range, match.text),
      source: wholeSource && behind && spanOf(wholeSource, behind),
    }));
  }

  private remembered(source: Analysis, mt: Analysis): Unplaced[] {
    return entriesFor(this.index, source).map((entry) => {
      const text = fitEnding(entry, source.text, mt.text);
      const reason = isDamaged(source, mt, mt.language.analyse(text)) ? undefined : 'memory';
      return { text, origin: entryOrigin(entry), similarity: 1, reason };
    });
  }

  private async retrieved(range: Range, source: Analysis | undefined, mt: Analysis): Promise<Unplaced[]> {
    const candidates = this.shortlist(range, 'sentence', () => this.index.closest(mt));
    // A translation that a human has written too needs no other.
    const key = candidates.length > 0 && sourceKey(mt.text);
    const own = candidates.find(({ text }) => sourceKey(text) === key);
    if (own) return [{ ...unplaced(own), text: mt.text.trim(), reason: 'corpus' }];
    const verify = this.verifier(source, mt, {
      signal: this.signal,
      aligned:
        source && source === this.item.source && mt === this.item.target ? () => this.aligned(source) : undefined,
    });
    const judged = candidates.map(async (candidate): Promise<Unplaced[]> => {
      const match = mt.language.analyse(candidate.text);
      const verdict = match.tokens.length > MAX_TOKENS ? 'unrelated' : await verify(match);
      const isProved = verdict === 'proved' && !(source && translatesOther(source, candidate));
      return verdict === 'unrelated' ? [] : [{ ...unplaced(candidate), reason: isProved ? 'corpus' : undefined }];
    });
    return (await Promise.all(judged)).flat();
  }

  private async clause(range: Range, sentence: Range): Promise<Match[]> {
    const { source, target } = this.item;
    const { languageModel } = this.pair;
    const words = contentWords(target, range).length;
    if (!languageModel || words < LEAST_CLAUSE_WORDS) return [];
    // Checked against the translation alone, a match would set its errors in stone.
    if (this.known && !sourceOfClause(this.known, range)) return [];
    let before: Analysis | undefined;
    const readsBetter = ({ start, end, text }: Splice): boolean => {
      const { start: first, end: last } = spanOf(target, sentence);
      if (text === target.text.slice(start, end)) return false;
      const after = target.language.analyse(target.text.slice(first, start) + text + target.text.slice(end, last));
      before ??= partOf(target, sentence);
      return readingGain(languageModel, before, after) >= CLAUSE_GAIN;
    };
    const fitting = this.shortlist(range, 'clause', () =>
      this.index.retrieve(tokensOf(target, range), 'clause', CLAUSES, LEAST_OVERLAP.clause),
    )
      .map((candidate) => ({ candidate, splice: fitClause(target, range, target.language.analyse(candidate.text)) }))
      .filter(({ splice }) => readsBetter(splice));
    if (fitting.length === 0) return [];
    const behind = source && sourceOfClause(this.aligned(source), range);
    if (source && !behind) return [];
    const part = behind && partOf(source, coreOf(source, spanOf(source, behind)));
    const verify = this.verifier(part, partOf(target, range), { literal: true, signal: this.signal });
    for (const { candidate, splice } of fitting) {
      if (part && translatesOther(part, candidate)) continue;
      if ((await verify(target.language.analyse(splice.text))) !== 'proved') continue;
      return [{ ...unplaced(candidate), ...splice, source: behind && spanOf(source, behind), reason: 'corpus' }];
    }
    return [];
  }
}

/** The gate and the distance were tuned on development data. */
export const verified: Method = {
  fluencyGate: -1,
  maxDistance: 1.3,
  async load(pair) {
    const verifier = await loadVerifier(pair);
    return (...search) => new VerifiedSearch(pair, verifier, ...search).matches();
  },
};
