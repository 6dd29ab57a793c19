// Every repeat is bounded or stops at the next opening bracket, so a scan stays linear.
const ATTRIBUTE = String.raw`\s+[\w:.@-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))?`;
const TAG = String.raw`<(?!(?:unk|UNK|\w+(?: \w+){2,32})>)\/?(?:[A-Za-z][\w:.-]*|\d{1,3})(?:${ATTRIBUTE}){0,32}\s*\/?>`;
const DECLARATION = String.raw`<!--[^]{0,500}?-->|<!\[CDATA\[|\]\]>|<[?!][A-Za-z][^<>]*>`;
const BRACES = String.raw`\{\{\{?[^{}]{1,100}\}\}\}?|[$#]\{[^{}]{1,100}\}|(?:(?<!\d)%)?\{[\w.$]{0,60}(?:[:,!][^{}]{0,40})?\}`;
// $HOME and %PATH%, but not the dollars of $USD or Ke$ha.
const VARIABLE = String.raw`(?<![\w$])\$(?!(?:US|[A-Z]{2}D|CAN?|AU|HK|NZ|NT|[mb]n|[mb]illion)\b)[A-Za-z_]\w{1,60}|(?<!\d)%[A-Z][A-Z\d_]{2,60}%`;
// After a digit, or before a space, a per cent sign is just that: "50%de", "50% de".
const PRINTF = String.raw`(?<![\d%])%(?:\d{1,2}\$|\([\w.]{1,60}\))?[-+#]?\d{0,3}(?:\.(?:\d{1,2}|\*))?(?:hh?|ll?|z)?(?:[sdfu@](?![a-z]{2})|[ixXeEgGcpr](?![A-Za-z]))`;

/** The entities that stand for punctuation, by name. Tokenized MT output is full of them. */
const PUNCTUATION_ENTITIES = new Map(
  'amp& apos\' quot" lt< gt> lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ laquo« raquo» ndash– mdash— hellip… middot·'
    .split(' ')
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);

/** The source of a pattern for any character entity. */
export const ENTITY = String.raw`&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,6}|#[xX][\dA-Fa-f]{1,5});`;

/** A tag, a placeholder or an entity. A match for which `punctuationOf` has an answer is not markup. */
export const MARKUP = new RegExp([TAG, DECLARATION, BRACES, VARIABLE, PRINTF, ENTITY].join('|'), 'gu');

/** The punctuation mark that an entity stands for; undefined for any other text. */
export function punctuationOf(entity: string): string | undefined {
  if (entity[0] !== '&') return undefined;
  const name = entity.slice(1, -1);
  if (name[0] !== '#') return PUNCTUATION_ENTITIES.get(name);
  const character = String.fromCodePoint(Number(`0${name.slice(1)}`) || 0);
  return /[\p{P}<>|]/u.test(character) ? character : undefined;
}
