/** Letters that Unicode does not decompose into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** Only the letters a to z, without accents. */
export const latinLetters = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? '');

/** Letters are numbered 1 to 26, which leaves 0 for the edge of a word. */
export const LETTER_BASE = 27;

export const letterAt = (letters: string, at: number): number =>
  at >= 0 && at < letters.length ? letters.charCodeAt(at) - 96 : 0;

/** A chunk is the run of letters that spells one character of another script. Up to six fit a small integer. */
export function chunkKey(chunk: string): number {
  let key = 0;
  for (let at = 0; at < chunk.length; at++) key = key * LETTER_BASE + letterAt(chunk, at);
  return key;
}

/** P(letter | the letter before it) in `words`, at `before * LETTER_BASE + letter`. */
export function letterBigrams(words: Iterable<string>): Float32Array {
  const counts = new Float32Array(LETTER_BASE ** 2).fill(1);
  for (const word of words) {
    for (let at = 0; at <= word.length; at++) counts[letterAt(word, at - 1) * LETTER_BASE + letterAt(word, at)]++;
  }
  const totals = new Float64Array(LETTER_BASE);
  counts.forEach((count, at) => {
    totals[Math.floor(at / LETTER_BASE)] += count;
  });
  return counts.map((count, at) => count / totals[Math.floor(at / LETTER_BASE)]);
}

/** How likely each letter, and then the word's end, is in an unrelated word. */
export const letterChances = (letters: string, bigrams: Float32Array): number[] =>
  Array.from(
    { length: letters.length + 1 },
    (_, at) => bigrams[letterAt(letters, at - 1) * LETTER_BASE + letterAt(letters, at)],
  );
