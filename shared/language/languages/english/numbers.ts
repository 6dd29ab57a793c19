import { scaleNames } from '../../numbers/notation.js';
import { hints, type NumberReader, scale, series, spelled, wordTable } from '../../numbers/number-language.js';
import { isWhole } from '../../numbers/quantity.js';
import { romanNumeral } from '../../numbers/roman.js';
import {
  andAHalf,
  asCentury,
  asDecade,
  asOrdinal,
  asPercent,
  asTime,
  clock,
  countedFraction,
  inHalfOfDay,
  minutesThenHour,
  outOfTen,
  weaken,
  weakenWords,
} from '../../numbers/rules.js';

const WORDS = wordTable(
  [
    series(
      'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
      0,
      1,
    ),
    series('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
    series(
      'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth',
      1,
      1,
      { kind: 'ordinal' },
    ),
    series('twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth', 20, 10, {
      kind: 'ordinal',
    }),
    series('twenties thirties forties fifties sixties seventies eighties nineties', 20, 10, { kind: 'decade' }),
    series('january february march april may june july august september october november december', 1, 1, {
      kind: 'month',
    }),
    series('jan feb mar apr may jun jul aug sep|sept oct nov dec', 1, 1, { kind: 'month', weak: true }),
    series(
      'monday|mondays tuesday|tuesdays wednesday|wednesdays thursday|thursdays friday|fridays saturday|saturdays sunday|sundays',
      1,
      1,
      { kind: 'weekday' },
    ),
    series('mon tue|tues wed thu|thur|thurs fri sat sun|weekend', 1, 1, { kind: 'weekday', weak: true }),
    scale('dozen', 12),
    scale('hundred', 100),
    scale('thousand', 1e3),
    scale('lakh|lakhs', 1e5),
    scale('million|millions|mn|mln', 1e6),
    scale('crore|crores', 1e7),
    scale('billion|billions|bn|bln', 1e9),
    scale('trillion|trillions|tn|trn', 1e12),
    scale('quadrillion|quadrillions', 1e15),
    spelled('point', 0, { role: 'point' }),
    hints(
      {
        'half|halves|halved|halve': 1 / 2,
        thirds: 1 / 3,
        'quarter|quarters': 1 / 4,
        fifths: 1 / 5,
        sixths: 1 / 6,
        eighths: 1 / 8,
        tenths: 1 / 10,
        hundredths: 1 / 100,
        thousandth: 1e-3,
        millionth: 1e-6,
      },
      'fraction',
    ),
    hints({ 'noon|midday': 12, midnight: 0 }, 'time'),
    hints({
      nil: 0,
      'once|single|firstly': 1,
      'twice|both|double|doubled|doubles|doubling|pair|couple|twin|twins|dual|duo|binary|biennial|biennale|secondly|twofold|bilateral': 2,
      'thrice|triple|tripled|treble|trebled|trio|thirdly|threefold|trilateral|tripartite': 3,
      'quadruple|quadrupled|quartet|fourthly|fourfold': 4,
      'threes|tricycle|trinity': 3,
      fours: 4,
      fivefold: 5,
      sixes: 6,
      sevens: 7,
      'tens|tenfold|teens|decade': 10,
      dozens: 12,
      'hundreds|centenary|centennial': 100,
      thousands: 1000,
    }),
  ],
  'zero one first second third march april august',
);

export const ENGLISH_NUMBERS: NumberReader = {
  word: /[a-zà-ÿ]+/,
  lookUp: (word) => WORDS.get(word) ?? romanNumeral(word),
  conjunction: /^[ -]and(?:[ -]a)?[ -]$/,
  beforeScale: /^(?: of)?[ -]a[ -]$/,
  notation: {
    words: 'zero one two three four five six seven eight nine ten eleven twelve'.split(' '),
    scaled: scaleNames([1e12, 1e9, 1e6], 'trillion billion million'),
    ordinal: (value) =>
      `${value}${(Math.floor(value / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][value % 10]) || 'th'}`,
    decade: (value) => `${value}s`,
  },
  joins: [
    countedFraction,
    outOfTen(/^ (?:in|out of)(?: every)? $/),
    andAHalf(/^ [a-z]+ and a $/),
    minutesThenHour(/^ (?:minutes )?past $/, 1),
    minutesThenHour(/^ to $/, -1),
    {
      // "Nineteen eighty-four", "seven thirty"
      gap: /^[ -]$/,
      read({ value: high, form }, { value: low, form: lowForm, kind }) {
        if (form !== 'words' || lowForm !== 'words' || !isWhole(low, 10, 99)) return undefined;
        if (isWhole(high, 13, 20)) return { kind, value: high * 100 + low, parts: [high, low] };
        return kind === 'number' ? clock(high, low) : undefined;
      },
    },
  ],
  rules: [
    // "Mid-2020" is no code.
    { before: /\bmid-$/, read: ({ form }) => (form === 'digits' ? { weak: false } : undefined) },
    { before: /\ban? [a-z]+ and a $/, read: ({ value }) => (value === 0.5 ? { readings: [1.5] } : undefined) },
    { before: /\b(?:several|few|many|couple(?: of)?) $/, read: weakenWords },
    { after: /^[ -]dimension/, read: weakenWords },
    { after: /^[ -]?(?:per ?cent|pct|pc)\b/, covers: true, read: asPercent },
    { after: /^(?:st|nd|rd|th)\b/, covers: true, read: asOrdinal },
    { after: /^'?s\b/, covers: true, read: asDecade },
    { after: /^[ -]century/, read: (quantity) => (quantity.kind === 'ordinal' ? asCentury(quantity) : undefined) },
    { after: /^ o'clock/, read: asTime },
    { after: /^ ?(?:a\.m\b|am\b)/, read: inHalfOfDay(0) },
    { after: /^ ?p\.? ?m\b/, read: inHalfOfDay(12) },
    { before: /\b(?:the|these|those|you|us) $/, read: ({ value }) => (value === 2 ? weaken() : undefined) },
  ],
};
