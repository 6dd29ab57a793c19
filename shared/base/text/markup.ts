// Every repeat is bounded or stops at the next opening bracket, so a scan stays linear.
const ATTRIBUTE = String.raw`\s+[\w:.@-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))?`;
const TAG = String.raw`<(?!(?:unk|UNK|\w+(?: \w+){2,32})>)\/?(?:[A-Za-z][\w:.-]*|\d{1,3})(?:${ATTRIBUTE}){0,32}\s*\/?>`;
const DECLARATION = String.raw`<!--[^]{0,500}?-->|<!\[CDATA\[|\]\]>|<[?!][A-Za-z][^<>]*>`;
const BRACES = String.raw`\{\{\{?[^{}]{1,100}\}\}\}?|[$#]\{[^{}]{1,100}\}|(?:(?<!\d)%)?\{[\w.$]{0,60}(?:[:,!][^{}]{0,40})?\}`;
// Chrome's $NAME$, and the ways in which i18next and Vue I18n name another message.
const REFERENCE = String.raw`\$[A-Za-z_]\w{0,60}\$(?![A-Za-z_])|\$t\([^()]{1,100}\)|(?<!\w)@(?:\.[a-z]{1,12})?:\w(?:[\w.-]{0,80}\w)?`;
// $HOME, %PATH% and Symfony's %count%, but not the dollars of $USD or Ke$ha.
const VARIABLE = String.raw`(?<![\w$])\$(?!(?:US|[A-Z]{2}D|CAN?|AU|HK|NZ|NT|[mb]n|[mb]illion)\b)[A-Za-z_]\w{1,60}|(?<!\d)%(?:[A-Z][A-Z\d_]{2,60}%|[a-z][A-Za-z_]{2,60}%(?![%\w]))`;
// After a digit, or before a space, a per cent sign is just that: "50%de", "50% de". %% is one too, so %%%d holds %d.
const PERCENT = String.raw`(?:(?<![\d%])|(?<=[^%]%%|^%%|%\d))%`;
const WIDTH = String.raw`[-+#,']?\d{0,3}(?:\.(?:\d{1,2}|\*))?(?:hh?|ll?|z)?`;
const PRINTF = [
  // Apple's plural variables, and gettext's and Ruby's names in angle brackets.
  String.raw`(?:\d{1,2}\$)?#@\w{1,60}@|arg\b|<PRI\w{2,12}>|<\w{1,60}>${WIDTH}[sdfigx]`,
  // With a position or a name there is no doubt, so a word may follow at once.
  String.raw`(?:\d{1,2}\$(?:\(\w{1,60}\))?|\([\w.]{1,60}\))${WIDTH}(?:[tT][A-Za-z]|[sdfu@ixXeEgGcprSb])`,
  `${WIDTH}(?:[sdfu@](?![a-z]{2})|[ixXeEgGcpr](?![A-Za-z]))`,
  // Qt's.
  String.raw`L?(?:[1-9](?!\d|[.,]\d)|n(?![a-z]))`,
].join('|');
// Code, the end of a link, and doubled marks. A single * or _ is punctuation until its partner is found.
const MARKDOWN = [
  String.raw`(?<![\w\x60])\x60(?![\s\x60])[^\x60\n]{1,200}(?<!\s)\x60(?![A-Z\d%\x60]|[a-z]{2})`,
  String.raw`\]\((?=[\w#./<{%$])(?:[^\s()]|\([^\s()]{0,100}\)){1,500}(?: "[^"]{0,200}")?\)`,
  String.raw`(?<!\*)\*{2,3}(?!\*)|(?<!~)~~(?!~)|(?<![\p{Ll}\p{Lu}\d_])__(?!_)|(?<!_)__(?![\p{Ll}\p{Lu}\d_])`,
].join('|');

/** The entities that stand for punctuation, by name. Tokenized MT output is full of them. */
const PUNCTUATION_ENTITIES = new Map(
  'amp& apos\' quot" lt< gt> lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ laquo« raquo» ndash– mdash— hellip… middot·'
    .split(' ')
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);

/** The source of a pattern for any character entity. */
export const ENTITY = String.raw`&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,6}|#[xX][\dA-Fa-f]{1,5});`;

/** A tag, placeholder, Markdown mark or entity. A match for which `punctuationOf` has an answer is not markup. */
export const MARKUP = new RegExp(
  [TAG, DECLARATION, BRACES, REFERENCE, VARIABLE, `${PERCENT}(?:${PRINTF})`, MARKDOWN, ENTITY].join('|'),
  'gu',
);

/** The punctuation mark that an entity stands for; undefined for any other text. */
export function punctuationOf(entity: string): string | undefined {
  if (entity[0] !== '&') return undefined;
  const name = entity.slice(1, -1);
  if (name[0] !== '#') return PUNCTUATION_ENTITIES.get(name);
  const character = String.fromCodePoint(Number(`0${name.slice(1)}`) || 0);
  return /[\p{P}<>|]/u.test(character) ? character : undefined;
}

/** Qt counts its arguments from %1. In a text with no %1, %5 is five per cent as Turkish writes it. */
export const isPercentage = (match: string, hasFirstArgument: boolean): boolean =>
  !hasFirstArgument && /^%[2-9]$/.test(match);
export const FIRST_ARGUMENT = /%L?1(?![\d$]|[.,]\d)/;
