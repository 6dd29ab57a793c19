import { contains } from '../../base/text/spans.js';
import type { Analysis, Token } from '../../language/language.js';
import { splitClauses } from '../corpus/terms.js';

/** Google reads no further than this. */
const MAX_WORDS = 32;
/** Fewer words than this lead to pages about anything. */
const MIN_WORDS = 2;
const MAX_QUERIES = 4;

/** Words and numbers alone: no address or placeholder leaves, and no "!engine" or "site:" reaches the instance. */
const queryOf = (tokens: readonly Token[]): string[] => [
  ...new Set(tokens.filter(({ content, kind }) => content && /^(word|number)$/.test(kind)).map(({ text }) => text)),
];

/** The words left after stop words: of the whole translation, then of each clause. */
export function queriesOf({ text, tokens }: Analysis): string[] {
  const clauses = splitClauses(text)
    .slice(0, MAX_QUERIES)
    .map((span) => tokens.filter((token) => contains(span, token)));
  const queries = [tokens, ...clauses].map(queryOf).filter((words) => words.length >= MIN_WORDS);
  return [...new Set(queries.map((words) => words.slice(0, MAX_WORDS).join(' ')))].slice(0, MAX_QUERIES);
}
