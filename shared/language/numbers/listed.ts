// Reads number words by a profile's lists, for a language that has no code of its own for them.

import type { LanguageProfile, NumberWords, WordList } from '../profile.js';
import { fold } from './fold.js';
import { anyOf, foldedList } from './measure-words.js';
import type { NumberReader, NumberWord } from './number-language.js';
import { asPercent, weakenWords } from './rules.js';

/** No number word is longer, and cutting a longer run into pieces would take too long. */
const LONGEST = 64;
const LETTER = '[\\p{L}\\p{M}]';

const entriesOf = (
  lists: Record<number, WordList> = {},
  traits: (value: number) => Partial<NumberWord>,
): [string, NumberWord][] =>
  Object.entries(lists).flatMap(([key, list]) =>
    foldedList(list).map((spelling): [string, NumberWord] => [
      spelling,
      { value: Number(key), ...traits(Number(key)) },
    ]),
  );

/** CLDR's names, alone and as they stand in a date. They double as ordinary words, so they are weak. */
function calendarEntries(code: string): [string, NumberWord][] {
  const namesOf = (
    kind: 'month' | 'weekday',
    count: number,
    options: Intl.DateTimeFormatOptions,
  ): [string, NumberWord][] => {
    const format = new Intl.DateTimeFormat(code, { ...options, [kind]: 'long', timeZone: 'UTC', calendar: 'gregory' });
    return Array.from({ length: count }, (_, at): [string, NumberWord] => {
      // 1 January 2024 was a Monday.
      const parts = format.formatToParts(kind === 'month' ? Date.UTC(2024, at, 1) : Date.UTC(2024, 0, at + 1));
      return [fold(parts.find(({ type }) => type === kind)?.value ?? ''), { value: at + 1, kind, weak: true }];
    });
  };
  return [
    ...namesOf('month', 12, {}),
    ...namesOf('month', 12, { day: 'numeric' }),
    ...namesOf('weekday', 7, {}),
  ].filter(([name]) => /^\D+$/.test(name));
}

function tableOf(code: string, words: NumberWords): Map<string, NumberWord> {
  const table = new Map([
    ...calendarEntries(code),
    ...entriesOf(words.hints, (value) => ({
      weak: true,
      room: 0,
      ...(value < 1 ? { kind: 'fraction' } : { vague: true }),
    })),
    ...entriesOf(words.ordinals, () => ({ kind: 'ordinal', weak: true })),
    // Where eleven has no word of its own, it is "ten one".
    ...entriesOf(words.cardinals, (value) => ({
      weak: value <= 1,
      ...(value === 10 && !words.cardinals[11] ? { room: 10 } : {}),
    })),
    ...entriesOf(words.scales, () => ({ role: 'scale', weak: true })),
    ...entriesOf({ 0: words.point ?? '' }, () => ({ role: 'point' })),
  ]);
  for (const spelling of foldedList(words.ambiguous)) {
    const word = table.get(spelling);
    if (word) table.set(spelling, { ...word, weak: true, doubtful: word.role === 'scale' });
  }
  return table;
}

/** Cuts a word into number words, with a particle before them and an ending after them. */
function wordReader(table: Map<string, NumberWord>, words: NumberWords, proclitics?: WordList): NumberReader['lookUp'] {
  const [endings, conjunctions, percent] = [words.endings, words.conjunctions, words.percent].map(
    (list) => new Set(foldedList(list)),
  );
  const prefixes = foldedList(proclitics);
  const joints = [...conjunctions, '', ...(words.inflectsParts ? endings : [])];
  const piecesAfter = (rest: string): NumberWord[] | undefined => {
    for (const joint of joints.filter((letters) => rest.startsWith(letters))) {
      const [next, ...others] = piecesOf(rest.slice(joint.length), false) ?? [];
      if (next) return [{ ...next, conjoined: conjunctions.has(joint) }, ...others];
    }
    return undefined;
  };
  const piecesOf = (word: string, isFirst: boolean): NumberWord[] | undefined => {
    for (let end = word.length; end > 0; end--) {
      const piece = table.get(word.slice(0, end));
      if (!piece || (piece.role === 'point' && !(isFirst && end === word.length))) continue;
      const rest = word.slice(end);
      if (rest === '') return [piece];
      const following = words.compounds && !piece.kind && !piece.vague ? piecesAfter(rest) : undefined;
      // An ending may spell a number too, but only a smaller one can be added: "tizenöt".
      if (following && !(endings.has(rest) && following[0].value >= piece.value)) return [piece, ...following];
      // A short word with an ending may well be another word.
      if (endings.has(rest)) return [{ ...piece, weak: piece.weak || (isFirst && end < 5) }];
    }
    return undefined;
  };
  return (word) => {
    if (word.length > LONGEST || percent.has(word)) return undefined;
    const whole = piecesOf(word, true);
    // Ordinary words may spell a number between them.
    if (whole)
      return whole.length > 1 && whole.every(({ weak }) => weak)
        ? whole.map((piece) => ({ ...piece, lookalike: !piece.role }))
        : whole;
    const prefix = prefixes.find((proclitic) => word.startsWith(proclitic) && table.has(word.slice(proclitic.length)));
    const piece = prefix && table.get(word.slice(prefix.length));
    return piece ? [{ ...piece, conjoined: conjunctions.has(prefix) }] : undefined;
  };
}

export function listedNumbers({ code, unspaced, proclitics }: LanguageProfile, words: NumberWords): NumberReader {
  const table = tableOf(code, words);
  const percent = anyOf(foldedList(words.percent));
  const phrases = [...table.keys()].filter((spelling) => /[ '-]/.test(spelling));
  const signs = [...table].flatMap(([spelling, { role }]) =>
    role === 'scale' && spelling.length === 1 ? spelling : [],
  );
  const word = unspaced
    ? `${percent}|${anyOf(table.keys())}`
    : `(?:${percent}|${anyOf(phrases)})(?!${LETTER})|(?<=\\d${anyOf(signs)}*)${anyOf(signs)}|${LETTER}+`;
  return {
    word: new RegExp(word, 'u'),
    lookUp: wordReader(table, words, proclitics),
    conjunction: new RegExp(`^ ${anyOf(foldedList(words.conjunctions))} $`),
    beforeScale: new RegExp(`^ (?:[$€£]|${anyOf(foldedList(words.beforeScale))}) $`),
    unitsFirst: words.unitsFirst,
    positional: unspaced,
    stemsOf: (value) =>
      [...table].flatMap(([spelling, word]) =>
        word.value === value && spelling.length > 2 ? spelling.slice(0, 5) : [],
      ),
    joins: [],
    rules: [
      { after: new RegExp(`^[ -]?${percent}${unspaced ? '' : `${LETTER}*`}`, 'u'), covers: true, read: asPercent },
      { before: new RegExp(`(?<!\\d ?)${percent} ?$`, 'u'), read: asPercent },
      // With no spaces, a numeral may be part of any word, unless a counter follows it.
      ...(unspaced ? [{ after: new RegExp(`^(?!${anyOf(foldedList(words.endings))})`), read: weakenWords }] : []),
    ],
  };
}
