/** All matches of a global pattern. `matchAll` copies the pattern for each text, which costs more than a miss does. */
export const matchesOf = (text: string, pattern: RegExp): RegExpExecArray[] =>
  text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
