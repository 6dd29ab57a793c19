import type { Span } from '../../base/contract.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { inOrder, insertAt, MappedText } from '../mapped-text.js';
import type { Element } from './element.js';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };
const SPECIAL = /&([^;]*);|<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>|\r\n?/gs;
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;

export const characterOf = (code: number): string =>
  code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '\ufffd';

/** Text that stays text. With `ascii`, it fits any encoding. */
export function escapeXml(text: string, ascii = false): string {
  const escaped = text.replace(FORBIDDEN, '\ufffd').replace(/[&<>\r]/g, (character) => ESCAPES[character]);
  return ascii ? escaped.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`) : escaped;
}

/** A stretch of an XML file. Offsets count from the start of the file. */
export class XmlText {
  constructor(
    private readonly text: string,
    private readonly offset = 0,
  ) {}

  slice({ start, end }: Span): string {
    return this.text.slice(start - this.offset, end - this.offset);
  }

  /** Adds the character data in a span that holds no elements. */
  readText(span: Span, into: MappedText): void {
    const raw = this.slice(span);
    let done = 0;
    for (const { 0: whole, 1: entity, 2: cdata, index } of raw.matchAll(SPECIAL)) {
      const at = span.start + index;
      into.add('text', raw.slice(done, index), span.start + done);
      if (cdata !== undefined) into.add('cdata', cdata, at + '<![CDATA['.length);
      else if (entity)
        into.add('escape', ENTITIES[entity] ?? characterOf(Number(`0${entity.slice(1)}`)), at, at + whole.length);
      else if (whole[0] === '\r') into.add('escape', '\n', at, at + whole.length);
      done = index + whole.length;
    }
    into.add('text', raw.slice(done), span.start + done);
  }

  /** Adds an element's text, and hands each child to `visit` in its turn. */
  readContent(
    element: Element,
    into: MappedText,
    visit = (child: Element): void => this.readContent(child, into),
  ): void {
    let start = element.content.start;
    if (start < element.end) into.emptyAt ??= start;
    for (const child of element.children) {
      this.readText({ start, end: child.start }, into);
      visit(child);
      start = child.end;
    }
    this.readText({ start, end: element.content.end }, into);
  }

  textOf(element: Element | undefined): string {
    const mapped = new MappedText();
    if (element) this.readContent(element, mapped);
    return mapped.text;
  }

  /** The value is one of ours, and needs no escaping. */
  setAttribute(element: Element, name: string, value: string): Splice {
    const start = element.start + 1 + element.name.length;
    let end = start;
    for (const { 0: whole, 1: found, 2: quoted, index } of this.slice({ start, end: element.content.start }).matchAll(
      ATTRIBUTE,
    )) {
      end = start + index + whole.length;
      if (found === name) return { start: end - quoted.length + 1, end: end - 1, text: value };
    }
    return insertAt(end, ` ${name}="${value}"`);
  }

  /** The line end and indentation before an element, for a new one beside it. */
  indentOf({ start }: Element): string {
    return /(?:\r\n?|\n)[ \t]*$/.exec(this.slice({ start: Math.max(this.offset, start - 200), end: start }))?.[0] ?? '';
  }

  insertAfter(element: Element, markup: readonly string[]): Splice {
    return insertAt(element.end, markup.map((one) => this.indentOf(element) + one).join(''));
  }

  insertBefore(element: Element, markup: readonly string[]): Splice {
    return insertAt(element.start, markup.map((one) => one + this.indentOf(element)).join(''));
  }

  /** Adds last children, and opens the element if it is written `<empty/>`. */
  append(element: Element, markup: readonly string[]): Splice {
    const { children, content, end, name } = element;
    if (children.length > 0) return this.insertAfter(children[children.length - 1], markup);
    return content.end < end
      ? insertAt(content.end, markup.join(''))
      : { start: end - 2, end, text: `>${markup.join('')}</${name}>` };
  }

  remove(element: Element): Splice {
    return { start: element.start - this.indentOf(element).length, end: element.end, text: '' };
  }

  /** Adds and removes the children of a list. The list goes with its last child, as schemas allow no empty one. */
  changeList(list: Element, added: readonly string[], removed: readonly Element[]): Splice[] {
    const splices = removed.map((child) => this.remove(child));
    if (added.length > 0) return [...splices, this.append(list, added)];
    return removed.length > 0 && removed.length === list.children.length ? [this.remove(list)] : splices;
  }

  /** A span, by default all of the text, with splices in any order. */
  spliced(
    splices: readonly Splice[],
    span: Span = { start: this.offset, end: this.offset + this.text.length },
  ): string {
    const moved = inOrder(splices).map(({ start, end, text }) => ({
      start: start - span.start,
      end: end - span.start,
      text,
    }));
    return applyEdits(this.slice(span), moved);
  }
}
