// Rows that are within the limits on length, and as unlike prose as can be.
import type { Segment, Settings } from '../../shared/base/contract.js';
import { LIMITS } from '../../shared/base/limits.js';

export interface CostlyRow {
  segment: Segment;
  options?: Partial<Settings>;
}

type Piece = (n: number) => [source: string, mt: string];

/** A different word for each number. */
const word = (n: number): string =>
  Array.from(String(n + 100), (digit) => ['ba', 'ko', 'mi', 'tu', 'ler', 'sa', 'nor', 'vi', 'del', 'pu'][+digit]).join(
    '',
  );

const PEOPLE = [
  'teacher|Der Lehrer',
  'doctor|Der Arzt',
  'farmer|Der Bauer',
  'mayor|Der Bürgermeister',
  'driver|Der Fahrer',
];
const DEEDS = [
  'buys|kauft',
  'sells|verkauft',
  'sees|sieht',
  'needs|braucht',
  'finds|findet',
  'paints|malt',
  'seeks|sucht',
];
const THINGS = ['a new house|ein neues Haus', 'an old car|ein altes Auto', 'a small boat|ein kleines Boot'];
const PLACES = [
  'in the city|in der Stadt',
  'for the children|für die Kinder',
  'after work|nach der Arbeit',
  'today|heute',
];

const prose: Piece = (n) => {
  const parts = [PEOPLE, DEEDS, THINGS, PLACES].map((list) => list[n % list.length].split('|'));
  return [`The ${parts.map(([en]) => en).join(' ')}. `, `${parts.map(([, de]) => de).join(' ')}. `];
};

