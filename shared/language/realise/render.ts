// Turns a realisation into splices. Tags are never moved: spacing looks through them to the words on each side.
import type { Span } from '../../base/contract.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import type { Analysis, Token } from '../language.js';
import { isBlockTag, isPunctuation, isTag, type Realisation, type Word } from './realisation.js';
import type { Wording } from './realiser.js';
import { gapBetween, isAsciiMark, isProclitic, joinAdded, opens, touchesNext } from './spacing.js';

/** A word of the target, or all the added words, with the span that it takes. */
interface Block extends Splice {
  first: Word;
  last: Word;
  changed: boolean;
}

const opensElement = (token: Pick<Token, 'kind' | 'text'> | undefined): boolean =>
  token !== undefined && isTag(token) && !/^<\/|\/>$/.test(token.text);

/** An insertion holds on to the word before it, unless that starts something. */
function spanOf({ target, place, hints, before, added }: Realisation): Span {
  const { tokens } = target;
  if (place.from < place.to) return { start: tokens[place.from].start, end: tokens[place.to - 1].end };
  const [left, right] = [tokens[place.from - 1], tokens[place.from]];
  const leansRight = added.every(isTag)
    ? opensElement(added[0])
    : !left ||
      opensElement(left) ||
      opens(target, place.from - 1) ||
      (!target.language.spaced && isAsciiMark(left) && !isPunctuation(added[0])) ||
      (!before[0] && hints.unit !== 'sentence');
  const at = (leansRight ? right?.start : undefined) ?? left?.end ?? 0;
  return { start: at, end: at };
}

/** The words that an edit at the edge of a sentence must keep its distance from. */
function outerWord({ tokens }: Analysis, start: number, step: number): Word[] {
  for (let index = start; tokens[index] && !isBlockTag(tokens[index]); index += step) {
    if (!isTag(tokens[index])) return [{ ...tokens[index], index }];
  }
  return [];
}

function blocksOf(realisation: Realisation): Block[] {
  const { target, place } = realisation;
  const old = (word: Word): Block => {
    const { start, end, text } = target.tokens[word.index ?? 0];
    // A Chinese particle is deleted away from the slot, so it takes its own space along.
    const space = Number(!word.text && !target.language.spaced && target.text[start - 1] === ' ');
    return { start: start - space, end, text: word.text, first: word, last: word, changed: word.text !== text };
  };
  const before =
    realisation.before.length > 0 ? realisation.before.toReversed() : outerWord(target, place.from - 1, -1);
  const after = realisation.after.length > 0 ? realisation.after : outerWord(target, place.to, 1);
  const words = realisation.added.filter(({ text }) => text);
  const added = {
    ...spanOf(realisation),
    text: joinAdded(target, words),
    first: words[0],
    last: words[words.length - 1],
    changed: true,
  };
  return [...before.map(old), ...(words.length > 0 ? [added] : []), ...after.map(old)];
}

/** The stretches between two blocks that no token covers. */
function gapsBetween({ target, place }: Realisation, left: Block, right: Block): Span[] {
  const gaps: Span[] = [];
  let start = left.end;
  for (let at = (left.last.index ?? place.to - 1) + 1; at < (right.first.index ?? place.from); at++) {
    gaps.push({ start, end: target.tokens[at].start });
    start = target.tokens[at].end;
  }
  return [...gaps, { start, end: right.start }];
}

/** A substitute stays joined to what its forerunner was joined to: "$5", "5km", "<unk>-based". */
function keepsJoin({ target, place }: Realisation, left: Block, right: Block): boolean {
  const neighbour = [left, right].find(({ first }) => first.index !== undefined);
  if (place.from === place.to || !neighbour || neighbour.changed || left.end !== right.start) return false;
  const replaced = target.tokens[neighbour === left ? place.from : place.to - 1];
  return target.language.spaced && replaced.kind !== 'punctuation' && !isProclitic(target, replaced);
}

