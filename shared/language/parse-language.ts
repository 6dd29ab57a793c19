import { InputError } from '../base/errors.js';
import { memoise } from '../base/text/memoise.js';
import { capitalised, withoutAccents } from '../base/text/normalise.js';
import { isListed, PIVOT, PROFILES } from './languages/index.js';

/** ISO 639 codes that say that there is no one language. */
const NO_LANGUAGE = new Set(['und', 'mul', 'mis', 'zxx']);
/** As in the POSIX locales en_US.UTF-8 and sr@latin. */
const LOCALE_SUFFIX = /(?:\.utf-?8)?(?:@[a-z]+)?$/i;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

const namesIn = memoise((locale) => new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }));

const nameOf = (code: string, locale = 'en'): string | undefined => namesIn(locale).of(code);

const folded = (name: string): string => withoutAccents(name.toLowerCase());

function fromTag(tag: string): string | undefined {
  if (!/^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(tag)) return undefined;
  const { language } = new Intl.Locale(tag.split('-')[0]);
  return language && !NO_LANGUAGE.has(language) && nameOf(language) ? language : undefined;
}

let codesByName: Map<string, string> | undefined;

/** Each language's name in itself and in the embedded languages. */
function nameTable(): Map<string, string> {
  const codes = new Set(LETTERS.flatMap((first) => LETTERS.flatMap((second) => fromTag(first + second) ?? [])));
  const named = (locale?: string): [string, string][] =>
    [...codes].map((code) => [folded(nameOf(code, locale ?? code) ?? code), code]);
  const embedded = PROFILES.flatMap(({ code, loadModule }) => (loadModule ? named(code) : []));
  // Written languages are 英文 and 德文 in Chinese, where Intl has the spoken 英语 and 德语.
  const written = embedded.map(([name, code]): [string, string] => [name.replace(/语$/, '文'), code]);
  const usual = Object.entries({ mandarin: 'zh', 汉语: 'zh', farsi: 'fa' });
  return new Map([...embedded, ...written, ...named(), ...named(PIVOT), ...usual]);
}

/** "German", "Deutsch", "Chinese (Simplified)". */
function fromName(spelling: string): string | undefined {
  codesByName ??= nameTable();
  return codesByName.get(folded(spelling).replace(/^(?:(?:simplified|traditional) |简体|繁[體体])| \(.*\)$/, ''));
}

const codeOf = memoise(
  (spelling): string | null =>
    fromTag(spelling.replace(LOCALE_SUFFIX, '').replaceAll('_', '-')) ?? fromName(spelling) ?? null,
);

/** The ISO 639 code for any usual spelling of a language: `zh-CN`, `zh_Hans`, `ZH`, `zho`, `Chinese`. */
export function parseLanguage(spelling: string): string {
  const shown = spelling.trim().slice(0, 40);
  // Loading Intl's data takes several milliseconds, which the usual codes need not pay.
  const code = isListed(shown) ? shown : codeOf(shown);
  if (!code) throw new InputError(`${JSON.stringify(shown)} is not a language. Use an ISO 639 code, such as zh or en.`);
  return code;
}

const SUBTAGS = /^[a-z]{2,3}(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?(?:-|$)/i;

/** A language's code with the script and region that its spelling gives, if any: `zh-TW`, `pt-BR`, `es-419`. */
export function languageTag(code: string, spelling?: string | null): string {
  const written = (spelling ?? '').trim().replace(LOCALE_SUFFIX, '').replaceAll('_', '-');
  const [, script, region] = SUBTAGS.exec(written) ?? [];
  const named = /traditional|繁/i.test(written) ? 'Hant' : /simplified|简/i.test(written) ? 'Hans' : undefined;
  return [code, script ? capitalised(script.toLowerCase()) : named, region?.toUpperCase()].filter(Boolean).join('-');
}
