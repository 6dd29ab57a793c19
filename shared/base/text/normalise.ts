import { ENTITY, punctuationOf } from './markup.js';

const PLAIN = /^[ -%'-~]*$/;
const ENTITIES = new RegExp(ENTITY, 'g');
const VARIANTS = new Map(
  Object.entries({
    "'": '‘’‚ʼ',
    '"': '“”„«»「」『』',
    '-': '‐–—−',
    ',': '،、٬',
    '.': '。٫',
    ';': '؛',
    '?': '؟',
    '%': '٪',
  }).flatMap(([plain, variants]) => [...variants].map((variant) => [variant, plain])),
);
const VARIANT = new RegExp(`[${[...VARIANTS.keys()].join('')}]`, 'g');

/** Lower case, with one spelling for each digit, quotation mark, dash and full-width form. */
export function normalise(text: string): string {
  if (PLAIN.test(text)) return text === '@-@' ? '-' : text.toLowerCase();
  const folded = text
    .replace(ENTITIES, (entity) => punctuationOf(entity) ?? entity)
    .normalize('NFKC')
    .replace(/[\p{Cf}\s]/gu, '')
    .replace(VARIANT, (variant) => VARIANTS.get(variant) ?? variant)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) & 0xf));
  return folded.toLowerCase() || text;
}

export const withoutAccents = (text: string): string =>
  PLAIN.test(text)
    ? text
    : text
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize('NFC');

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Lower-case letters and digits only, so that case, spacing and punctuation earn nothing. */
export const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
