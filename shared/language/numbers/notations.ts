import { memoise } from '../../base/text/memoise.js';

/** How a language writes numbers. */
export interface Notation {
  decimal: string;
  group: string;
  percent: string;
  /** Between hours and minutes. */
  clock: string;
  /** Words for small numbers, by value. Those that agree with their noun are left out. */
  words: readonly string[];
  /** The largest first. */
  scales: [size: number, name: (count: number) => string][];
  /** A scale is used down to one part in this many. */
  finest: number;
  ordinal(value: number): string;
  decade(value: number): string;
}

const PLAIN: Notation = {
  decimal: '.',
  group: '',
  percent: '%',
  clock: ':',
  words: [],
  scales: [],
  finest: 1000,
  ordinal: String,
  decade: String,
};

const named = (sizes: number[], names: string, isPlural = (_count: number): boolean => false): Notation['scales'] =>
  names.split(' ').map((forms, index) => [sizes[index], (count) => ` ${forms.split('|')[isPlural(count) ? 1 : 0]}`]);
const THOUSANDS = [1e12, 1e9, 1e6];

function englishOrdinal(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return `${value}${(!isTeen && ['th', 'st', 'nd', 'rd'][value % 10]) || 'th'}`;
}

const NOTATIONS = new Map<string, Partial<Notation>>(
  Object.entries<Partial<Notation>>({
    en: {
      group: ',',
      words: 'zero one two three four five six seven eight nine ten eleven twelve'.split(' '),
      scales: named(THOUSANDS, 'trillion billion million'),
      ordinal: englishOrdinal,
      decade: (value) => `${value}s`,
    },
    fr: {
      decimal: ',',
      group: '\u00a0',
      percent: '\u00a0%',
      clock: 'h',
      words: 'zéro  deux trois quatre cinq six sept huit neuf dix onze douze'.split(' '),
      scales: named([1e9, 1e6], 'milliard|milliards million|millions', (count) => count >= 2),
      ordinal: (value) => (value === 1 ? '1er' : `${value}e`),
    },
    de: {
      decimal: ',',
      group: '.',
      percent: '\u00a0%',
      words: 'null  zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' '),
      scales: named(THOUSANDS, 'Billion|Billionen Milliarde|Milliarden Million|Millionen', (count) => count !== 1),
      ordinal: (value) => `${value}.`,
      decade: (value) => `${value}er`,
    },
    zh: {
      words: [...'零一', '', ...'三四五六七八九十'],
      scales: [
        [1e12, () => '万亿'],
        [1e8, () => '亿'],
        [1e4, () => '万'],
      ],
      finest: 10_000,
      ordinal: (value) => `第${value}`,
      decade: (value) => `${value}年代`,
    },
    ar: { group: ',', scales: named(THOUSANDS, 'تريليون مليار مليون') },
  }),
);

/** The marks of any other language, from CLDR. */
function marksOf(languageCode: string): Pick<Notation, 'decimal' | 'group'> {
  const parts = new Intl.NumberFormat([languageCode, 'en'], { numberingSystem: 'latn' }).formatToParts(1_000_000.5);
  const [decimal, group] = ['decimal', 'group'].map((mark) => parts.find(({ type }) => type === mark)?.value ?? '');
  return { decimal, group };
}

export const notationOf = memoise((code): Notation => ({ ...PLAIN, ...(NOTATIONS.get(code) ?? marksOf(code)) }));
