import { scaleNames } from '../../numbers/notation.js';
import {
  hints,
  type NumberReader,
  type NumberWord,
  scale,
  series,
  spelled,
  wordTable,
} from '../../numbers/number-language.js';
import { romanNumeral } from '../../numbers/roman.js';
import {
  asCentury,
  asDecade,
  asPercent,
  asTime,
  clock,
  countedFraction,
  hourThenMinutes,
  inHalfOfDay,
  minutesThenHour,
  outOfTen,
  weakenWeekday,
} from '../../numbers/rules.js';

/** What compounds such as "zweihundertdreiundvierzig" are made of. */
const PIECES = wordTable(
  [
    series(
      'null ein|eins zwei|zwo drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn',
      0,
      1,
    ),
    series('zwanzig dreißig|dreissig vierzig fünfzig sechzig siebzig achtzig neunzig', 20, 10),
    scale('hundert', 100),
    scale('tausend', 1e3),
    spelled('einhalb', 0.5, { kind: 'fraction', conjoined: true }),
  ],
  'null ein eins',
);
const PIECE = new RegExp(`(und)?(${[...PIECES.keys()].sort((a, b) => b.length - a.length).join('|')})`, 'y');
const WEEKDAYS = 'montag dienstag mittwoch donnerstag freitag samstag|sonnabend sonntag';
const WEEKDAY = new RegExp(`^(?:${WEEKDAYS.replaceAll(' ', '|')})`);
const declined = (stems: string): string => stems.replace(/[^|]+/g, '$&e|$&en|$&er|$&es|$&em|$&ens');

const WORDS = wordTable(
  [
    series('januar|jänner februar märz april mai juni juli august september oktober november dezember', 1, 1, {
      kind: 'month',
    }),
    hints({ jan: 1, feb: 2, apr: 4, aug: 8, 'sep|sept': 9, okt: 10, nov: 11, dez: 12 }, 'month'),
    series(WEEKDAYS, 1, 1, { kind: 'weekday' }),
    spelled('eine', 1, { weak: true }),
    scale('dutzend', 12),
    scale('tsd', 1e3),
    scale('million|millionen|mio|mill', 1e6),
    scale('milliarde|milliarden|mrd', 1e9),
    scale('billion|billionen|bio', 1e12),
    scale('billiarde|billiarden', 1e15),
    spelled('komma', 0, { role: 'point' }),
    spelled('anderthalb', 1.5),
    hints(
      {
        [declined('erst')]: 1,
        [declined('zweit')]: 2,
        [declined('dritt')]: 3,
        [declined('siebt')]: 7,
        [declined('acht')]: 8,
      },
      'ordinal',
    ),
    hints(
      {
        [`halb|hälfte|${declined('halb')}`]: 1 / 2,
        drittel: 1 / 3,
        viertel: 1 / 4,
        fünftel: 1 / 5,
        sechstel: 1 / 6,
        achtel: 1 / 8,
        zehntel: 1 / 10,
        dreiviertel: 3 / 4,
      },
      'fraction',
    ),
    hints({ 'mittag|mittags': 12, mitternacht: 0 }, 'time'),
    hints({
      'einen|einem|einer|eines': 1,
      'beide|beiden|beider|beides|doppelt|verdoppelt|paar|zweier|zweit': 2,
      'dreier|dritt|verdreifacht': 3,
      jahrzehnt: 10,
      dutzende: 12,
    }),
  ],
  'august',
);

/** Endings that leave the value plain: "zweimal", "dreijährig". After any other, the number is only a hint. */
const PLAIN_ENDING = /^(?:$|mal$|fach|jährig|monatig|wöchig|tägig|stündig|köpfig|stöckig)/;

function compound(word: string): NumberWord[] | undefined {
  const words: NumberWord[] = [];
  let end = 0;
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(word); match; match = PIECE.exec(word)) {
    words.push(...(PIECES.get(match[2]) ?? []).map((piece) => (match[1] ? { ...piece, conjoined: true } : piece)));
    end = PIECE.lastIndex;
  }
  const last = words.pop();
  if (!last) return undefined;
  const ending = word.slice(end);
  if (PLAIN_ENDING.test(ending)) return [...words, last];
  if (last.value === 1 && words.length === 0) return undefined;
  if (/^s?te[mnrs]?$/.test(ending)) return [...words, { ...last, kind: 'ordinal' }];
  if (/^er(?:n|jahren?)?$/.test(ending) && last.value >= 20) return [{ value: last.value, kind: 'decade' }];
  return [...words, { ...last, weak: true, vague: last.role === 'scale' }];
}

export const GERMAN_NUMBERS: NumberReader = {
  word: /[a-zß-ÿ]+/,
  lookUp: (word) => WORDS.get(word) ?? compound(word) ?? WORDS.get(WEEKDAY.exec(word)?.[0] ?? '') ?? romanNumeral(word),
  conjunction: /^ und $/,
  unitsFirst: true,
  notation: {
    percent: '\u00a0%',
    words: 'null  zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' '),
    scaled: scaleNames(
      [1e12, 1e9, 1e6],
      'Billion|Billionen Milliarde|Milliarden Million|Millionen',
      (count) => count !== 1,
    ),
    ordinal: (value) => `${value}.`,
    decade: (value) => `${value}er`,
  },
  joins: [
    {
      gap: /^ $/,
      read: (half, hour) => (half.value === 0.5 && half.end - half.start === 4 ? clock(hour.value, -30) : undefined),
    },
    countedFraction,
    outOfTen(/^ von $/),
    hourThenMinutes(/^ uhr $/),
    minutesThenHour(/^ nach $/, 1),
    minutesThenHour(/^ vor $/, -1),
  ],
  rules: [
    // "Die Nacht zum Freitag" is "Thursday night".
    { before: /nacht (?:von \S+ )?(?:auf|zum) $/, read: weakenWeekday },
    { after: /^[ -]?prozent(?:ig[a-z]*)?\b/, covers: true, read: asPercent },
    { after: /^-?er(?:n|jahren?)?\b/, covers: true, read: asDecade },
    { after: /^\.? (?:jahrhundert(?!e)|jh\b)/, read: asCentury },
    { after: /^ ?uhr\b/, read: asTime },
    { after: /^ uhr (?:morgens|früh|vormittags)/, read: inHalfOfDay(0) },
    { after: /^ uhr (?:abends|nachmittags)/, read: inHalfOfDay(12) },
    // "Außer Acht lassen", "sich in Acht nehmen"
    { before: /\b(?:außer|ausser) $/, read: ({ value }) => (value === 8 ? { weak: true } : undefined) },
    { after: /^ (?:zu )?(?:geben|nehmen)/, read: ({ value }) => (value === 8 ? { weak: true } : undefined) },
  ],
};
