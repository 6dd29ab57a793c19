import type { Span } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import { spanOnly } from '../../base/text/spans.js';
import type { Analysis } from '../language.js';
import { brokenForms, respellings, shapesIn } from './damage.js';
import {
  hasChoice,
  hasDatePattern,
  isPlainSign,
  isSequential,
  itemsOf,
  type MarkupItem,
  numberArguments,
  pairUp,
} from './items.js';
import { type MarkupAlteration, Matcher } from './matcher.js';
import { isCopy } from './tags.js';
import { changeOfName, changeOfValue } from './variants.js';

export interface MarkupComparison {
  /** Where each item of the source stands in the translation, in whatever form. */
  places: Map<MarkupItem, Span>;
  lost: MarkupItem[];
  added: MarkupItem[];
  altered: MarkupAlteration[];
}

/** Elements that need no closing tag. */
const MAY_STAY_OPEN = /^<(?:li|p|\d+)>$/i;
const NO_MARKUP: MarkupComparison = { places: new Map(), lost: [], added: [], altered: [] };

/** `<Enter>` and `<none>` are words in angle brackets, which a translator may translate. */
const isBracketedWord = ({ text, role, partner }: MarkupItem): boolean =>
  (role === 'opens' || /\w \w/.test(text)) && !partner && /^<[\p{L} ]+>$/u.test(text) && !MAY_STAY_OPEN.test(text);

/** What neither side is held to: half of a Markdown pair, and the like. */
const isLoose = (item: MarkupItem): boolean =>
  isBracketedWord(item) || isPlainSign(item) || (item.family === 'emphasis' && !item.partner);

/** Arguments without a position are filled in order, so "%d … %s" cannot stand for "%s … %d". */
function misordered(wanted: MarkupItem[], found: MarkupItem[]): MarkupAlteration[] {
  const [sources, targets] = [wanted, found].map((items) => items.filter(isSequential));
  const [sourceKeys, targetKeys] = [sources, targets].map((items) => items.map(({ key }) => key).sort());
  const at = sourceKeys.join() === targetKeys.join() ? sources.findIndex(({ key }, i) => key !== targets[i].key) : -1;
  return at < 0 ? [] : [{ source: sources[at], target: spanOnly(targets[at]), change: 'differs' }];
}

/** Turkish and right-to-left scripts put the sign of a percentage first, so that their %1 may rightly become 1%. */
const mayLeadWithPercent = ({ language, text }: Analysis): boolean =>
  /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) || (0.01).toLocaleString(language.code, { style: 'percent' })[0] === '%';

