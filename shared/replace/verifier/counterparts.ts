// Monolingual word alignment: pairs the words of two texts in one language.

import type { Pair } from '../../alignment/pair.js';
import type { Token } from '../../language/language.js';

export interface Counterparts {
  /** Each token's counterpart in the other text, or -1. Several may share one. */
  counterpart: Int32Array;
  /** 1 for the same stem, less for a synonym or a word of the same family, 0 for none. */
  similarity: Float32Array;
}

const SHARED_PREFIX = 5;
const SAME_FAMILY = 0.6;
const ALMOST = 0.9;

const commonPrefix = (a: string, b: string): number => {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
};

/** Unspaced text is cut into words in more than one way, so characters are looked for in the neighbours too. */
function sharedCharacters({ norm }: Token, others: readonly Token[], at: number): number {
  if (![...norm].some((character) => others[at].norm.includes(character))) return 0;
  const around = (others[at - 1]?.norm ?? '') + others[at].norm + (others[at + 1]?.norm ?? '');
  if (around.includes(norm)) return norm.length > 1 ? 1 : SAME_FAMILY;
  return (ALMOST * [...norm].filter((character) => others[at].norm.includes(character)).length) / norm.length;
}

function likeness({ thesaurus, target }: Pair, token: Token, others: readonly Token[], at: number): number {
  const other = others[at];
  if (token.stem === other.stem || token.norm === other.norm) return 1;
  if (token.kind !== 'word' || other.kind !== 'word') return 0;
  // "e-mail" and "email", "health care" and "healthcare".
  const { norm } = token;
  if (norm.startsWith(other.norm) && norm === other.norm + others[at + (others[at + 1]?.norm === '-' ? 2 : 1)]?.norm)
    return 1;
  if (!token.content || !other.content) return 0;
  const related = ALMOST * Math.sqrt(thesaurus?.relatedness(token.stem, other.stem) ?? 0);
  if (!target.spaced) return Math.max(related, sharedCharacters(token, others, at));
  const prefix = commonPrefix(norm, other.norm);
  const isFamily = prefix >= SHARED_PREFIX || (prefix >= 4 && prefix === Math.min(norm.length, other.norm.length));
  return Math.max(related, isFamily ? SAME_FAMILY : 0);
}

/** Of equally good counterparts, the one with the same neighbours wins, and then the nearest. */
export function counterpartsIn(pair: Pair, tokens: readonly Token[], others: readonly Token[]): Counterparts {
  const counterpart = new Int32Array(tokens.length).fill(-1);
  const similarity = new Float32Array(tokens.length);
  const stems = new Set(others.map(({ stem }) => stem));
  tokens.forEach((token, at) => {
    const isShared = stems.has(token.stem);
    let best = 0;
    for (let k = 0; k < others.length; k++) {
      const strength = isShared ? Number(others[k].stem === token.stem) : likeness(pair, token, others, k);
      if (strength === 0) continue;
      const alike = +(tokens[at - 1]?.stem === others[k - 1]?.stem) + +(tokens[at + 1]?.stem === others[k + 1]?.stem);
      const score = strength + 0.01 * (1 + alike - Math.abs(at / tokens.length - k / others.length));
      if (score > best) [best, counterpart[at], similarity[at]] = [score, k, strength];
    }
  });
  return { counterpart, similarity };
}
