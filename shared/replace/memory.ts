// What a bilingual memory's own source says about its translation.

import type { Analysis } from '../language/language.js';
import type { SentenceMatch } from './corpus/sentence-index.js';

/** `same`: the words are the source's. `near`: a few differ, so its translation must differ too. */
export type MemoryEvidence = 'same' | 'near' | undefined;

/** The share of words from which translation memories usually offer a fuzzy match. */
const FUZZY = 0.7;

/** Stops and commas change nothing; a question mark or a sign may. */
const wordsOf = ({ tokens }: Analysis): string =>
  tokens.flatMap(({ norm, kind, text }) => (/^[.,!"]$/.test(norm) ? [] : kind === 'word' ? norm : text)).join(' ');

const meaningOf = ({ tokens }: Analysis): string[] =>
  tokens.flatMap(({ content, negation, stem }) => (content || negation ? stem : []));

export function memoryEvidence(source: Analysis | undefined, { text, entry }: SentenceMatch): MemoryEvidence {
  if (!source || !entry.source || text !== entry.text) return undefined;
  const remembered = source.language.analyse(entry.source);
  if (wordsOf(remembered) === wordsOf(source)) return 'same';
  const [ours, theirs] = [source, remembered].map(meaningOf);
  const differing = Math.max(
    ours.filter((stem) => !theirs.includes(stem)).length,
    theirs.filter((stem) => !ours.includes(stem)).length,
  );
  return differing > 0 && differing <= Math.max(1, (1 - FUZZY) * ours.length) ? 'near' : undefined;
}
