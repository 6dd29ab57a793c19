import { ModelError } from '../../base/errors.js';
import type { Storable } from '../../base/models/container.js';
import { type Model, type PartKind, partName } from '../../base/models/model.js';
import { StringTable, type StringTableData } from '../../base/models/string-table.js';

/** What dictionaries and name lists say that a word can be. */
export const WordClass = { noun: 1, verb: 2, adjective: 4, adverb: 8, name: 16, other: 32, negative: 64 } as const;

interface VocabularyEntry {
  classes: number;
  /** Negative log probability, in nats. */
  cost: number;
}

interface VocabularyData {
  words: StringTableData;
  classes: Uint8Array;
  costs: Uint8Array;
}

const STEPS_PER_NAT = 8;

/** The words (Chinese) or stems (the others) of one language. */
export class Vocabulary {
  private readonly words: StringTable;

  constructor(readonly data: VocabularyData) {
    this.words = new StringTable(data.words);
  }

  static of(entries: ReadonlyMap<string, VocabularyEntry>): Vocabulary {
    return new Vocabulary({
      words: StringTable.of([...entries.keys()]).data,
      classes: Uint8Array.from(entries.values(), ({ classes }) => classes),
      costs: Uint8Array.from(entries.values(), ({ cost }) => Math.min(255, Math.round(cost * STEPS_PER_NAT))),
    });
  }

  /** `WordClass` bits; none for an unknown word. */
  classes(word: string): number {
    const id = this.words.id(word);
    return id < 0 ? 0 : this.data.classes[id];
  }

  /** Infinite for an unknown word. */
  cost(text: string, from?: number, to?: number): number {
    const id = this.words.id(text, from, to);
    return id < 0 ? Infinity : this.data.costs[id] / STEPS_PER_NAT;
  }
}

export const vocabularyPart: PartKind<VocabularyData, Vocabulary> = {
  kind: 'vocabulary',
  load: (data) => new Vocabulary(data),
};

/** Without its data a module would cut and stem words otherwise than the lexicons expect. */
export async function requiredPart<Data extends Storable, Loaded>(
  model: Model,
  part: PartKind<Data, Loaded>,
  code: string,
): Promise<Loaded> {
  const loaded = await model.load(part, code);
  if (!loaded) throw new ModelError(`The model has no ${partName(part, code)}, so it is damaged.`);
  return loaded;
}

export const loadVocabulary = (model: Model, code: string): Promise<Vocabulary> =>
  requiredPart(model, vocabularyPart, code);