function matchRespelled(matcher: Matcher, target: Analysis): void {
  const unpaired = matcher.unpaired();
  const names = new Set(unpaired.map(({ name }) => name));
  const starts = new Set(unpaired.map(({ start }) => start));
  const find = respellings(matcher.remainder());
  for (const item of matcher.missing()) {
    // The case of a format is part of it, and the sign of ${0} may have moved.
    if (item.family === 'emphasis' || (item.family === 'braces' && names.has(item.name) && !item.text.startsWith('%')))
      continue;
    const span = find(item.text);
    if (!span) continue;
    const text = target.text.slice(span.start, span.end);
    // An address may be the start of a longer one, and `{name}` part of `{{name}}`.
    const isPart =
      item.family === 'braces'
        ? /[{｛]/.test(target.text[span.start - 1] ?? '')
        : item.family === 'address' &&
          starts.has(span.start) &&
          /^[^\s]?[\w/]/.test(target.text.slice(span.end, span.end + 2));
    // Code may hold words that stand for a value, whose case is the translator's.
    if (isPart || (item.family === 'code' && text.replace(/\s/g, '') !== item.text.replace(/\s/g, ''))) continue;
    matcher.match(item, span, text === item.text ? undefined : /^[$#]\s+\{/.test(text) ? 'localised' : 'damaged');
  }
}

function matchBroken(matcher: Matcher, source: Analysis): void {
  const inSource = respellings(source.text);
  const whole = matcher.unpaired().filter(({ family }) => family !== 'variable' && family !== 'printf');
  const findBroken = respellings(matcher.remainder([...whole, ...shapesIn(matcher.remainder(whole))]));
  for (const item of matcher.missing()) {
    for (const form of brokenForms(item)) {
      // The source's own "1%" explains the translation's.
      const span = !(form.endsWith('%') && item.family === 'printf' && inSource(form)) && findBroken(form);
      if (!span) continue;
      matcher.match(item, span, /^%\d$/.test(item.text) && mayLeadWithPercent(source) ? undefined : 'damaged');
      break;
    }
  }
}

/** Pairs each family's missing items with what the source lacks, in order, where there are as many of each. */
function matchRenamed(matcher: Matcher, source: Analysis, target: Analysis): void {
  const unpaired = matcher.unpaired();
  const shapes = hasChoice(target) ? [] : shapesIn(matcher.remainder(unpaired));
  pairUp(shapes);
  const known = new Set(matcher.wanted.map(({ key }) => key));
  const kindOf = ({ family, role }: MarkupItem): string => `${family} ${role}`;
  const strangers = groupBy(
    [...unpaired.filter(({ key }) => !known.has(key)), ...shapes.filter(({ text }) => !source.text.includes(text))]
      .filter((item) => !isLoose(item))
      .sort((a, b) => a.start - b.start),
    kindOf,
  );
  const missing = matcher.missing().filter((item) => !isLoose(item));
  for (const [kind, items] of groupBy(missing, kindOf)) {
    const others = strangers.get(kind);
    if (others?.length !== items.length) continue;
    // Several may have changed places, unless they are all the same or each has its number.
    const isOne =
      items[0].family === 'mention' || [items, others].every((side) => side.every(({ text }) => text === side[0].text));
    items.forEach((item, at) => {
      const change = changeOfName(item, others[at]);
      matcher.match(item, others[at], change === 'damaged' && !isOne ? 'differs' : change);
    });
  }
}

/** Markdown that is all there, and that a space or a lost bracket keeps from working. */
function brokenMarkdown({ places }: Matcher, source: Analysis, { text }: Analysis): MarkupAlteration[] {
  const isSpaced = (within: string, open: Span, close: Span): boolean =>
    /\s/.test(within[open.end] + within[close.start - 1]);
  const firstBracket = text.indexOf('[');
  return [...places].flatMap(([item, target]): MarkupAlteration[] => {
    if (item.family === 'link' && source.text.includes('[') && (firstBracket < 0 || firstBracket > target.start))
      return [{ source: item, target, change: 'differs' }];
    const close = item.family === 'emphasis' && item.role === 'opens' && item.partner && places.get(item.partner);
    if (!close || !item.partner || close.start <= target.end) return [];
    if (!isSpaced(text, target, close) || isSpaced(source.text, item, item.partner)) return [];
    return [{ source: item, target: { start: target.start, end: close.end }, change: 'damaged' }];
  });
}

/** Compares the tags, placeholders, Markdown, addresses and emoji of a text and its translation. Their order is free. */
export function compareMarkup(source: Analysis, target: Analysis): MarkupComparison {
  let [wanted, found] = [itemsOf(source), itemsOf(target)];
  if (wanted.length + found.length === 0) return NO_MARKUP;
  // Each language has its own order of day and month, and its own clock.
  if (hasDatePattern(source) || hasDatePattern(target))
    [wanted, found] = [wanted, found].map((items) => items.filter(({ text }) => !/^%-?[deprxXcu]$/.test(text)));
  const isPositional = [...wanted, ...found].some(({ text }) => /^%\d+\$/.test(text));
  if (isPositional) for (const items of [wanted, found]) numberArguments(items);

  const matcher = new Matcher(wanted, found, target.text);
  const isDone = (): boolean => matcher.places.size === wanted.length;
  matcher.matchBy(({ key }) => key);
  if (!isDone()) matchRespelled(matcher, target);
  if (!isDone())
    matcher.matchBy(
      ({ family, name, role }) => `${family} ${name} ${role}`,
      (item, counterpart) =>
        isSignMoved(item, counterpart, target) ? undefined : changeOfValue(item, counterpart, target),
    );
  if (!isDone() && !hasChoice(target)) matchBroken(matcher, source);
  if (!isDone()) matchRenamed(matcher, source, target);

  // Each language has its own number of plural forms, and each form repeats the markup.
  const hasForms =
    hasChoice(source) ||
    hasChoice(target) ||
    [source, target].some(({ tokens }) => tokens.some(({ text }) => text === '|'));
  const known = new Set([...matcher.places.keys()].map(({ key }) => key));
  const counts = (item: MarkupItem): boolean => !isLoose(item) && !(hasForms && known.has(item.key));
  const lost = matcher.missing().filter(counts);
  // Such as {MM/DD/YYYY}, whose translation may have the shape of a placeholder.
  const hasBracedWords = !hasForms && source.tokens.some(({ text }) => text === '{');
  const lostText = lost.map(({ text }) => text).join(' ');
  // What stood inside a lost link or piece of code is no addition, and nor is a percentage with its sign first.
  const isExplained = ({ text, family }: MarkupItem): boolean =>
    (family === 'tag' ? isCopy(text) : lostText.includes(text)) ||
    (family === 'braces' && hasBracedWords) ||
    // A transcript may have spaces in an address, which the translator closed up.
    (family === 'address' && !source.text.includes(text) && source.text.replaceAll(' ', '').includes(text)) ||
    (/^%\d$/.test(text) && source.tokens.some((token) => token.kind === 'number'));
  return {
    places: matcher.places,
    lost,
    added: matcher
      .unpaired()
      .filter((item) => counts(item) && !isExplained(item.role === 'closes' ? (item.partner ?? item) : item)),
    altered: [
      ...(isPositional || hasForms ? [] : misordered(wanted, found)),
      ...matcher.altered.filter(({ source, change }) => change === 'damaged' || !isLoose(source)),
      ...brokenMarkdown(matcher, source, target),
    ].sort((a, b) => a.source.start - b.source.start),
  };
}

/** Whether "${0}" became "{0} $", or "{0} €" became "${0}" or "{0}%" became "%{0}". */
function isSignMoved(source: MarkupItem, target: MarkupItem, { text }: Analysis): boolean {
  if (source.family !== 'braces' || source.key.replace(/^[$#]/, '') !== target.key.replace(/^[$#%]/, '')) return false;
  return (
    source.text[0] !== '$' ||
    /^\s?[A-Z]{0,3}\p{Sc}/u.test(text.slice(target.end, target.end + 5)) ||
    /^\$\{\d/.test(source.text)
  );
}
