import { memoiseWeakly } from '../../base/text/memoise.js';
import type { Analysis, Range } from '../language.js';

const BREAK = /^[,，،;；؛:：()（）[\]【】—–]$|^--$/;

/** The runs of tokens between a sentence's commas, colons, dashes and brackets, each with the mark that ends it. */
export const clausesOf = memoiseWeakly(({ tokens, sentences }: Analysis): readonly Range[] => {
  const clauses: Range[] = [];
  for (const { from, to } of sentences) {
    let start = from;
    for (let at = from; at < to; at++) {
      if (at < to - 1 && !(tokens[at].kind === 'punctuation' && BREAK.test(tokens[at].norm))) continue;
      clauses.push({ from: start, to: at + 1 });
      start = at + 1;
    }
  }
  return clauses;
});

/** Each token's range, among ranges that cover the tokens in order. */
export function rangeOfEach(ranges: readonly Range[]): Range[] {
  const each: Range[] = [];
  for (const range of ranges) for (let at = range.from; at < range.to; at++) each.push(range);
  return each;
}

/** Without the punctuation at its ends. */
export function trimmed({ tokens }: Analysis, range: Range): Range {
  let { from, to } = range;
  while (from < to && tokens[from].kind === 'punctuation') from++;
  while (to > from && tokens[to - 1].kind === 'punctuation') to--;
  return { from, to };
}
