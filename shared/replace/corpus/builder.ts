import type { Span } from '../../base/contract.js';
import { StringTable } from '../../base/models/string-table.js';
import type { Language } from '../../language/language.js';
import { CENTRE_WORDS, centreOf } from '../../ml/vectors/centre.js';
import { VECTOR_KINDS } from '../../ml/vectors/kinds.js';
import type { Clauses } from '../../ml/vectors/vector.js';
import type { WordVectors } from '../../ml/vectors/word-vectors.js';
import { countOf, type EntriesData, entryAt } from './entries.js';
import type { IndexData } from './index-data.js';
import { List } from './list.js';
import { buildPostings, inverseFrequency, type PostingsData } from './postings.js';
import type { IndexSettings } from './settings.js';
import { splitClauses, termsOfWord } from './terms.js';

/** Vectors learn from an even sample of about this many words, so that training takes the same time at any size. */
const SAMPLE_WORDS = 1_000_000;
/** Only text with a stop before its last word can hold two sentences. */
const INNER_STOP = /[.!?؟…]["'”’»)]?\s+[^\p{Ll}\s]|[。！？][”’）]?[^”’）]/u;

/** Runs of the builder's term list. */
class Ranges {
  readonly starts = new List();
  readonly ends = new List();

  add(start: number, end: number): void {
    this.starts.push(start);
    this.ends.push(end);
  }

  postings(terms: List, vocabulary: number): PostingsData {
    return buildPostings({ terms: terms.view(), starts: this.starts.view(), ends: this.ends.view() }, vocabulary);
  }
}

class IndexBuilder {
  private readonly termIds = new Map<string, number>();
  private readonly idsOfWord = new Map<string, number[]>();
  private readonly terms = new List();
  private readonly sentences = { entry: new List(), start: new List(), end: new List(), ranges: new Ranges() };
  private readonly clauses = { sentence: new List(), ordinal: new List(), ranges: new Ranges() };

  constructor(
    private readonly language: Language,
    private readonly settings: IndexSettings,
  ) {}

  add(id: number, text: string): void {
    const firstTerm = this.terms.length;
    const sentences = this.sentencesOf(text);
    for (const span of sentences) {
      const from = this.terms.length;
      this.addClauses(text.slice(span.start, span.end));
      this.addSentence(id, span, from);
    }
    if (sentences.length > 1) this.addSentence(id, { start: 0, end: text.length }, firstTerm);
  }

  async finish(entries: EntriesData, wordVectors?: WordVectors): Promise<IndexData> {
    const { sentences, clauses, settings, termIds } = this;
    const vocabulary = [...termIds.keys()];
    const postings = sentences.ranges.postings(this.terms, vocabulary.length);
    const idf = (term: string): number =>
      inverseFrequency(postings.counts[termIds.get(term) as number], sentences.entry.length);
    const [kind, weighting] = [VECTOR_KINDS[settings.vectors], { ...settings, idf }];
    const trained = wordVectors ?? (await kind.train(() => this.sample(vocabulary, SAMPLE_WORDS), weighting));
    return {
      language: this.language.code,
      settings,
      entries,
      terms: StringTable.of(vocabulary).data,
      sentences: {
        entry: sentences.entry.view(),
        start: new Uint16Array(sentences.start.view()),
        end: new Uint16Array(sentences.end.view()),
        postings,
      },
      clauses: {
        sentence: clauses.sentence.view(),
        ordinal: new Uint16Array(clauses.ordinal.view()),
        postings: clauses.ranges.postings(this.terms, vocabulary.length),
      },
      imported: wordVectors !== undefined,
      trained,
      centre: centreOf(kind.embedder(trained, weighting), this.sample(vocabulary, CENTRE_WORDS)),
    };
  }

  private sentencesOf(text: string): Span[] {
    if (!INNER_STOP.test(text)) return [{ start: 0, end: text.length }];
    const { tokens, sentences } = this.language.analyse(text);
    return sentences.map(({ from, to }) => ({ start: tokens[from].start, end: tokens[to - 1].end }));
  }

  private addSentence(entry: number, { start, end }: Span, firstTerm: number): void {
    this.sentences.entry.push(entry);
    this.sentences.start.push(start);
    this.sentences.end.push(end);
    this.sentences.ranges.add(firstTerm, this.terms.length);
  }

  private addClauses(sentence: string): void {
    splitClauses(sentence).forEach(({ start, end }, ordinal) => {
      const firstTerm = this.terms.length;
      for (const word of this.language.words(sentence.slice(start, end))) {
        for (const id of this.idsOfWord.get(word) ?? this.learn(word)) this.terms.push(id);
      }
      this.clauses.sentence.push(this.sentences.entry.length);
      this.clauses.ordinal.push(ordinal);
      this.clauses.ranges.add(firstTerm, this.terms.length);
    });
  }

  private learn(word: string): number[] {
    const ids = termsOfWord(word, this.language, this.settings.units).map((term) => {
      if (!this.termIds.has(term)) this.termIds.set(term, this.termIds.size);
      return this.termIds.get(term) as number;
    });
    this.idsOfWord.set(word, ids);
    return ids;
  }

  private sample(vocabulary: readonly string[], words: number): Clauses[] {
    const step = Math.ceil(this.terms.length / words);
    const [terms, { starts, ends }] = [this.terms.view(), this.clauses.ranges];
    const sample: string[][][] = [];
    this.clauses.sentence.view().forEach((sentence, clause) => {
      if (sentence % step !== 0) return;
      if (this.clauses.ordinal.view()[clause] === 0) sample.push([]);
      const ids = terms.subarray(starts.view()[clause], ends.view()[clause]);
      sample.at(-1)?.push(Array.from(ids, (id) => vocabulary[id]));
    });
    return sample;
  }
}

interface BuildOptions {
  /** Stand in for CBOW's training. */
  wordVectors?: WordVectors;
  onEntry?(): void;
}

export function buildIndex(
  entries: EntriesData,
  language: Language,
  settings: IndexSettings,
  { wordVectors, onEntry }: BuildOptions = {},
): Promise<IndexData> {
  const builder = new IndexBuilder(language, settings);
  for (let id = 0; id < countOf(entries); id++) {
    builder.add(id, entryAt(entries, id).text);
    onEntry?.();
  }
  return builder.finish(entries, wordVectors);
}
