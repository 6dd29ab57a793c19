import type { Token } from '../../language/language.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';

export type MetricWord = Pick<Token, 'norm' | 'stem' | 'content'>;

/** How closely two words match; greater is closer. */
export const MATCH = { none: 0, paraphrase: 1, synonym: 2, stem: 3, exact: 4 } as const;

/** Under this the thesaurus has mostly broader terms and rare senses. */
const MIN_PARAPHRASE = 0.25;

/** A hypothesis and a reference as ids of their distinct words, and how those match. */
export interface Matches {
  hypothesis: number[];
  reference: Int32Array;
  /** The `MATCH` of hypothesis id h and reference id r is at h * width + r. */
  table: Uint8Array;
  width: number;
  /** By hypothesis id. */
  words: MetricWord[];
}

function distinct(text: readonly MetricWord[]): { ids: number[]; words: MetricWord[] } {
  const known = new Map<string, number>();
  const words: MetricWord[] = [];
  const ids = text.map((word) => {
    const id = known.get(word.norm) ?? words.push(word) - 1;
    known.set(word.norm, id);
    return id;
  });
  return { ids, words };
}

export function matchWords(
  hypothesis: readonly MetricWord[],
  reference: readonly MetricWord[],
  thesaurus?: Thesaurus,
): Matches {
  const said = distinct(hypothesis);
  const wanted = distinct(reference);
  const width = wanted.words.length;
  const table = new Uint8Array(said.words.length * width);
  const byStem = new Map<string, number[]>();
  for (const [id, { stem }] of wanted.words.entries()) byStem.set(stem, [...(byStem.get(stem) ?? []), id]);

  for (const [h, { norm, stem, content }] of said.words.entries()) {
    for (const r of byStem.get(stem) ?? []) {
      table[h * width + r] = wanted.words[r].norm === norm ? MATCH.exact : MATCH.stem;
    }
    if (!content) continue;
    thesaurus?.forEachRelated(stem, (other, strength) => {
      for (const r of byStem.get(other) ?? []) {
        if (!wanted.words[r].content) continue;
        if (thesaurus.areSynonyms(stem, other)) table[h * width + r] = MATCH.synonym;
        else if (strength >= MIN_PARAPHRASE) table[h * width + r] = MATCH.paraphrase;
      }
    });
  }
  return { hypothesis: said.ids, reference: Int32Array.from(wanted.ids), table, width, words: said.words };
}
