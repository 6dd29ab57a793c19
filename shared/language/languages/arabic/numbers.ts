// Spellings are folded: bare alef, ه for ة and ي for ى.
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
import {
  andAHalf,
  asCentury,
  asPercent,
  asTime,
  countedFraction,
  hourThenMinutes,
  inHalfOfDay,
} from '../../numbers/rules.js';

const bothGenders = (stems: string): string => stems.replace(/[^| ]+/g, '$&|$&ه|$&ا');
const bothCases = (stems: string): string => stems.replace(/[^| ]+/g, '$&ون|$&ين');
const duals = (stems: string): string => stems.replace(/[^| ]+/g, '$&ان|$&ين|$&ا|$&ي');
const TENS = 'عشر ثلاث اربع خمس ست سبع ثمان تسع';

const WORDS = wordTable(
  [
    spelled('صفر', 0, { weak: true }),
    spelled('واحد|واحده|واحدا|احد|احدي', 1, { weak: true }),
    spelled(duals('اثن|اثنت'), 2),
    series(bothGenders('ثلاث اربع خمس ست سبع ثمان|ثماني تسع عشر'), 3, 1),
    series(bothCases(TENS), 20, 10),
    series(TENS.replace(/\S+/g, '$&ينيات|$&ينات'), 20, 10, { kind: 'decade' }),
    series('ثلاث اربع خمس ست سبع ثمان تسع'.replace(/\S+/g, '$&مائه|$&مئه'), 300, 100),
    spelled(duals('مائت|مئت'), 200),
    spelled('الفان|الفين|الفي', 2000),
    spelled('مليونان|مليونين|مليوني', 2e6),
    spelled('ملياران|مليارين|ملياري', 2e9),
    scale('مائه|مئه', 100),
    scale('الف|الفا|الاف', 1e3),
    scale('مليون|مليونا|ملايين', 1e6),
    scale('مليار|مليارا|مليارات|بليون|بلايين', 1e9),
    scale('تريليون|ترليون|تريليونات', 1e12),
    spelled('فاصله|فاصل', 0, { role: 'point' }),
    // Not of the kind `ordinal`, which would end the number before the عشر of الثالث عشر.
    series(bothGenders('اول|اولي|حادي ثاني|ثان ثالث رابع خامس سادس سابع ثامن تاسع عاشر'), 1, 1, { weak: true }),
    series('يناير فبراير مارس ابريل مايو يونيو|يونيه يوليو|يوليه اغسطس سبتمبر اكتوبر نوفمبر ديسمبر', 1, 1, {
      kind: 'month',
    }),
    hints(
      { جانفي: 1, فيفري: 2, افريل: 4, ماي: 5, جوان: 6, جويليه: 7, 'اوت|غشت': 8, شتنبر: 9, نونبر: 11, دجنبر: 12 },
      'month',
    ),
    [
      'كانون الثاني',
      'شباط',
      'اذار',
      'نيسان',
      'ايار',
      'حزيران',
      'تموز',
      'اب',
      'ايلول',
      'تشرين الاول',
      'تشرين الثاني',
      'كانون الاول',
    ].flatMap((name, index) => spelled(name, index + 1, { kind: 'month' })),
    series('الاثنين الثلاثاء الاربعاء الخميس الجمعه السبت الاحد', 1, 1, { kind: 'weekday' }),
    hints(
      { نصف: 1 / 2, ثلث: 1 / 3, [duals('ثلث')]: 2 / 3, 'ربع|ارباع': 1 / 4, اخماس: 1 / 5, اعشار: 1 / 10 },
      'fraction',
    ),
    hints({ 'كلا|كلتا|ضعف|ضعفي|ضعفين|زوج': 2, 'ثلاثي|ثلاثيه': 3, 'رباعي|رباعيه': 4, 'عشرات|عقد': 10, مئات: 100 }),
    spelled(
      'يومان|يومين|اسبوعان|اسبوعين|شهران|شهرين|عامان|عامين|سنتان|سنتين|ساعتان|ساعتين|دقيقتان|دقيقتين|ثانيتين|مرتان|مرتين|عقدين|قرنين',
      2,
      { room: 0 },
    ),
  ],
  'مارس نيسان اب ست ستا سبعا الفي الاثنين',
);

/** Conjunction, preposition and article, in the order in which they attach. */
const CLITICS = /^([وف]?)(لل|[بلك]?ال|[بلك]?)/;
const MARKS = /[\u064b-\u0652\u0670\u0640]/g;

function lookUp(written: string): NumberWord[] | undefined {
  const word = written.replace(MARKS, '');
  const bare = WORDS.get(word);
  if (bare) return bare;
  const [clitics, conjunction, rest] = CLITICS.exec(word) ?? [''];
  if (!clitics) return undefined;
  const stem = word.slice(clitics.length);
  // بالمائة is "percent", which a rule reads.
  if (rest === 'بال' && /^ما?ئه$/.test(stem)) return undefined;
  // The ال of ألف looks like the article.
  const words =
    WORDS.get(word.slice(conjunction.length)) ??
    (rest.length > 1 ? WORDS.get(`ال${stem}`) : undefined) ??
    WORDS.get(stem);
  return words && conjunction === 'و' ? [{ ...words[0], conjoined: true }] : words;
}

export const ARABIC_NUMBERS: NumberReader = {
  word: /(?:كانون|تشرين) ال(?:اول|ثاني)|في الما?ئه|[\u0621-\u0652\u0670]+/,
  lookUp,
  conjunction: /^ و ?$/,
  unitsFirst: true,
  dual: /[\u0621-\u064a]{2}(?:ان|ين|تي|تا|هما|يه|يها)(?![\u0621-\u064a])/,
  notation: {
    scaled: scaleNames([1e12, 1e9, 1e6], 'تريليون مليار مليون'),
  },
  joins: [
    countedFraction,
    hourThenMinutes(/^ الا $/, -1),
    andAHalf(/^ [\u0621-\u0652]+ $/),
    // A month under both of its names: آب/أغسطس.
    {
      gap: /^ ?[/(]? ?$/,
      read: (first, second) =>
        first.kind === 'month' && second.kind === 'month' && first.value === second.value ? { weak: false } : undefined,
    },
  ],
  rules: [
    // Alone, ألفا is the dual.
    {
      after: /^/,
      read: ({ text, value }) => (value === 1000 && text.endsWith('ا') ? { readings: [2000] } : undefined),
    },
    { after: /^ ?(?:في ال|بال)ما?ئه/, covers: true, read: asPercent },
    { before: /% ?$/, covers: true, read: asPercent },
    { before: /قرن (?:ال\u0640? ?)?$/, read: asCentury },
    {
      before: /الساعه $/,
      read: (quantity) => {
        const isHalfPast = quantity.form === 'words' && quantity.value % 1 === 0.5;
        return asTime(isHalfPast ? { ...quantity, value: quantity.value - 0.2 } : quantity);
      },
    },
    { after: /^ صباح/, read: inHalfOfDay(0) },
    { after: /^ (?:مساء|بعد الظهر)/, read: inHalfOfDay(12) },
    { before: /يوم $/, read: ({ kind }) => (kind === 'weekday' ? { weak: false } : undefined) },
  ],
};
