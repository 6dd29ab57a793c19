import type { PartKind } from '../../base/models/model.js';
import { StringTable, type StringTableData } from '../../base/models/string-table.js';

/** `p` is for a German plural, which shows no gender. */
export const GENDERS = ['m', 'f', 'n', 'p'] as const;
export type Gender = (typeof GENDERS)[number];

/** How a word is written in the middle of a sentence. */
export const CASINGS = ['lower', 'capital', 'either'] as const;
export type Casing = (typeof CASINGS)[number];

export interface UsageData {
  words: StringTableData;
  counts: Uint16Array;
  /** An index into `CASINGS`. */
  casings: Uint8Array;
  /** An index into `GENDERS` plus one, or 0. */
  genders: Uint8Array;
}

/** What running text shows of each written word. Look-ups ignore case. */
export class Usage {
  private readonly words: StringTable;

  constructor(private readonly data: UsageData) {
    this.words = new StringTable(data.words);
  }

  /** 0 for a word too rare to be listed. */
  count(word: string): number {
    return this.data.counts[this.idOf(word)] ?? 0;
  }

  casing(word: string): Casing | undefined {
    return CASINGS[this.data.casings[this.idOf(word)]];
  }

  gender(word: string): Gender | undefined {
    return GENDERS[this.data.genders[this.idOf(word)] - 1];
  }

  /** Those of `forms` that are listed, the commonest first. */
  attested(forms: readonly string[]): string[] {
    return forms.filter((form) => this.count(form) > 0).sort((a, b) => this.count(b) - this.count(a));
  }

  private idOf(word: string): number {
    return this.words.id(word.toLowerCase());
  }
}

export const usagePart: PartKind<UsageData, Usage> = { kind: 'usage', load: (data) => new Usage(data) };
