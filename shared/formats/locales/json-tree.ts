import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { BACKSLASH, decoded, literal, readBackslash, unicodeEscaped } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import type { Message } from './catalog.js';

export type { Node };

/** Comments and trailing commas are allowed, as the tools that load locale files often allow them. */
export function parseJsonTree(file: TextFile): Node | undefined {
  let depth = 0;
  const enter = (offset: number): void => file.checkDepth(++depth, offset);
  const leave = (): void => void depth--;
  visit(file.text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
  const errors: ParseError[] = [];
  const root = parseTree(file.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length === 0) return root;
  const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw file.error(errors[0].offset, `it is not valid JSON: ${cause.toLowerCase()}`);
}

/** An object's members, or an array's items by their index. */
export const membersOf = (node: Node | undefined): [key: string, value: Node][] =>
  (node?.children ?? []).map((child, index) =>
    child.type === 'property' && child.children ? [child.children[0].value, child.children[1]] : [`${index}`, child],
  );

export const memberOf = (node: Node | undefined, name: string): Node | undefined =>
  membersOf(node).findLast(([key]) => key === name)?.[1];

export function jsonMessage({ text, encoding }: TextFile, key: string, { offset, length }: Node): Message {
  const value = decoded(literal(text, offset + 1, offset + length - 1), BACKSLASH, readBackslash);
  function spell(added: string): string {
    const escaped = JSON.stringify(added).slice(1, -1);
    return encoding.startsWith('utf-') ? escaped : unicodeEscaped(escaped);
  }
  return { key, value, at: offset, splices: (edits) => value.splices(edits, spell) };
}
