import { LRUCache } from 'lru-cache';
import { StringTable } from '../../base/models/string-table.js';
import { memoise } from '../../base/text/memoise.js';
import type { Analysis, Language, Token } from '../../language/language.js';
import { centred } from '../../ml/vectors/centre.js';
import { VECTOR_KINDS } from '../../ml/vectors/kinds.js';
import type { Embed, Vector } from '../../ml/vectors/vector.js';
import { type Entry, entriesWithSource, entryAt } from './entries.js';
import type { IndexData } from './index-data.js';
import { Postings } from './postings.js';
import { spellingLikeness } from './spelling.js';
import { splitClauses, termsOfWord } from './terms.js';

export type Level = 'sentence' | 'clause';

/** A human sentence or clause. */
export interface SentenceMatch {
  text: string;
  /** The line or paragraph that it is, or comes from. */
  entry: Entry;
}

/** Where a sentence or clause is in the index. */
export interface Retrieved {
  sentence: number;
  /** 0 for the whole sentence, then 1 and up for its clauses. */
  part: number;
  /** From 0 to 1: the cosine by shared words, which `closest` averages with the likeness of spelling. */
  score: number;
}

/** More gain nothing among a million sentences. */
const RERANKED = 30;

/** About 60 MB of the largest vectors. */
const REMEMBERED_SENTENCES = 20_000;

/** Gives the vector of a whole text for 0, and those of its clauses for 1 and up. */
export type PartVectors = (part: number) => Vector;

/** Finds sentences and clauses by their words. Their texts and vectors are made only when asked for. */
export class SentenceIndex {
  private readonly embed: Embed;
  private readonly terms: StringTable;
  private readonly termsOfNorm = memoise((norm) => termsOfWord(norm, this.language, this.data.settings.units));
  private readonly postings: Record<Level, Postings>;
  /** By sentence id. */
  private readonly vectors = new LRUCache<number, PartVectors>({ max: REMEMBERED_SENTENCES });

  constructor(
    private readonly data: IndexData,
    private readonly language: Language,
  ) {
    this.terms = new StringTable(data.terms);
    this.postings = { sentence: new Postings(data.sentences.postings), clause: new Postings(data.clauses.postings) };
    const idf = (term: string): number => this.postings.sentence.idf(this.terms.id(term));
    this.embed = VECTOR_KINDS[data.settings.vectors].embedder(data.trained, { ...data.settings, idf });
  }

  private termsOf(norms: readonly string[]): string[] {
    const terms: string[] = [];
    for (const norm of norms) for (const term of this.termsOfNorm(norm)) terms.push(term);
    return terms;
  }

  private idsOf(tokens: readonly Token[]): number[] {
    return [...new Set(this.termsOf(tokens.map(({ norm }) => norm)))].map((term) => this.terms.id(term));
  }

  /** Searches by the words that are left after stop words, or by all if none is. Best first, and down to a `least` score. */
  retrieve(tokens: readonly Token[], level: Level, limit: number, least = 0): Retrieved[] {
    const content = tokens.filter((token) => token.content);
    const { clauses } = this.data;
    return this.postings[level]
      .search(this.idsOf(content.length > 0 ? content : tokens), limit, 'part', least)
      .map(({ id, score }) =>
        level === 'clause'
          ? { sentence: clauses.sentence[id], part: clauses.ordinal[id] + 1, score }
          : { sentence: id, part: 0, score },
      );
  }

  /** The sentences that are most like a text as a whole, by its words and then by their letters. Best first. */
  closest({ text, tokens }: Analysis): Retrieved[] {
    const likeness = spellingLikeness(text, this.language);
    return this.postings.sentence
      .search(this.idsOf(tokens), RERANKED, 'whole')
      .map(({ id, score }) => {
        const place = { sentence: id, part: 0 };
        return { ...place, score: (score + likeness(this.candidate(place).text)) / 2 };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** What a bilingual memory gives for this source, whatever its case, spacing and stops. Best first. */
  translationsOf(source: string): Entry[] {
    return entriesWithSource(this.data.entries, source);
  }

  vectorsOfText(text: string): PartVectors {
    const clauses = splitClauses(text).map(({ start, end }) =>
      this.termsOf(this.language.words(text.slice(start, end))),
    );
    const embedded = this.embed(clauses);
    const made: Vector[] = [];
    return (part) => {
      made[part] ??= centred(part === 0 ? embedded.whole() : embedded.clause(part - 1), this.data.centre);
      return made[part];
    };
  }

  candidate({ sentence, part }: Omit<Retrieved, 'score'>): SentenceMatch {
    const { sentences, entries } = this.data;
    const entry = entryAt(entries, sentences.entry[sentence]);
    const text = entry.text.slice(sentences.start[sentence], sentences.end[sentence]);
    if (part === 0) return { text, entry };
    const { start, end } = splitClauses(text)[part - 1];
    return { text: text.slice(start, end).trim(), entry };
  }

  vectorsOf(sentence: number): PartVectors {
    let vectors = this.vectors.get(sentence);
    if (!vectors) {
      vectors = this.vectorsOfText(this.candidate({ sentence, part: 0 }).text);
      this.vectors.set(sentence, vectors);
    }
    return vectors;
  }
}
