import type { Model, PartKind } from '../../base/models/model.js';
import { StringTable, type StringTableData } from '../../base/models/string-table.js';

export interface ThesaurusData {
  stems: StringTableData;
  /** Stem i's entries are those from offsets[i] up to offsets[i + 1]: strongest first, antonyms last. */
  offsets: Uint32Array;
  others: Uint16Array;
  /** `ANTONYM`, or a strength out of `FULL_STRENGTH`, plus `SYNONYM` if the two share a common sense. */
  codes: Uint8Array;
}

export const ANTONYM = 0;
export const FULL_STRENGTH = 0x7f;
export const SYNONYM = 0x80;
const UNRELATED = -1;

const strengthOf = (code: number): number => (code & FULL_STRENGTH) / FULL_STRENGTH;

/**
 * Which words of one language can stand for each other, keyed by `Token.stem`. Strengths are symmetric, from 0 to 1:
 * over 0.5 the main senses agree (buy, purchase), and under 0.2 the tie is a rare sense or a broader term.
 */
export class Thesaurus {
  private readonly stems: StringTable;

  constructor(private readonly data: ThesaurusData) {
    this.stems = new StringTable(data.stems);
  }

  /** Strongest first. Neither the stem itself nor its antonyms are visited. */
  forEachRelated(stem: string, visit: (stem: string, strength: number) => void): void {
    const id = this.stems.id(stem);
    if (id < 0) return;
    const { offsets, others, codes } = this.data;
    for (let at = offsets[id]; at < offsets[id + 1] && codes[at] !== ANTONYM; at++) {
      visit(this.stems.text(others[at]), strengthOf(codes[at]));
    }
  }

  /** 1 for equal stems; 0 for antonyms and unrelated stems. */
  relatedness(a: string, b: string): number {
    return a === b ? 1 : strengthOf(Math.max(0, this.code(a, b)));
  }

  /** Whether two different stems share a sense that is not rare for them. */
  areSynonyms(a: string, b: string): boolean {
    return this.code(a, b) >= SYNONYM;
  }

  areAntonyms(a: string, b: string): boolean {
    return this.code(a, b) === ANTONYM;
  }

  /** Lists are capped, so a pair may stand in only one of the two. */
  private code(a: string, b: string): number {
    const first = this.stems.id(a);
    const second = first < 0 ? -1 : this.stems.id(b);
    if (second < 0) return UNRELATED;
    const code = this.listed(first, second);
    return code === UNRELATED ? this.listed(second, first) : code;
  }

  private listed(id: number, other: number): number {
    const { offsets, others, codes } = this.data;
    for (let at = offsets[id]; at < offsets[id + 1]; at++) if (others[at] === other) return codes[at];
    return UNRELATED;
  }
}

export const THESAURUS_PART: PartKind<ThesaurusData, Thesaurus> = {
  kind: 'thesaurus',
  load: (data) => new Thesaurus(data),
};

/** Undefined if the model has none for the language. The embedded model has English. */
export const loadThesaurus = (model: Model, code: string): Promise<Thesaurus | undefined> =>
  model.load(THESAURUS_PART, code);
