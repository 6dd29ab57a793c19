/** The longest phrase, in words, that is looked for. It keeps the search linear. */
const MAX_PERIOD = 40;

interface Loop {
  /** The index of its first word. */
  from: number;
  /** How many words are said again and again. */
  period: number;
  times: number;
}

/** The words that a loop adds after saying its phrase once. */
export const addedWords = ({ period, times }: Loop): number => period * (times - 1);

/** The back-to-back repeat, said at least `minTimes`, that adds the most words. */
export function longestLoop(words: readonly string[], minTimes: number): Loop | undefined {
  let longest: Loop | undefined;
  for (let period = 1; period <= MAX_PERIOD && period * minTimes <= words.length; period++) {
    let run = 0;
    for (let at = period; at < words.length; at++) {
      run = words[at] === words[at - period] ? run + 1 : 0;
      if (run < period * (minTimes - 1) || run % period !== 0) continue;
      if (!longest || run > addedWords(longest))
        longest = { from: at + 1 - run - period, period, times: run / period + 1 };
    }
  }
  return longest;
}

/** Phrases of this many words seldom come back by chance. */
const PHRASE = 3;

/** How many words end a phrase that was said before, and where the commonest such phrase first stands. */
export function repetition(words: readonly string[]): { repeated: number; commonest: Loop } {
  const seen = new Map<string, Loop>();
  let [repeated, commonest]: [number, Loop] = [0, { from: 0, period: PHRASE, times: 0 }];
  for (let from = 0; from + PHRASE <= words.length; from++) {
    const key = words.slice(from, from + PHRASE).join(' ');
    const phrase = seen.get(key) ?? { from, period: PHRASE, times: 0 };
    seen.set(key, phrase);
    if (++phrase.times > 1) repeated++;
    if (phrase.times > commonest.times) commonest = phrase;
  }
  return { repeated, commonest };
}
