// What to make of markup that stands in the translation in another form.
import type { Analysis } from '../language.js';
import { destinationOf, type MarkupItem } from './items.js';
import { isStyle, sameStructure } from './tags.js';

/**
 * `damaged`: recognisably the source's, so that putting that back is sure to be right. `localised`: a change that a
 * translator may well have meant. `differs`: neither can be said.
 */
export type MarkupChange = 'damaged' | 'localised' | 'differs';

const DATE_FIELDS = /^\{+[YMDHS.:]{2,}\}+$/i;
/** An option or a call. Any other code may be a label, or an example such as `your_name`. */
const OPTION_OR_CALL = /^`(?:--?[a-z][\w-]*|[\w.]+\(\))`$/;

const partsOf = (address: string): string[] => address.toLowerCase().split(/[^\p{L}\d]+/u);
const hostOf = (address: string): string => /^(?:\w+:\/\/|[^/@]*@|(?=www\.))([^/]*)/.exec(address)?.[1] ?? '';

/** Whether an address leads to the same site's page in the translation's language, or to a heading that was translated. */
function isLocalisedAddress(source: string, target: string, { language }: Analysis): boolean {
  const [before, after] = [partsOf(source), partsOf(target)];
  const isNew = (part: string): boolean => !before.includes(part);
  const [from, to] = [source, target].map((address) => partsOf(hostOf(address)));
  return (
    source.split('#')[0] === target.split('#')[0] ||
    (after.includes(language.code) && isNew(language.code)) ||
    // A country's domain, or a language's code that is spelt another way, such as cn or jp.
    (to.length > 1 &&
      from.at(-1) !== to.at(-1) &&
      /^[a-z]{2}$/.test(to.at(-1) ?? '') &&
      !to.slice(0, -2).some(isNew)) ||
    after.filter(isNew).every((part) => /^[a-z]{2}$/.test(part))
  );
}

/** For two items of one `name`. */
export function changeOfValue(source: MarkupItem, target: MarkupItem, translation: Analysis): MarkupChange {
  if (source.family === 'address' || source.family === 'link')
    return isLocalisedAddress(destinationOf(source), destinationOf(target), translation) ? 'localised' : 'differs';
  if (source.family === 'tag') return sameStructure(source.text, target.text) ? 'localised' : 'differs';
  // Rails' %{name} is nothing without its sign. That of ${0} or #{0} may be a currency's or a number's.
  return source.text.startsWith('%{') && !target.text.startsWith('%{') ? 'differs' : 'localised';
}

/** For the only item of its family that is missing, and the only one that the source lacks. */
export function changeOfName(source: MarkupItem, target: MarkupItem): MarkupChange {
  const [from, to] = [source, target].map(({ text }) => text.toLowerCase().replace(/[^\p{L}\d]/gu, ''));
  switch (source.family) {
    case 'tag':
      if (isStyle(target.text)) return isStyle(source.text) ? 'localised' : 'differs';
      // A number or an attribute may belong to another code of the file.
      return /[\d=]/.test(source.text + target.text) ? 'differs' : 'damaged';
    case 'code':
      if (OPTION_OR_CALL.test(source.text) && !target.text.includes(' ')) return 'damaged';
      return /^`\p{Lu}|<\w[^<>]*>/u.test(source.text) ? 'localised' : 'differs';
    case 'mention':
      // An account may have a twin in another language, but not one that keeps its number.
      return /\d$/.test(from) && from.replace(/\D/g, '') === to.replace(/\D/g, '') ? 'damaged' : 'localised';
    case 'emoji':
    case 'emphasis':
      return 'localised';
    default: {
      if (DATE_FIELDS.test(source.text)) return 'localised';
      const isNamed = ({ family, text }: MarkupItem): boolean => family !== 'printf' || /[(（]/.test(text);
      // Programs offer other forms of a value under longer names, such as {monthGenitive}.
      const isOtherForm = from !== to && to !== '' && /^\w+$/.test(to) && (to.includes(from) || from.includes(to));
      return isNamed(source) && isNamed(target) && !/^\d+$/.test(to) && !isOtherForm ? 'damaged' : 'differs';
    }
  }
}
