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
  andAHalf,
  asCentury,
  asDecade,
  asOrdinal,
  asPercent,
  asTime,
  countedFraction,
  hourThenMinutes,
  inHalfOfDay,
  outOfTen,
  weaken,
  weakenWeekday,
} from '../../numbers/rules.js';

const WORDS = wordTable(
  [
    series('zéro un|une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize', 0, 1),
    series('vingt trente quarante cinquante soixante septante huitante|octante nonante', 20, 10),
    spelled('dix', 10, { room: 10 }),
    spelled('soixante', 60, { room: 20 }),
    spelled('quatre-vingt|quatre-vingts|quatre vingt|quatre vingts', 80, { room: 20 }),
    series('premier|première|premiers|premières second|seconde', 1, 1, { kind: 'ordinal', weak: true }),
    series('janvier février mars avril mai juin juillet août|aout septembre octobre novembre décembre', 1, 1, {
      kind: 'month',
    }),
    hints({ janv: 1, 'févr|fév': 2, avr: 4, juil: 7, oct: 10, nov: 11, déc: 12 }, 'month'),
    series(
      'lundi|lundis mardi|mardis mercredi|mercredis jeudi|jeudis vendredi|vendredis samedi|samedis dimanche|dimanches',
      1,
      1,
      { kind: 'weekday' },
    ),
    scale('douzaine|douzaines', 12),
    spelled('cent|cents', 100, { role: 'scale', weak: true, afterWordsOnly: true }),
    scale('mille', 1e3),
    scale('million|millions|mio', 1e6),
    scale('milliard|milliards|md|mds|mrd', 1e9),
    scale('billion|billions|trillion|trillions', 1e12),
    spelled('virgule', 0, { role: 'point' }),
    hints({ 'demi|demie|moitié': 1 / 2, tiers: 1 / 3, 'quart|quarts': 1 / 4 }, 'fraction'),
    hints({ midi: 12, minuit: 0 }, 'time'),
    series(
      'dizaine|dizaines vingtaine trentaine quarantaine|quadragénaire cinquantaine|quinquagénaire soixantaine|sexagénaire septuagénaire octogénaire',
      10,
      10,
      { weak: true, vague: true },
    ),
    hints({
      'double|doublé|doubler|paire|couple|duo|deuxièmement': 2,
      'triple|triplé|tripler|trio|troisièmement': 3,
      'quadruple|quadruplé': 4,
      décennie: 10,
      quinzaine: 15,
      'centaine|centaines|centenaire': 100,
      'millier|milliers': 1000,
    }),
  ],
  'zéro un une neuf mars',
);

function ordinal(word: string): NumberWord[] | undefined {
  const stem = /^(.+)ièmes?$/
    .exec(word)?.[1]
    .replace(/^cinqu$/, 'cinq')
    .replace(/^neuv$/, 'neuf');
  const cardinal = stem && (WORDS.get(stem) ?? WORDS.get(`${stem}e`));
  return cardinal ? [{ value: cardinal[0].value, kind: 'ordinal', weak: cardinal[0].value <= 3 }] : undefined;
}

export const FRENCH_NUMBERS: NumberReader = {
  word: /quatre[ -]vingts?(?![a-z])|pour[ -]cent(?![a-z])|[a-zà-ÿœ]+/,
  lookUp: (word) =>
    WORDS.get(word) ?? (word.includes('ième') ? ordinal(word) : romanNumeral(word.replace(/(?:e|ème|er)$/, ''))),
  conjunction: /^[ -]et[ -]$/,
  beforeScale: /^ de $/,
  notation: {
    percent: '\u00a0%',
    clock: 'h',
    words: 'zéro  deux trois quatre cinq six sept huit neuf dix onze douze'.split(' '),
    scaled: scaleNames([1e9, 1e6], 'milliard|milliards million|millions', (count) => count >= 2),
    ordinal: (value) => (value === 1 ? '1er' : `${value}e`),
  },
  joins: [
    countedFraction,
    outOfTen(/^ (?:[a-zà-ÿ]+ )?sur $/),
    hourThenMinutes(/^ ?(?:h|heures?) ?$/),
    hourThenMinutes(/^ heures? moins (?:le )?$/, -1),
    andAHalf(/^ (?!heure)[a-zà-ÿ]+ et $/),
    {
      gap: /^ heures? et $/,
      read: (hour, part) => {
        const time = part.kind === 'fraction' && hourThenMinutes(/^/).read(hour, part);
        return time ? { ...time, readings: [...(time.readings ?? []), hour.value + part.value] } : undefined;
      },
    },
  ],
  rules: [
    // "La nuit de jeudi à vendredi" is "Thursday night".
    { before: /nuit d[eu] \S+ (?:à|au) $/, read: weakenWeekday },
    { after: /^ (?:pour[ -]?cents?|p\. ?cent)\b/, covers: true, read: asPercent },
    { after: /^(?:e|è|[eè]me|ième|er|[eè]?re|nde?)s?(?![a-zà-ÿ])/, covers: true, read: asOrdinal },
    { before: /années '?$/, read: asDecade },
    { after: /^ siècle\b/, read: (quantity) => (quantity.kind === 'ordinal' ? asCentury(quantity) : undefined) },
    { after: /^ ?(?:h|heures?)\b/, read: asTime },
    { after: /^ ?(?:h|heures?)? du matin/, read: inHalfOfDay(0) },
    { after: /^ ?(?:h|heures?)? (?:du soir|de l'après)/, read: inHalfOfDay(12) },
    {
      before: /\b(?:les|ces|des|aux|tous|toutes|nos|ses|leurs) $/,
      read: ({ value }) => (value === 2 ? weaken() : undefined),
    },
  ],
};
