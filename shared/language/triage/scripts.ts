import { memoise } from '../../base/text/memoise.js';

/** ISO 15924 codes, each with the language that a text in it is taken for when nothing else tells. */
export const SCRIPTS: Record<string, string | undefined> = {
  Latn: undefined,
  Cyrl: undefined,
  Arab: 'ar',
  Hani: 'zh',
  Hira: 'ja',
  Kana: 'ja',
  Hang: 'ko',
  Grek: 'el',
  Hebr: 'he',
  Thai: 'th',
  Deva: 'hi',
  Beng: 'bn',
  Taml: 'ta',
  Geor: 'ka',
  Armn: 'hy',
};

const CODES = Object.keys(SCRIPTS);
const SCRIPT = new RegExp(CODES.map((code) => `(\\p{sc=${code}})`).join('|'), 'u');

export function scriptOf(word: string): string | undefined {
  if (word < '{') return 'Latn';
  const match = SCRIPT.exec(word);
  return match ? CODES[match.indexOf(match[0], 1) - 1] : undefined;
}

/** Languages that mix scripts or have a choice of them, and the embedded ones, which need not wait for Intl. */
const WRITTEN_IN = new Map(
  Object.entries({
    'en fr de': 'Latn',
    ar: 'Arab',
    'zh yue': 'Hani',
    ja: 'Hani Hira Kana',
    ko: 'Hang Hani',
    'sr bs uz kk az mn': 'Latn Cyrl',
    'ku ms ha': 'Latn Arab',
    pa: 'Guru Arab',
  }).flatMap(([codes, scripts]) => codes.split(' ').map((code) => [code, scripts.split(' ')])),
);

/** Empty for a language whose script is not known. */
export const scriptsOf = memoise((code): string[] => {
  const scripts = WRITTEN_IN.get(code) ?? [new Intl.Locale(code).maximize().script ?? ''];
  return scripts.filter(Boolean).map((script) => script.replace(/^Han[st]$/, 'Hani'));
});
