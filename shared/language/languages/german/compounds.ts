const SHORTEST_PART = 3;
const MOST_PARTS = 4;
/** What may join a part to the next: "Arbeit-s-markt". The stemmer removes the others. */
const LINKING_S = 's';
/** Derivational endings and prefixes that happen to spell words. */
const NO_PART =
  /^(?:ung(?:en)?|lich.{0,2}|isch.{0,2}|schaft(?:en)?|heit|keit|bar.{0,2}|ten|ter|gen|ren|den|der|des|sen|ver|ent|end.{0,2}|ion(?:en)?|innen|ist(?:en)?)$/;

/** The stems of a compound's parts, as few as will do; none if `known` does not accept them all. */
export function splitCompound(
  word: string,
  stem: (word: string) => string,
  known: (stem: string) => boolean,
): string[] {
  const knownStem = (part: string): string | undefined => {
    const key = stem(part);
    return key.length >= SHORTEST_PART && known(key) ? key : undefined;
  };
  const lookUp = (part: string): string | undefined =>
    NO_PART.test(part)
      ? undefined
      : (knownStem(part) ?? (part.endsWith(LINKING_S) ? knownStem(part.slice(0, -1)) : undefined));

  // best[end] is the best cutting of the first `end` letters. Even parts beat a long one and a scrap.
  const best: ({ stems: string[]; score: number } | undefined)[] = [{ stems: [], score: 0 }];
  for (let end = SHORTEST_PART; end <= word.length; end++) {
    if (end < word.length && end > word.length - SHORTEST_PART) continue;
    for (let start = end === word.length ? 1 : 0; start <= end - SHORTEST_PART; start++) {
      const before = best[start];
      const part = before && before.stems.length < MOST_PARTS && lookUp(word.slice(start, end));
      if (!part) continue;
      const score = before.score + Math.log(part.length) - 3;
      if (score > (best[end]?.score ?? -Infinity)) best[end] = { stems: [...before.stems, part], score };
    }
  }
  return best[word.length]?.stems ?? [];
}
