// The markup that must survive translation, and when two spellings of it are the same.
import type { Analysis, Token } from '../language.js';

export type Family = 'opening tag' | 'closing tag' | 'braces' | 'printf' | 'entity' | 'address';

export interface Item {
  token: Token;
  family: Family;
  /** Equal for items that do the same job. */
  key: string;
}

/** Such as `&eacute;`, which is a letter. A longer name, such as `&brandName;`, is a placeholder. */
const CHARACTER_ENTITY = /^&(?:#|[A-Za-z][a-z]{1,6}\d*;)/;
const ATTRIBUTE = /([\w:.@-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?/g;
const TRANSLATABLE_ATTRIBUTE = /^(?:alt|title|placeholder|label|summary|aria-(?:label|description)|lang|dir)$/;
const ICU_CHOICE = /\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,/;

export function familyOf(markup: string): Family {
  if (/^<\s*\//.test(markup)) return 'closing tag';
  if (/^[<\]]/.test(markup)) return 'opening tag';
  if (markup.endsWith('}')) return 'braces';
  return markup[0] === '%' ? 'printf' : 'entity';
}

function tagKey(tag: string): string {
  if (tag.startsWith('<!--')) return '<!--';
  const [name, ...attributes] = Array.from(tag.matchAll(ATTRIBUTE), ([, written, ...values]) => {
    const attribute = written.toLowerCase();
    return TRANSLATABLE_ATTRIBUTE.test(attribute) ? attribute : `${attribute}=${values.join('')}`;
  });
  return [tag[1] === '/' ? '</' : '<', name, ...attributes.sort()].join(' ');
}

/** Only the path of an address is case-sensitive. */
const addressKey = (address: string): string =>
  address
    .replace(/^(?:\w+:\/\/)?[^/]*/, (host) => host.toLowerCase())
    .replaceAll('&amp;', '&')
    .replace(/\/$/, '');

function itemOf(token: Token): Item {
  const { text, kind } = token;
  if (kind === 'url') return { token, family: 'address', key: addressKey(text) };
  const family = familyOf(text);
  return {
    token,
    family,
    key: family.endsWith('tag') ? tagKey(text) : text.replace(/(?<=\{\{)\s+|\s+\}/g, (space) => space.trim()),
  };
}

/** In an ICU choice, every second level of braces holds words, and each language has its own number of branches. */
function outsideBranches(tokens: readonly Token[]): Token[] {
  const seen = new Set<string>();
  let depth = 0;
  return tokens.filter(({ text }) => {
    if (text === '{') depth++;
    if (text === '}') depth--;
    if (depth % 2 === 1 && text[0] === '{') return false;
    return !seen.has(text) && seen.add(text);
  });
}

export const hasChoice = ({ text }: Analysis): boolean => ICU_CHOICE.test(text);

export const itemsOf = (analysis: Analysis): Item[] =>
  (hasChoice(analysis) ? outsideBranches(analysis.tokens) : analysis.tokens)
    .filter(({ kind, text }) => kind === 'url' || (kind === 'markup' && !CHARACTER_ENTITY.test(text)))
    .map(itemOf);

export const isSequential = ({ family, token }: Item): boolean => family === 'printf' && !/[$(]/.test(token.text);

/** Keys "%s of %d" as "%1$s of %2$d". */
export function numberArguments(items: readonly Item[]): void {
  items.filter(isSequential).forEach((item, index) => {
    item.key = `%${index + 1}$${item.key.slice(1)}`;
  });
}
