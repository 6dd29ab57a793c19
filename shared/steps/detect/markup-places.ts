// Where lost markup belongs. Nothing is returned unless the place is certain.

import { type AlignedSegment, literal } from '../../alignment/aligned-segment.js';
import { stopsShort } from '../../alignment/sentences/evidence.js';
import { isFirmlyAligned } from '../../alignment/words/support.js';
import type { Span } from '../../base/contract.js';
import { isCapitalised } from '../../base/text/normalise.js';
import type { Splice } from '../../base/text/spans.js';
import { spanOf, tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import { isSequential, type MarkupItem } from '../../language/markup/items.js';
import { isOptional, isStyle } from '../../language/markup/tags.js';

type Places = ReadonlyMap<MarkupItem, Span>;

/** The log of the length ratio beyond which a translation's ends may not be its source's. */
const SAME_LENGTH = 0.5;
const QUOTE = /["'\p{Pi}\p{Pf}\p{Ps}]/u;

const isWord = (token?: Token): boolean => token?.kind === 'word' || token?.kind === 'number';
const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
function onlyColon({ tokens }: Analysis): number {
  const isColon = ({ norm }: Token): boolean => norm === ':';
  const first = tokens.findIndex(isColon);
  return first === tokens.findLastIndex(isColon) ? first : -1;
}
const quotesIn = ({ text }: Analysis): number => text.split(/["\p{Pi}\p{Ps}]/u).length;

/** The target token that is firmly and mutually linked to a source token, or -1. */
function counterpartOf({ links }: AlignedSegment, token: number): number {
  const counterpart = links.targetOf[token] ?? -1;
  return counterpart >= 0 && isFirmlyAligned(links.sourceSupport[token]) ? counterpart : -1;
}

/** Whether the translation may do in its own way what a pair did: quotes for italics, "1." for "1<sup>st</sup>". */
export function isSetOff({ source, target }: AlignedSegment, item: MarkupItem): boolean {
  const isTypographic =
    item.family === 'emphasis' || item.family === 'code' || (item.family === 'tag' && isStyle(item.text));
  if (!isTypographic || item.role === 'closes') return false;
  const isInWord = /[\p{Ll}\p{Lu}\d]/u.test(source.text[item.start - 1] ?? '');
  const isQuoted =
    quotesIn(target) > quotesIn(source) &&
    (item.family !== 'code' || isCapitalised(item.text[1]) || target.text.includes(item.text.slice(1, -1)));
  const isHalf = item.family === 'emphasis' && target.text.includes(item.text);
  return !isHalf && (isInWord || isQuoted);
}

/** The target tokens that translate some source tokens and no others, if they stand together and their ends are plain. */
function translationOf(aligned: AlignedSegment, range: Range): Range | undefined {
  const { source, target, links } = aligned;
  const inside = (token: number): boolean => token >= range.from && token < range.to;
  const indexes = tokensOf(source, range).map((_, at) => range.from + at);
  const needed = indexes.filter((at) => source.tokens[at].content || at === range.from || at === range.to - 1);
  if (needed.length === 0 || needed.some((at) => counterpartOf(aligned, at) < 0)) return undefined;
  const counterparts = needed.map((at) => counterpartOf(aligned, at));
  const [from, to] = [Math.min(...counterparts), Math.max(...counterparts) + 1];
  const isStray = (token: Token, at: number): boolean =>
    at >= from && at < to
      ? token.kind === 'markup' || (token.content && !inside(links.sourceOf[at]))
      : token.content && inside(links.sourceOf[at]);
  if (target.tokens.some(isStray)) return undefined;
  // A neighbour that nothing else accounts for may be part of the phrase, and one with no space part of the word.
  const bounds = (outer: number, inner: number, beside: number): boolean => {
    const token = target.tokens[outer];
    if (!token) return true;
    const touches = token.end === target.tokens[inner].start || token.start === target.tokens[inner].end;
    if (!isWord(token)) return !(touches && token.norm === '-') && !QUOTE.test(token.text);
    if (touches && target.language.spaced) return false;
    const isLinked = links.sourceOf[outer] >= 0 && !inside(links.sourceOf[outer]);
    return token.content
      ? isLinked && isFirmlyAligned(links.targetSupport[outer])
      : isLinked || (isWord(source.tokens[beside]) && !source.tokens[beside].content);
  };
  return bounds(from - 1, from, range.from - 2) && bounds(to, to - 1, range.to + 1) ? { from, to } : undefined;
}

/** The span of the translation that a pair wraps. */
function wrapped(aligned: AlignedSegment, open: MarkupItem, close: MarkupItem): Span | undefined {
  const { source, target } = aligned;
  const range = tokensIn(source, { start: open.end, end: close.start });
  const isWhole = range.from === 1 && range.to === source.tokens.length - 1;
  const words = isWhole ? { from: 0, to: target.tokens.length } : translationOf(literal(aligned), range);
  return words && spanOf(target, words);
}

function restoreHalf(aligned: AlignedSegment, item: MarkupItem, partner: MarkupItem, kept: Span): Splice | undefined {
  const { source, target } = aligned;
  const opens = item.role === 'opens';
  const [inner, edge] = opens
    ? [source.text.slice(0, item.start), 0]
    : [source.text.slice(item.end), target.text.trimEnd().length];
  const beyond = opens ? target.text.slice(kept.end) : target.text.slice(0, kept.start);
  const beyondSource = opens ? source.text.slice(partner.end) : source.text.slice(0, partner.start);
  const hasWords = (text: string): boolean => /\p{L}/u.test(text);
  // The pair holds all the words on both sides.
  if (!inner.trim() && !hasWords(beyond) && !hasWords(beyondSource)) return insertion(edge, item.text);
  const span = opens ? wrapped(aligned, item, partner) : wrapped(aligned, partner, item);
  if (!span || (opens ? span.end !== kept.start : span.start !== kept.end)) return undefined;
  return insertion(opens ? span.start : span.end, item.text);
}

/** What stands outside the source's sentences, at either end, stands there in the translation too. */
function restoreAtEnd(aligned: AlignedSegment, item: MarkupItem, places: Places): Splice | undefined {
  const { source, target, coverage } = aligned;
  if (Math.abs(coverage.lengthRatio()) > SAME_LENGTH) return undefined;
  const [before, after] = [source.text.slice(0, item.start), source.text.slice(item.end)];
  // Next to a kept code, the order of the two would be a guess.
  const isFree = (offset: number): boolean =>
    ![...places.values()].some(({ start, end }) => start === offset || end === offset);
  const [start, end] = [target.text.length - target.text.trimStart().length, target.text.trimEnd().length];
  if (!before.trim() && item.family === 'emoji' && isFree(start))
    return insertion(start, item.text + (/^\s/.test(after) ? ' ' : ''));
  const followsSentence = item.family === 'emoji' ? /[\p{L}\p{P}]\s*$/u : /[.!?。！？]\s*$/;
  if (after.trim() || !followsSentence.test(before.slice(-8)) || !isFree(end)) return undefined;
  if (item.family !== 'emoji' && stopsShort(source, target)) return undefined;
  return insertion(end, (/\s$/.test(before.slice(-1)) && target.language.spaced ? ' ' : '') + item.text);
}

/** Languages with a dual say "two days" in one word, and so leave a count out on purpose. */
const mayImplyCount = ({ language }: Analysis): boolean =>
  new Intl.PluralRules(language.code).resolvedOptions().pluralCategories.includes('two');

/** A placeholder goes between its two neighbours, where the translation has both side by side. */
function restoreBetween(aligned: AlignedSegment, item: MarkupItem, places: Places): Splice | undefined {
  const { source, target, pair } = aligned;
  const { from, to } = tokensIn(source, item);
  const [left, right] = [source.tokens[from - 1], source.tokens[to]];
  const counterpart =
    left?.norm === ':' && onlyColon(source) >= 0 ? onlyColon(target) : counterpartOf(aligned, from - 1);
  if (counterpart < 0) return undefined;
  const [before, after] = [target.tokens[counterpart], target.tokens[counterpart + 1]];
  const meetsRight =
    right && isWord(right) ? counterpartOf(aligned, to) === counterpart + 1 : right?.norm === after?.norm;
  // Without a word on each side, a verb or a preposition may want its object on the other.
  const keepsOrder =
    left.norm === ':' ||
    (pair.lexicon && isWord(left) && (isWord(right) || left.tag === 'INTJ' || (from === 1 && right?.norm === ',')));
  if (!meetsRight || !keepsOrder || (isWord(right) && mayImplyCount(target))) return undefined;
  const isOutOfTurn = ([other, place]: [MarkupItem, Span]): boolean =>
    /^%\d+\$/.test(target.text.slice(place.start, place.end)) ||
    (isSequential(other) && other.start < item.start !== place.start < before.end);
  if (isSequential(item) && [...places].some(isOutOfTurn)) return undefined;
  if (left.end === item.start && source.language.spaced) return undefined;
  if (isWord(right) && right.start === item.end && source.language.spaced) return undefined;
  return insertion(before.end, (target.language.spaced ? ' ' : '') + item.text);
}

/** The edit that puts a lost item back, with its other half if that is lost too. */
export function restore(aligned: AlignedSegment, item: MarkupItem, places: Places): Splice | undefined {
  const { source, target } = aligned;
  const { family, partner, text } = item;
  if (family === 'tag' && isOptional(text)) return undefined;
  if (partner) {
    const kept = places.get(partner);
    if (kept) return restoreHalf(aligned, item, partner, kept);
    const span = text.length > 1 ? wrapped(aligned, item, partner) : undefined;
    return span && { ...span, text: text + target.text.slice(span.start, span.end) + partner.text };
  }
  if (family === 'code') {
    const code = text.slice(1, -1);
    const start = target.text.indexOf(code);
    const span = { start, end: start + code.length };
    const { start: from, end: to } = spanOf(target, tokensIn(target, span));
    const isOnce = start >= 0 && start === target.text.lastIndexOf(code) && from === start && to === span.end;
    return isOnce &&
      !isCapitalised(code) &&
      target.text.split('`').length % 2 === 1 &&
      source.text.split(code).length === 2
      ? { ...span, text }
      : undefined;
  }
  if (family === 'link' || family === 'mention' || item.role) return undefined;
  return (
    restoreAtEnd(aligned, item, places) ??
    (family === 'emoji' ? undefined : restoreBetween(literal(aligned), item, places))
  );
}
