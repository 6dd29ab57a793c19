// An ICU message with plurals or selects is read as whole sentences, one for each branch of the translation:
// translators move words in and out of the branches, so a branch alone would seem to have lost them.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Span } from '../../base/contract.js';
import { LIMITS } from '../../base/limits.js';

export type IcuMessage = MessageFormatElement[];
/** The branch to take, by argument. Any other argument takes `other`. */
export type Selection = ReadonlyMap<string, string>;

/** A stretch of a sentence, and where it stands in the message. */
interface Piece extends Span {
  from: number;
  to: number;
  depth: number;
}

export interface BranchSentence {
  text: string;
  pieces: Piece[];
}

const NEAREST: Record<string, string> = { zero: '=0', one: '=1', two: '=2', '=0': 'zero', '=1': 'one', '=2': 'two' };

const isChoice = (element: MessageFormatElement) => element.type === TYPE.plural || element.type === TYPE.select;

/** Each plural or select opens two braces, and the parser recurses into them. */
export function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const [brace] of text.matchAll(/[{}]/g)) {
    depth = Math.max(0, depth + (brace === '{' ? 1 : -1));
    if (depth > 2 * LIMITS.messageDepth + 1) return true;
  }
  return false;
}

/** Nothing for text that is not a valid message. */
export function parseMessage(text: string): IcuMessage | undefined {
  if (isTooDeep(text)) return undefined;
  try {
    return parse(text, {
      captureLocation: true,
      ignoreTag: true,
      requiresOtherClause: false,
      shouldParseSkeletons: false,
    });
  } catch {
    return undefined;
  }
}

/** Choices that between them reach every branch. */
export const choicesOf = (message: IcuMessage, above: Selection = new Map()): Selection[] =>
  message.filter(isChoice).flatMap(({ value, options }) =>
    Object.entries(options).flatMap(([selector, branch]) => {
      const choice = new Map([...above, [value, selector]]);
      const below = choicesOf(branch.value, choice);
      return below.length > 0 ? below : [choice];
    }),
  );

/** The arguments and `#` signs in all branches. */
export const countArguments = (message: IcuMessage): number =>
  message
    .flatMap((element) =>
      isChoice(element)
        ? Object.values(element.options).map(({ value }) => countArguments(value))
        : [element.type === TYPE.literal ? 0 : 1],
    )
    .reduce((sum, count) => sum + count, 0);

/**
 * `#` is spelled out as its argument, so that it is checked like any placeholder. With `seen`, what surrounds the
 * chosen branch is left out if an earlier sentence had it.
 */
export function sentenceOf(
  raw: string,
  message: IcuMessage,
  choice: Selection,
  seen?: Set<MessageFormatElement>,
): BranchSentence {
  const sentence: BranchSentence = { text: '', pieces: [] };
  function walk(elements: IcuMessage, depth: number, counted: string, isChosen = false): void {
    const isBranch = isChosen && !elements.some(isChoice);
    for (const element of elements) {
      if (isChoice(element)) {
        const { value, options, type } = element;
        const selector = [choice.get(value), NEAREST[choice.get(value) ?? ''], 'other'].find(
          (key) => key && Object.hasOwn(options, key),
        );
        walk(
          (selector ? options[selector] : Object.values(options)[0]).value,
          depth + 1,
          type === TYPE.plural ? value : counted,
          choice.has(value),
        );
        continue;
      }
      if (!isBranch && seen?.has(element)) continue;
      seen?.add(element);
      const [from = 0, to = 0] = [element.location?.start.offset, element.location?.end.offset];
      const start = sentence.text.length;
      sentence.text += element.type === TYPE.pound ? `{${counted}}` : raw.slice(from, to);
      sentence.pieces.push({ start, end: sentence.text.length, from, to, depth });
    }
  }
  walk(message, 0, '');
  return sentence;
}

const within = ({ start, end, from, to }: Piece, offset: number): number =>
  offset === end ? to : Math.min(to, from + offset - start);

/** Where a span of a sentence stands in its message. A point on the edge of a branch falls inside it. */
export function spanInMessage({ pieces }: BranchSentence, { start, end }: Span): Span {
  const touching = pieces.filter((piece) =>
    start === end ? piece.start <= start && start <= piece.end : piece.start < end && start < piece.end,
  );
  if (touching.length === 0) return { start: 0, end: 0 };
  if (start < end) return { start: within(touching[0], start), end: within(touching[touching.length - 1], end) };
  const at = within(touching.toSorted((a, b) => b.depth - a.depth)[0], start);
  return { start: at, end: at };
}

export const passesThrough = ({ pieces }: BranchSentence, offset: number): boolean =>
  pieces.some(({ from, to }) => from <= offset && offset <= to);
