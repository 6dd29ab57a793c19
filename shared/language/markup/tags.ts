// Tags of HTML and XML, and the inline codes of XLIFF and TMX as the formats spell them.

const ATTRIBUTE = /([\w:.@-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?/g;
const TRANSLATED = /^(?:alt|title|placeholder|label|summary|aria-(?:label|description)|(?:xml:|href)?lang|dir)$/;
/** What code and style sheets find an element by, which no translator should change. */
const STRUCTURAL = ['id', 'class', 'name', 'type', 'for'];
/** Empty elements that start and end a pair. XLIFF 2 lets <sc/> and <ec/> stand for <pc>. */
const HALVES = new Map<string, [name: string, role: Role]>([
  ['bpt', ['bpt', 'opens']],
  ['ept', ['bpt', 'closes']],
  ['bx', ['bx', 'opens']],
  ['ex', ['bx', 'closes']],
  ['sc', ['pc', 'opens']],
  ['ec', ['pc', 'closes']],
]);
const VOID_ELEMENT = /^(?:br|hr|img|wbr|input|meta)$/;
/** The text-level elements of HTML, of which one language may prefer one and another the next. */
const STYLE_ELEMENT =
  /^(?:b|i|u|s|q|em|strong|mark|span|small|big|cite|dfn|abbr|sup|sub|tt|code|kbd|bd[io]|r[tp]|ruby|nobr)$/;

type Role = 'opens' | 'closes';

function attributesOf(tag: string): Map<string, string> {
  const [, ...attributes] = tag.replace(/\/?>$/, '').matchAll(ATTRIBUTE);
  return new Map(attributes.map(([, name, ...values]) => [name.toLowerCase(), values.join('')]));
}

const elementOf = (tag: string): string => /^<\s*\/?\s*([^\s/>]*)/.exec(tag)?.[1].toLowerCase() ?? tag;

export function readTag(tag: string): { key: string; name: string; role?: Role } {
  if (!/^<\s*\/?\s*[\p{L}\d]/u.test(tag))
    return tag.startsWith('<!--') ? { key: '<!--', name: '<!--' } : { key: tag, name: tag };
  const element = elementOf(tag);
  const isEmpty = tag.endsWith('/>') || VOID_ELEMENT.test(element);
  const [name, role] = (isEmpty && HALVES.get(element)) || [
    element,
    isEmpty ? undefined : /^<\s*\//.test(tag) ? 'closes' : 'opens',
  ];
  if (role === 'closes') return { key: `</${name}`, name, role };
  const attributes = [...attributesOf(tag)]
    .filter(([attribute]) => attribute !== 'candelete')
    .map(([attribute, value]) => (TRANSLATED.test(attribute) ? attribute : `${attribute}=${value}`));
  return { key: [`<${name}`, ...attributes.sort()].join(' '), name, role };
}

/** Whether two tags of one element differ only in values that a translator may localise. */
export function sameStructure(a: string, b: string): boolean {
  const [first, second] = [attributesOf(a), attributesOf(b)];
  return (
    [...first.keys()].every((attribute) => second.has(attribute)) &&
    STRUCTURAL.every((attribute) => first.get(attribute) === second.get(attribute))
  );
}

export const isStyle = (tag: string): boolean => STYLE_ELEMENT.test(elementOf(tag));

/** Line breaks follow the length of the words, and XLIFF 2 can say that a code may go. */
export const isOptional = (tag: string): boolean =>
  /^w?br$/.test(elementOf(tag)) || attributesOf(tag).get('candelete') === 'yes';

export const isCopy = (tag: string): boolean => attributesOf(tag).has('copyof');
