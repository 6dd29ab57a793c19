import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import type { Piece } from '../../module.js';
import { type Characters, roleCost } from './characters.js';

export const LONGEST_WORD = 8;
const LONGEST_NAME = 9;
const LONGEST_NUMERAL = 20;
const unitsOf = (characters: string): Set<number> => new Set([...characters].map((one) => one.charCodeAt(0)));
const NUMERALS = unitsOf('〇零一二两三四五六七八九十百千万亿');
/** What parts a foreign given name from the family name. */
const NAME_DOTS = unitsOf('·•・‧');

// Costs in nats, to be compared with a word's negative log probability.
const UNKNOWN_CHARACTER = 15;
const NUMERAL = 9;
const FULL_NAME = 6;
const SHORT_NAME = 8;
const FOREIGN_NAME = 5.5;
const SHORT_FOREIGN_NAME = 7.5;
const BESIDE_DOT = -6;

/** Cuts a run of Han characters into its likeliest words: those of the vocabulary, numerals, and unlisted names. */
export function segment(run: string, vocabulary: Vocabulary, characters: Characters): Piece[] {
  const text = characters.fold(run);
  const { surname, given, first, middle, last } = characters.data.roles;
  const size = text.length;
  const costs: number[] = new Array(size + 1).fill(Infinity);
  const starts: number[] = new Array(size + 1).fill(0);
  const named: boolean[] = new Array(size + 1).fill(false);
  costs[0] = 0;
  const isIn = (units: Set<number>, at: number): boolean => at >= 0 && at < size && units.has(text.charCodeAt(at));

  function offer(start: number, end: number, cost: number, name: boolean): void {
    if (costs[start] + cost >= costs[end]) return;
    costs[end] = costs[start] + cost;
    starts[end] = start;
    named[end] = name;
  }

  function offerNames(at: number): void {
    const short = roleCost(surname, text, at) + roleCost(given, text, at + 1);
    if (short < Infinity) {
      offer(at, at + 2, SHORT_NAME + short, true);
      if (at + 2 < size) offer(at, at + 3, FULL_NAME + short + roleCost(given, text, at + 2), true);
    }
    let cost = roleCost(first, text, at);
    for (let end = at + 2; cost < Infinity && end <= Math.min(size, at + LONGEST_NAME); end++) {
      const prior = end === at + 2 ? SHORT_FOREIGN_NAME : FOREIGN_NAME;
      const dot = isIn(NAME_DOTS, at - 1) || isIn(NAME_DOTS, end) ? BESIDE_DOT : 0;
      offer(at, end, prior + dot + cost + roleCost(last, text, end - 1), true);
      cost += roleCost(middle, text, end - 1);
    }
  }

  for (let at = 0; at < size; at++) {
    if (costs[at] === Infinity) continue;
    offer(at, at + ((text.codePointAt(at) as number) > 0xffff ? 2 : 1), UNKNOWN_CHARACTER, false);
    // After a count, 个 is the measure word: 三个人 has no 个人, "individual".
    const longest = text[at] === '个' && isIn(NUMERALS, at - 1) ? 1 : LONGEST_WORD;
    for (let end = at + 1; end <= Math.min(size, at + longest); end++) {
      offer(at, end, vocabulary.cost(text, at, end), false);
      if (!characters.mayContinue(text, at, end)) break;
    }
    for (let end = at; end < at + LONGEST_NUMERAL && isIn(NUMERALS, end); end++) {
      if (end > at) offer(at, end + 1, NUMERAL, false);
    }
    offerNames(at);
  }

  const pieces: Piece[] = [];
  for (let end = size; end > 0; end = starts[end]) {
    const word = text.slice(starts[end], end);
    const classes = vocabulary.classes(word);
    const name = classes ? classes === WordClass.name : named[end];
    const norm = NAME_DOTS.has(word.charCodeAt(0)) ? '·' : characters.respell(word);
    pieces.push({ text: run.slice(starts[end], end), norm, stem: norm, name });
  }
  return pieces.reverse();
}
