import type { Span } from '../../../base/contract.js';

/** A Han character is a word by itself here. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})\S)+/gu;

/**
 * Where two texts differ, in each. The spans take in a shared word on either side: otherwise only the side with an
 * insertion would have one, and that side is the edited one.
 */
export function differenceOf(a: string, b: string): [Span, Span] {
  const [ours, theirs] = [a, b].map((text) => [...text.matchAll(WORD)]);
  const shortest = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shortest && ours[head][0] === theirs[head][0]) head++;
  while (head + tail < shortest && ours[ours.length - 1 - tail][0] === theirs[theirs.length - 1 - tail][0]) tail++;
  const spanIn = (words: RegExpExecArray[]): Span => {
    const [first, last] = [words[Math.max(0, head - 1)], words[words.length - Math.max(1, tail)]];
    return last ? { start: first.index, end: last.index + last[0].length } : { start: 0, end: 0 };
  };
  return [spanIn(ours), spanIn(theirs)];
}
