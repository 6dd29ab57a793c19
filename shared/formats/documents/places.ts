// Where a block that the translation dropped can be written, for a reviewer who types it.
import type { Splice } from '../../base/text/spans.js';
import { insertAt } from '../mapped-text.js';
import type { TextFile } from '../paired/text-file.js';
import { escapeXml } from '../xml/text.js';
import type { DocumentBlock } from './blocks.js';

/** Gives the way to write the block between its neighbours, or nothing if its markup there is in doubt. */
export type Placer = (
  file: TextFile,
  dropped: DocumentBlock,
  previous?: DocumentBlock,
  next?: DocumentBlock,
) => ((text: string) => Splice) | undefined;

const PROSE = /^(?:paragraph|heading \d)$/;
const ITEM_MARK = /^(?:[-*+]|\d{1,9}[.)]) +$/;

/** Only beside a paragraph, heading or list item that stands in nothing else, as there its marks are certain. */
export const placeInMarkdown =
  (spell: (text: string) => string): Placer =>
  (file, { kind }, previous, next) => {
    const { text } = file;
    const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    const lineStart = ({ start }: DocumentBlock): number => start - file.positionOf(start).column + 1;
    const markOf = (block: DocumentBlock): string => text.slice(lineStart(block), block.start);
    const isItem = kind === 'item';
    const isAlike = (block?: DocumentBlock): block is DocumentBlock =>
      block !== undefined && (isItem ? ITEM_MARK.test(markOf(block)) : PROSE.test(block.kind) && markOf(block) === '');
    const beside = [previous, next].find(isAlike);
    if (!beside || !(isItem || PROSE.test(kind))) return undefined;
    const mark = isItem ? markOf(beside) : kind === 'paragraph' ? '' : `${'#'.repeat(Number(kind.at(-1)))} `;
    const gap = lineEnd.repeat(isItem ? 1 : 2);
    const line = (typed: string): string => mark + spell(typed.trim()).replace(/^(\d*)(#+|[+.)-])(?= |$)/, '$1\\$2');
    if (beside === next) return (typed) => insertAt(lineStart(beside), line(typed) + gap);
    const end = beside.end + text.slice(beside.end).search(/[\r\n]|$/);
    return (typed) => insertAt(end, gap + line(typed));
  };

/** How far from a block's text its tags are sought. */
const REACH = 300;

export const placeInHtml: Placer = ({ text, encoding }, { kind }, previous, next) => {
  if (kind !== 'item' && !PROSE.test(kind)) return undefined;
  const name = kind === 'item' ? 'li' : kind === 'paragraph' ? 'p' : `h${kind.at(-1)}`;
  const element = (typed: string): string => `<${name}>${escapeXml(typed, !encoding.startsWith('utf-'))}</${name}>`;
  const isAlike = (block?: DocumentBlock): block is DocumentBlock =>
    kind === 'item' ? block?.kind === kind : PROSE.test(block?.kind ?? '');
  const siblings = kind === 'item' ? 'li' : '(?:p|h[1-6])';
  if (isAlike(previous)) {
    const closing = new RegExp(String.raw`^(?:\s|</\w+>)*?</${siblings}>`, 'i').exec(
      text.slice(previous.end, previous.end + REACH),
    );
    if (closing) return (typed) => insertAt(previous.end + closing[0].length, element(typed));
  }
  if (!isAlike(next)) return undefined;
  const opening = new RegExp(String.raw`<${siblings}(?:\s[^<>]*)?>\s*$`, 'i').exec(
    text.slice(Math.max(0, next.start - REACH), next.start),
  );
  return opening ? (typed) => insertAt(next.start - opening[0].length, element(typed)) : undefined;
};
