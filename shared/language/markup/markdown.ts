// Markdown's emphasis, whose marks are markup only in pairs: "2 * 3", "snake_case" and "f**k" have none.
import type { Analysis, Token } from '../language.js';
import type { MarkupItem } from './items.js';

const MARK = /^(?:\*{1,3}|_{1,2}|~~)$/;
/** Letters of scripts with case, which set spaces round a word and so round its marks. */
const IN_WORD = /[\p{Ll}\p{Lu}\d*_]/u;

const isBlank = (character = ' '): boolean => /\s/.test(character);

/** Pairs of marks, and any doubled mark that has no partner. A doubled mark may have a stray space inside it. */
export function emphasisOf({ text, tokens }: Analysis): MarkupItem[] {
  const items: MarkupItem[] = [];
  const open = new Map<string, MarkupItem>();
  const itemOf = ({ start, end, text: mark }: Token, role?: MarkupItem['role']): MarkupItem => {
    const name = mark.replaceAll('_', '*');
    return { start, end, text: mark, family: 'emphasis', name, key: role === 'closes' ? `/${name}` : name, role };
  };
  for (const token of tokens) {
    if (!MARK.test(token.text)) continue;
    const [before, after] = [text[token.start - 1], text[token.end]];
    const [followsWord, leadsWord] = [IN_WORD.test(before ?? ''), IN_WORD.test(after ?? '')];
    const isDoubled = token.text.length > 1;
    const partner = open.get(token.text);
    if (partner && (isDoubled || (!isBlank(before) && !leadsWord))) {
      partner.partner = { ...itemOf(token, 'closes'), partner };
      items.push(partner, partner.partner);
      open.delete(token.text);
    } else if (isDoubled ? !(followsWord && leadsWord) : !followsWord && !isBlank(after)) {
      open.set(token.text, itemOf(token, 'opens'));
    }
  }
  for (const lone of open.values()) {
    if (lone.text.length === 1) continue;
    const closes =
      !isBlank(text[lone.start - 1]) && !IN_WORD.test(text[lone.end] ?? '') && !/\p{L}/u.test(text[lone.end] ?? '');
    items.push(closes ? { ...lone, role: 'closes', key: `/${lone.name}` } : lone);
  }
  return items;
}