/** `length` is that of the longer side. The first row is the prose that the others are measured against. */
export function costlyRows(length: number = LIMITS.segmentCharacters): Record<string, CostlyRow> {
  const pair = (source: string, mt: string, sourceLang = 'en', targetLang = 'de'): CostlyRow => ({
    segment: { source, mt, sourceLang, targetLang },
  });
  function filled(piece: Piece, from?: string, to?: string): CostlyRow {
    let [source, mt] = ['', ''];
    for (let n = 0; ; n++) {
      const [more, translated] = piece(n);
      if (Math.max(source.length + more.length, mt.length + translated.length) > length)
        return pair(source, mt, from, to);
      [source, mt] = [source + more, mt + translated];
    }
  }
  const run = (text: string, share = 1): string => text.repeat(Math.floor((share * (length - 100)) / text.length));
  const within = (source: string, mt = source): CostlyRow =>
    pair(`Open the ${source} file now.`, `Öffnen Sie jetzt die Datei ${mt}.`);
  const nested = (open: string, close: string): CostlyRow => {
    const depth = Math.floor((length - 100) / (open + close).length);
    const around = (text: string, closed: number): string => open.repeat(depth) + text + close.repeat(closed);
    return pair(around('Open the file', depth), around('Datei öffnen', depth - 1));
  };
  const list = (count: number, item: (n: number) => string): string =>
    Array.from({ length: count }, (_, n) => item(n)).join(' ');
  const lost = (count: number): string =>
    list(Math.round((count * length) / LIMITS.segmentCharacters), (n) => `{p${n}}`);
  const plural = (text: string): string => `{n, plural, ${list(99, (n) => `=${n} {${text}}`)} other {${text}}}`;
  const select = (text: string): string =>
    `${run('{a,select,other{', 0.8)}${text}${'}'.repeat(run('{a,select,other{', 0.8).length / 16)}`;
  const words = filled((n) => [
    `the ${word(n)} is good${n % 5 ? ',' : '.'} `,
    `das ${word(n + 1)}en ist gut${n % 5 ? ',' : '.'} `,
  ]);
  const halved = filled((n) => [prose(n)[0], n % 2 ? '' : prose(n)[1]]);
  const { mt: whole } = filled(prose).segment;
  return {
    prose: filled(prose),
    'prose in one sentence': filled(
      (n) => prose(n).map((text) => text.toLowerCase().replace('.', ',')) as [string, string],
    ),
    'prose with words dropped': filled((n) => [prose(n)[0], prose(n)[1].replace(/ (?:neues|altes|kleines)/, '')]),
    'prose with sentences dropped': halved,
    'nested selects': pair(select('Open'), select('Öffnen')),
    'lost placeholders': within(lost(1600), ''),
    'lost placeholders among words': filled((n) => [`${word(n)} {p${n}} `, `${word(n)}en `]),
    'lost placeholders and a plural': pair(`${lost(400)} ${plural('files')}`, plural('Dateien')),
    'renamed placeholders': filled((n) => [`file {name${n}} `, `Datei {nom${n}} `]),
    'wrong numbers': filled((n) => [`${1230 + 7 * n} kg, `, `${2130 + 7 * n} kg, `]),
    'dropped numbers': filled((n) => [`${word(n)} ${n + 13}, `, `${word(n)}en, `]),
    'bare digits': filled((n) => [`${(n * n) % 97} `, `${(n * n * n) % 89} `]),
    'number words': filled((n) => [`${['two', 'hundred', 'and', 'five', 'million'][n % 5]} `, `${word(n % 50)} drei `]),
    'dates and times': filled((n) => [
      `May ${(n % 28) + 1}, ${1000 + n} at 3:${10 + (n % 50)} pm; `,
      `${(n % 27) + 1}. Mai ${1001 + n} um 16:${10 + (n % 49)}; `,
    ]),
    'one giant number': within(run('1234567890'), run('1234567980')),
    'lost negations': filled((n) => [`He is not ${word(n)}. `, `Er ist ${word(n)}. `]),
    'negations in one sentence': filled((n) => [`not ${word(n)} never `, `${word(n)} nicht `]),
    'tiny sentences': filled((n) => [`Go ${n}! `, `Los ${n}! `]),
    'tiny lines': filled((n) => [`${word(n)}\n`, n % 9 ? `${word(n)}s\n` : '']),
    'unknown words': words,
    names: filled((n) => [`Mr K${word(n)} and `, `Herr K${word(3 * n)} und `]),
    'one giant word': within(
      list(length / 10, word).replaceAll(' ', ''),
      list(length / 10, (n) => word(n + 1)).replaceAll(' ', ''),
    ),
    'long words': filled((n) => [
      `${list(8, (k) => word(n + k)).replaceAll(' ', '')} `,
      `${list(8, (k) => word(2 * n + k)).replaceAll(' ', '')} `,
    ]),
    'one giant compound': within(run('house-door-'), run('haustür')),
    'combining marks': within(`a${run('\u0301\u0323')}`, `o${run('\u0323\u0308')}`),
    spaces: within(`a${run(' ')}b`),
    dots: within(run('.'), run('. ')),
    'nested brackets': nested('([', '])'),
    'open braces': within(run('{'), run('{{ ')),
    'open tags': within(run('<a '), run('<')),
    'open links': within(run('[a]('), run('![')),
    'format signs': within(run('%1$'), run('%')),
    quotes: filled((n) => [`"${word(n)}" '`, `„${word(n)}“ ‚`]),
    emoji: filled((n) => [
      `${String.fromCodePoint(0x1f400 + (n % 200))} `,
      `${String.fromCodePoint(0x1f410 + (n % 190))} `,
    ]),
    'one giant emoji': within(run('👩\u200d'), run('👨\u200d')),
    addresses: filled((n) => [`see https://a.example/${n} `, `siehe https://a.example/de/${n} `]),
    'one giant address': within(run('a.'), `${run('a-')}@`),
    'nested tags': nested('<b><i>', '</i></b>'),
    'lost tags': filled((n) => [`<g id="${n}">${word(n)}</g> `, `${word(n)} und so `]),
    'nested Markdown': nested('**[_', '_](x)**'),
    alternatives: {
      segment: {
        ...halved.segment,
        alternatives: Array.from({ length: LIMITS.alternatives }, (_, n) => whole.slice(n)),
      },
    },
    'a large glossary': {
      ...words,
      options: {
        glossary: Array.from({ length: length }, (_, n) => ({ source: `the ${word(n)}`, target: `der ${word(n)}us` })),
      },
    },
    'a giant glossary term': {
      ...words,
      options: { glossary: [{ source: whole.slice(0, length / 2), target: 'Begriff' }] },
    },
    'deep fields': {
      segment: { ...within('first').segment, note: JSON.parse(`${'['.repeat(length)}${']'.repeat(length)}`) },
    },
    'Chinese with no stops': filled(
      (n) => [`${word(n % 300)} `, String.fromCodePoint(...[1, 2, 3, 5].map((k) => 0x4e00 + ((n * n * k + n) % 5000)))],
      'en',
      'zh',
    ),
    'Chinese numerals': filled(
      (n) => [`${'一二三四五六七八九'[n % 9]}${'十百千万不'[n % 5]}`, `${n % 10} `],
      'zh',
      'en',
    ),
    'one giant Arabic word': pair(`افتح ${run('وبالكتاب')}`, `Open ${run('andthebook')}`, 'ar', 'en'),
    'Thai with no spaces': filled(
      (n) => [
        `${word(n)} `,
        `${['บ้าน', 'โรงเรียน', 'ไม่', 'อาหาร', 'ประเทศ', 'คน', 'น้ำ'][(n * n + (n >> 3)) % 7]}${String.fromCharCode(0xe01 + (n % 41))}า`,
      ],
      'en',
      'th',
    ),
    'Russian numbers and names': filled(
      (n) => [`K${word(n)} has ${n + 20} km. `, `Ко${'бвгдж'[n % 5]}ин имеет ${n + 21} км. `],
      'en',
      'ru',
    ),
  };
}
