import type { SentencePair } from './cell-counts.js';
import { PairTable } from './pair-table.js';

/** Dice's coefficient over letter pairs, from which two words count as spelled alike. */
const ALIKE = 0.5;
/** What the same spelling is worth, in sentences. */
const PRIOR = 2;
/** Shorter words match by chance, so they must be the same. */
const SHORTEST = 4;

/** Accents aside, and with the letters that cognates often swap as one. */
const fold = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').replace(/[kz]/g, 'c');

function letterPairs(word: string): Set<number> {
  const padded = ` ${word}`;
  return new Set(Array.from(word, (_, i) => padded.charCodeAt(i) * 0x4001 + padded.charCodeAt(i + 1)));
}

function similarity(a: string, b: string): number {
  if (a === b) return 1;
  if (a.length < SHORTEST || b.length < SHORTEST || /\d/.test(a + b)) return 0;
  const [first, second] = [letterPairs(a), letterPairs(b)];
  let shared = 0;
  for (const pair of first) if (second.has(pair)) shared++;
  return (2 * shared) / (first.size + second.size);
}

/** Only words that begin with the same two letters are compared, which rules out most pairs at once. */
const openings = (words: string[]): Int32Array =>
  Int32Array.from(words, (word) => (word.charCodeAt(0) << 16) | word.charCodeAt(1));

/** Adds to `priors` for the words that meet in some pair of sentences and look alike: names, numbers and cognates. */
export function addSimilarSpellings(
  priors: PairTable,
  corpus: readonly SentencePair[],
  sourceWords: readonly string[],
  targetWords: readonly string[],
): void {
  const [sources, targets] = [sourceWords.map(fold), targetWords.map(fold)];
  const [sourceOpenings, targetOpenings] = [openings(sources), openings(targets)];
  const compared = new PairTable();
  for (const { source, target } of corpus) {
    for (let i = 0; i < source.length; i++) {
      for (let j = 0; j < target.length; j++) {
        const s = source[i];
        const t = target[j];
        if (sourceOpenings[s] !== targetOpenings[t] || compared.get(s, t)) continue;
        compared.add(s, t, 1);
        const score = similarity(sources[s], targets[t]);
        if (score >= ALIKE) priors.add(s, t, PRIOR * score);
      }
    }
  }
}
