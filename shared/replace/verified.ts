// The default: retrieve by words, narrow by vectors, then verify. The whole text comes first, then each of its
// sentences, then their clauses.

import { type AlignedSegment, alignLexically } from '../alignment/aligned-segment.js';
import type { Pair } from '../alignment/pair.js';
import type { Edit } from '../base/contract.js';
import type { Splice } from '../base/text/spans.js';
import { contentWords, spanOf, textOf, tokensOf } from '../language/analysis/ranges.js';
import type { Analysis, Range } from '../language/language.js';
import { distance } from '../ml/vectors/vector.js';
import type { Level, Retrieved, SentenceIndex, SentenceMatch } from './corpus/sentence-index.js';
import { commaClauses, coreOf, fitClause, fitSentence } from './fit.js';
import { readingGain } from './fluency.js';
import { memoryEvidence } from './memory.js';
import { type Method, type ReplaceItem, replacementEdit } from './method.js';
import { partOf, sourceOfClause } from './passages.js';
import { markupDiffers, numbersDiffer } from './verifier/figures.js';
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
const FROM_MEMORY = 0.99;

interface Verdict {
  candidate: SentenceMatch;
  splice: Splice;
  confidence: number;
}

/** The first of the surest, which is the nearest of them. */
function editOf(verdicts: readonly Verdict[]): Edit | undefined {
  const [best] = verdicts.filter(({ confidence }) => confidence > 0).sort((a, b) => b.confidence - a.confidence);
  return best && replacementEdit(best.splice, best.candidate.entry, best.confidence);
}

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

  async edits(): Promise<Edit[]> {
    const { source, target } = this.item;
    const whole = await this.sentence({ from: 0, to: target.tokens.length }, source);
    if (whole) return [whole];
    const edits: (Edit | undefined)[] = [];
    for (const sentence of target.sentences) {
      const edit = target.sentences.length > 1 && (await this.oneOfSeveral(sentence));
      if (edit) edits.push(edit);
      else for (const clause of commaClauses(target, sentence)) edits.push(await this.clause(clause, sentence));
    }
    return edits.filter((edit) => edit !== undefined);
  }

  private aligned(source: Analysis): AlignedSegment {
    this.known ??= alignLexically(this.pair, source, this.item.target);
    return this.known;
  }

  private shortlist(range: Range, level: Level, retrieve: () => Retrieved[]): SentenceMatch[] {
    const { index, item } = this;
    if (range.to - range.from > MAX_TOKENS) return [];
    const found = retrieve().filter(
      ({ score }, _, [best]) => score >= Math.max(LEAST_OVERLAP[level], BEHIND_BEST * best.score),
    );
    if (found.length === 0) return [];
    const [vector] = index.vectorsOfText(textOf(item.target, range));
    return found
      .map((match) => ({ match, apart: distance(index.vectorsOf(match.sentence)[match.part], vector) }))
      .filter(({ apart }) => apart < this.maxDistance)
      .sort((a, b) => a.apart - b.apart)
      .filter(({ apart }, rank) => rank < (apart < FAR ? VERIFIED : VERIFIED_IF_FAR))
      .map(({ match }) => index.candidate(match));
  }

  private async oneOfSeveral(sentence: Range): Promise<Edit | undefined> {
    const { source } = this.item;
    if (!source) return this.sentence(sentence);
    const { beads, ofTarget } = this.aligned(source).links.sentences;
    const bead = beads[ofTarget[sentence.from]];
    const isAlone = bead.target.from === sentence.from && bead.target.to === sentence.to;
    return isAlone && bead.source.to > bead.source.from
      ? this.sentence(sentence, partOf(source, bead.source))
      : undefined;
  }

  private async sentence(range: Range, source?: Analysis): Promise<Edit | undefined> {
    const { target } = this.item;
    const mt = range.to - range.from === target.tokens.length ? target : partOf(target, range);
    const remembered = source ? [...this.index.translationsOf(source.text)].slice(-VERIFIED).reverse() : [];
    const candidates = [
      ...remembered.map((entry) => ({ text: entry.text, entry })),
      ...this.shortlist(range, 'sentence', () => this.index.closest(mt)),
    ];
    if (candidates.length === 0) return undefined;
    const judge = this.verifier(source, mt, { signal: this.signal });
    const confidenceOf = async (candidate: SentenceMatch): Promise<number> => {
      const match = target.language.analyse(candidate.text);
      const evidence = memoryEvidence(source, candidate);
      if (source && evidence === 'same') {
        return markupDiffers(source, match) || numbersDiffer(source, mt, match) ? 0 : FROM_MEMORY;
      }
      return evidence === 'near' || match.tokens.length > MAX_TOKENS ? 0 : Math.min(FROM_MEMORY, await judge(match));
    };
    const verdicts = await Promise.all(
      candidates.map(async (candidate) => ({
        candidate,
        splice: fitSentence(target, range, candidate.text),
        confidence: await confidenceOf(candidate),
      })),
    );
    // One human sentence is no better than another.
    const own = verdicts.filter(({ candidate }) => candidate.text === mt.text.trim());
    return editOf(own) ?? editOf(verdicts);
  }

  private async clause(range: Range, sentence: Range): Promise<Edit | undefined> {
    const { source, target } = this.item;
    const { languageModel } = this.pair;
    const words = contentWords(target, range).length;
    if (!languageModel || words < LEAST_CLAUSE_WORDS) return undefined;
    const readsBetter = ({ start, end, text }: Splice): boolean => {
      const { start: first, end: last } = spanOf(target, sentence);
      if (text === target.text.slice(start, end)) return false;
      const after = target.language.analyse(target.text.slice(first, start) + text + target.text.slice(end, last));
      return readingGain(languageModel, partOf(target, sentence), after) >= CLAUSE_GAIN;
    };
    const fitting = this.shortlist(range, 'clause', () =>
      this.index.retrieve(tokensOf(target, range), 'clause', CLAUSES),
    )
      .filter((candidate) => memoryEvidence(source, candidate) !== 'near')
      .map((candidate) => ({ candidate, splice: fitClause(target, range, target.language.analyse(candidate.text)) }))
      .filter(({ splice }) => readsBetter(splice));
    if (fitting.length === 0) return undefined;
    const behind = source && sourceOfClause(this.aligned(source), range);
    // Checked against the translation alone, a match would set its faults in stone.
    if (source && !behind) return undefined;
    const part = behind && partOf(source, coreOf(source, spanOf(source, behind)));
    const judge = this.verifier(part, partOf(target, range), { strict: true, signal: this.signal });
    const verdicts = fitting.map(async (fit) => ({
      ...fit,
      confidence: await judge(target.language.analyse(fit.splice.text)),
    }));
    return editOf(await Promise.all(verdicts));
  }
}

/** The gate and the distance were tuned on the fit halves; `docs/replacement.md` has the figures. */
export const verified: Method = {
  fluencyGate: -1,
  maxDistance: 1.3,
  async load(pair) {
    const verifier = await loadVerifier(pair);
    return (...search) => new VerifiedSearch(pair, verifier, ...search).edits();
  },
};