/** The changes that leave the right space between two blocks. */
function respace(realisation: Realisation, left: Block, right: Block): Splice[] {
  const { text, tokens } = realisation.target;
  const wanted =
    (realisation.added.every(isTag) && realisation.added.length > 0) || keepsJoin(realisation, left, right)
      ? undefined
      : gapBetween(realisation.target, left.last, right.first);
  const gaps = gapsBetween(realisation, left, right);
  const filled = gaps.filter(({ start, end }) => start < end);
  if (wanted && filled.length === 0) {
    const first = (left.last.index ?? realisation.place.to - 1) + 1;
    const outsideTags = gaps.find((_, i) => opensElement(tokens[first + i])) ?? gaps[gaps.length - 1];
    return [{ ...outsideTags, text: wanted }];
  }
  // Where a word was deleted, two spaces meet.
  const extraSpaces = wanted === '' ? filled : filled.slice(1).filter(({ start }) => text[start - 1] !== '>');
  return extraSpaces
    .filter(({ start, end }) => !/[\n\t]/.test(text.slice(start, end)))
    .map((gap) => ({ ...gap, text: '' }));
}

const spliceOf = ({ start, end, text }: Splice): Splice => ({ start, end, text });

/** Each change of space is made a part of the change of words that it touches, the added words for choice. */
function splicesOf(realisation: Realisation): Splice[] {
  const blocks = blocksOf(realisation);
  const standing = blocks.filter(({ text }) => text);
  const joins = standing.slice(1).map((right, at) => [standing[at], right] as const);
  const changes = joins.map(([left, right]) =>
    left.changed || right.changed ? respace(realisation, left, right) : [],
  );
  const apart: Splice[] = [];
  joins.forEach(([left, right], at) => {
    for (const change of changes[at]) {
      const [byLeft, byRight] = [
        left.changed && left.end === change.start,
        right.changed && right.start === change.end,
      ];
      if (byRight && (!byLeft || right.first.index === undefined))
        Object.assign(right, { start: change.start, text: change.text + right.text });
      else if (byLeft) Object.assign(left, { end: change.end, text: left.text + change.text });
      else apart.push(change);
    }
  });
  return [...blocks.filter(({ changed }) => changed), ...apart]
    .map(spliceOf)
    .sort((a, b) => a.start - b.start || a.end - b.end);
}

/** Reads the changed stretch again, with a neighbour on each side, since a join can change how words are cut. */
function changedNorms(target: Analysis, splices: readonly Splice[], near: number): Omit<Wording, 'splices'> {
  const { tokens, language } = target;
  const isBound = (at: number): boolean =>
    language.spaced && (touchesNext(target, at) || /'$/.test(tokens[at].norm) || /^'/.test(tokens[at + 1].norm));
  const [first, last] = [splices[0].start, splices[splices.length - 1].end];
  let [from, to] = [Math.max(near - 1, 0), Math.min(near + 1, tokens.length)];
  while (from > 0 && (tokens[from].start >= first || isBound(from - 1))) from--;
  while (to < tokens.length && (tokens[to - 1].end <= last || isBound(to - 1))) to++;
  const start = from > 0 ? tokens[from].start : 0;
  const stretch = target.text.slice(start, to < tokens.length ? tokens[to - 1].end : undefined);
  const shifted = splices.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start }));
  const norms = language.words(applyEdits(stretch, shifted));
  for (; from < to && norms.at(-1) === tokens[to - 1].norm; to--) norms.pop();
  let same = 0;
  while (from + same < to && norms[same] === tokens[from + same].norm) same++;
  return { replaced: { from: from + same, to }, norms: norms.slice(same) };
}

/** None if the realisation changes nothing. */
export function render(realisation: Realisation): Wording[] {
  const { target, place } = realisation;
  const splices = splicesOf(realisation).filter(({ start, end, text }) => target.text.slice(start, end) !== text);
  return splices.length > 0 ? [{ splices, ...changedNorms(target, splices, place.from) }] : [];
}
