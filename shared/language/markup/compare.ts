import type { Span } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import { applyEdits, spanOnly } from '../../base/text/spans.js';
import type { Analysis, Token } from '../language.js';
import { bracketed, respellings, type StandIn, TAKEN } from './damage.js';
import { hasChoice, type Item, isSequential, itemsOf, numberArguments } from './items.js';

export interface MarkupAlteration {
  source: Token;
  target: Span;
  /** `respelled`: spacing, case or escaping. `replaced`: another name. `misordered`: printf arguments changed places. */
  how: 'respelled' | 'replaced' | 'misordered';
  /** Whether putting the source's text in place of `target` is sure to be right. */
  repairable: boolean;
}

export interface MarkupComparison {
  matched: { source: Token; target: Token }[];
  lost: Token[];
  added: Token[];
  altered: MarkupAlteration[];
}

/** Elements that have no closing tag. */
const VOID_TAG = /^<(?:br|hr|img|wbr|input|li|p|\d+)>$/i;

const blank = (text: string, spans: readonly Span[]): string =>
  applyEdits(
    text,
    spans.map(({ start, end }) => ({ start, end, text: TAKEN.repeat(end - start) })).sort((a, b) => a.start - b.start),
  );

/** Arguments without a position are filled in order, so "%d … %s" cannot stand for "%s … %d". */
function misordered(wanted: Item[], found: Item[]): MarkupAlteration[] {
  const [sources, targets] = [wanted, found].map((items) => items.filter(isSequential));
  const [sourceKeys, targetKeys] = [sources, targets].map((items) => items.map(({ key }) => key).sort());
  const at = sourceKeys.join() === targetKeys.join() ? sources.findIndex(({ key }, i) => key !== targets[i].key) : -1;
  return at < 0
    ? []
    : [{ source: sources[at].token, target: spanOnly(targets[at].token), how: 'misordered', repairable: false }];
}

const tagName = (tag: string): string | undefined => /^<\/?([\w:.-]+)/.exec(tag)?.[1].toLowerCase();

/** Pairs each family's missing items with its stand-ins, in order, where there are as many of one as of the other. */
function replacements(missing: Item[], standIns: StandIn[]): MarkupAlteration[] {
  const candidates = groupBy(standIns, ({ family }) => family);
  return [...groupBy(missing, ({ family }) => family)].flatMap(([family, items]) => {
    const others = candidates.get(family);
    if (others?.length !== items.length) return [];
    return items.map(({ token }, index): MarkupAlteration => {
      const other = others[index];
      // Several may have changed places, and an address or a date format may have been localised on purpose.
      const isCertain = items.length === 1 || (family.endsWith('tag') && tagName(token.text) === tagName(other.text));
      const mayBeMeant = family === 'address' || token.text.split(/[:,]/)[0] === other.text.split(/[:,]/)[0];
      const repairable = isCertain && (family.endsWith('tag') || !mayBeMeant);
      return { source: token, target: spanOnly(other), how: 'replaced', repairable };
    });
  });
}

/** `<Enter>` and `<none>` are words in angle brackets, which a translator may translate. */
function bracketedWords(items: Item[]): Set<Token> {
  const closed = new Set(
    items.filter(({ family }) => family === 'closing tag').map(({ token }) => tagName(token.text)),
  );
  const tokens = items.map(({ token }) => token);
  return new Set(
    tokens.filter(({ text }) => /^<[A-Za-z ]+>$/.test(text) && !VOID_TAG.test(text) && !closed.has(tagName(text))),
  );
}

/** Compares the tags, placeholders and addresses of a text and its translation. Their order is free. */
export function compareMarkup(source: Analysis, target: Analysis): MarkupComparison {
  const [wanted, found] = [itemsOf(source), itemsOf(target)];
  if (wanted.length + found.length === 0) return { matched: [], lost: [], added: [], altered: [] };
  const isPositional = [...wanted, ...found].some(({ token }) => /^%\d+\$/.test(token.text));
  if (isPositional) for (const items of [wanted, found]) numberArguments(items);

  const matched: MarkupComparison['matched'] = [];
  const altered = isPositional ? [] : misordered(wanted, found);
  const unused = groupBy([...found].reverse(), ({ key }) => key);
  let missing = wanted.filter(({ token, key }) => {
    const twin = unused.get(key)?.pop();
    if (twin) matched.push({ source: token, target: twin.token });
    return !twin;
  });
  const accounted = (): Span[] => [
    ...matched.map((match) => match.target),
    ...altered.filter(({ how }) => how !== 'misordered').map((alteration) => alteration.target),
  ];
  const remainder = (): string => blank(target.text, accounted());
  const leftIn = (text: string): Item[] =>
    found.filter(({ token }) => !text.slice(token.start, token.end).includes(TAKEN));

  if (missing.length > 0) {
    const findRespelled = respellings(remainder());
    missing = missing.filter(({ token }) => {
      const span = findRespelled(token.text);
      // A bare address inside a longer one, or `{name}` inside `{{name}}`.
      if (!span || target.text.slice(span.start, span.end) === token.text) return true;
      altered.push({ source: token, target: span, how: 'respelled', repairable: true });
      return false;
    });
    const text = remainder();
    const tokens = leftIn(text).map(({ token, family }): StandIn => ({ ...spanOnly(token), text: token.text, family }));
    const shapes = hasChoice(target)
      ? []
      : bracketed(blank(text, tokens)).filter((shape) => !source.text.includes(shape.text));
    altered.push(
      ...replacements(
        missing,
        [...tokens, ...shapes].sort((a, b) => a.start - b.start),
      ),
    );
  }

  const words = bracketedWords(wanted);
  const targetWords = bracketedWords(found);
  const changed = new Set(altered.map((alteration) => alteration.source));
  return {
    matched,
    lost: missing.map(({ token }) => token).filter((token) => !changed.has(token) && !words.has(token)),
    added: leftIn(remainder())
      .map(({ token }) => token)
      .filter((token) => !targetWords.has(token)),
    altered: altered
      .filter(({ source, how }) => how === 'respelled' || !words.has(source))
      .sort((a, b) => a.source.start - b.source.start),
  };
}
