// The markup that must survive translation, and when two spellings of it are the same.
import type { Span } from '../../base/contract.js';
import { append } from '../../base/text/groups.js';
import type { Analysis, Token } from '../language.js';
import { emphasisOf } from './markdown.js';
import { readTag } from './tags.js';

export type Family =
  'tag' | 'emphasis' | 'link' | 'code' | 'braces' | 'printf' | 'variable' | 'address' | 'mention' | 'emoji';

export interface MarkupItem extends Span {
  text: string;
  family: Family;
  /** Equal for items that do the same job. */
  key: string;
  /** Equal for items that differ only in what a translator may localise, such as an attribute or a format. */
  name: string;
  role?: 'opens' | 'closes';
  /** The other half of its pair, if the text has it. */
  partner?: MarkupItem;
}

/** Such as `&eacute;`, which is a letter. A longer name, such as `&brandName;`, is a placeholder. */
const CHARACTER_ENTITY = /^&(?:#|[A-Za-z][a-z]{1,6}\d*;)/;
const ICU_CHOICE = /\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,/;
/** The directives of strftime that printf lacks. `%m` alone is also glibc's error message. */
const DATE_DIRECTIVE = /(?<![\d%])%[-_0]?[YyHIMBbAa](?![A-Za-z])|%m\W?%[de]|%[de]\W?%m/;
const MENTION = /(?<![\w@/.])@[\p{sc=Latin}\d_]{2,40}(?![\p{sc=Latin}\d_@:]|\.\w)/gu;
const EMOJI = /^(?:\p{Emoji_Presentation}|(?![©®™])\p{Extended_Pictographic}\ufe0f)/u;

function familyOf(markup: string): Family {
  if (markup.startsWith('](')) return 'link';
  if (/^[<\]]/.test(markup)) return 'tag';
  if (/^[*_~]/.test(markup)) return 'emphasis';
  if (markup[0] === '`') return 'code';
  if (markup.endsWith('}')) return 'braces';
  return markup[0] === '%' && !markup.endsWith('%') ? 'printf' : 'variable';
}

/** Only the path of an address is case-sensitive. */
const addressKey = (address: string): string =>
  address
    .replace(/^(?:\w+:\/\/)?[^/]*/, (host) => host.toLowerCase())
    .replaceAll('&amp;', '&')
    .replace(/\/$/, '');

export const destinationOf = ({ text, family }: MarkupItem): string =>
  family === 'link' ? text.slice(2, -1).replace(/ ".*/s, '') : text;

function identify(text: string, family: Family): Pick<MarkupItem, 'key' | 'name' | 'role'> {
  if (family === 'tag') return readTag(text);
  if (family === 'link') return { key: text.replace(/ ".*/s, ')'), name: family };
  // To printf, %i is %d.
  const printf = text.replace(/i$/, 'd');
  if (family === 'printf')
    return { key: printf, name: printf.replace(/[-+#,'L]|(?<!^%)\d+(?!\$)|\.\d*|^(%)0\d*/g, '$1') };
  // Chrome ignores the case of its placeholders.
  if (/^\$\w+\$$/.test(text)) return { key: text.toLowerCase(), name: text.toLowerCase() };
  if (family !== 'braces') return { key: text, name: text };
  const key = text.replace(/(?<=\{\{-?|[,|])\s+|\s+(?=\}\}|[,|])/g, '');
  return { key, name: key.replace(/^[$#%]/, '').replace(/[:,|!?].*|\}+$/s, '') };
}

export const itemAt = ({ start, end }: Span, text: string, family = familyOf(text)): MarkupItem => ({
  start,
  end,
  text,
  family,
  ...identify(text, family),
});

function itemOf(token: Token): MarkupItem | never[] {
  const { start, end, text, kind } = token;
  if (kind === 'url') return { start, end, text, family: 'address', key: addressKey(text), name: 'address' };
  if (kind === 'punctuation' && /^\p{Emoji}/u.test(text) && text > '~') {
    const key = text.replace(/\ufe0f|\p{Emoji_Modifier}/gu, '');
    // A sign in its plain style, such as ✔, keeps an emoji but is not one.
    return { start, end, text, family: 'emoji', key, name: key };
  }
  return kind === 'markup' && !CHARACTER_ENTITY.test(text) && familyOf(text) !== 'emphasis' ? itemAt(token, text) : [];
}

export const isPlainSign = ({ family, text }: MarkupItem): boolean => family === 'emoji' && !EMOJI.test(text);

/** In an ICU choice, every second level of braces holds words. */
function outsideBranches(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ text }) => {
    if (text === '{') depth++;
    if (text === '}') depth--;
    return depth % 2 === 0 || text[0] !== '{';
  });
}

function mentionsOf({ text, tokens }: Analysis): MarkupItem[] {
  if (!text.includes('@')) return [];
  const signs = new Set(tokens.filter((token) => token.text === '@').map(({ start }) => start));
  return [...text.matchAll(MENTION)]
    .filter(({ index }) => signs.has(index))
    .map(({ 0: mention, index }) => itemAt({ start: index, end: index + mention.length }, mention, 'mention'));
}

/** A closing half belongs to the latest open one of its kind. */
export function pairUp(items: readonly MarkupItem[]): void {
  const open = new Map<string, MarkupItem[]>();
  for (const item of items) {
    if (item.role === 'opens') append(open, item.name, item);
    const partner = item.role === 'closes' && open.get(item.name)?.pop();
    if (partner) [item.partner, partner.partner] = [partner, item];
  }
}

export const hasChoice = ({ text }: Analysis): boolean => ICU_CHOICE.test(text);
export const hasDatePattern = ({ text }: Analysis): boolean => DATE_DIRECTIVE.test(text);

/** In the order of the text. */
export function itemsOf(analysis: Analysis): MarkupItem[] {
  const items = (hasChoice(analysis) ? outsideBranches(analysis.tokens) : analysis.tokens).flatMap(itemOf);
  pairUp(items);
  return [...items, ...emphasisOf(analysis), ...mentionsOf(analysis)].sort((a, b) => a.start - b.start);
}

/** Whether it takes the next argument, and not one that it names or numbers. */
export const isSequential = ({ family, text }: MarkupItem): boolean =>
  (family === 'printf' && !/[$(]|<(?!PRI)|^%L?[\dn]$|#@|arg/.test(text)) || text === '{}';

/** Keys "%s of %d" as "%1$s of %2$d". */
export function numberArguments(items: readonly MarkupItem[]): void {
  items.filter(isSequential).forEach((item, index) => {
    if (item.family === 'printf') Object.assign(item, identify(`%${index + 1}$${item.text.slice(1)}`, 'printf'));
  });
}
