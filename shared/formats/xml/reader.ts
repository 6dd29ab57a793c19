// XML is never serialised again: saxes says where things are, and edits are spliced into the original text.
// It reads no DTD, so nothing is fetched and no entity is expanded.
import { SaxesParser } from 'saxes';
import { InputError, LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { Element } from './element.js';
import { XmlText } from './text.js';

export interface XmlRules {
  /** What the file is to be, for messages, and the names that its root may have. */
  what: string;
  roots: readonly string[];
  /** The elements to hand over. They know their ancestors, which forget them. */
  units: readonly string[];
  /** Whether a file with this root must come as one block. */
  whole?(root: Element): boolean;
}

export interface XmlBlock {
  xml: XmlText;
  root: Element;
  elements: Element[];
}

/** Reads XML a chunk at a time, and cuts it into blocks after whole units. */
class XmlReader {
  private readonly parser = new SaxesParser();
  private readonly open: Element[] = [];
  private readonly holders = new WeakSet<Element>();
  private root?: Element;
  private unit?: Element;
  private elements: Element[] = [];
  private text = '';
  private offset = 0;
  private held = 0;
  /** The latest chunk and where it starts. Searching `text` would join its chunks again for every tag. */
  private chunk = '';
  private chunkStart = 0;
  private earlierBracket = 0;

  constructor(
    private readonly name: string,
    private readonly rules: XmlRules,
  ) {
    this.parser.on('opentag', ({ name, attributes }) => this.enter(name, attributes));
    this.parser.on('closetag', ({ isSelfClosing }) => this.leave(isSelfClosing));
    this.parser.on('error', ({ message }) => {
      // CAT tools write control characters, such as Word's line break, as references that XML 1.0 forbids.
      if (message.endsWith('malformed character entity.')) return;
      const cause = message.replace(/^\d+:\d+: /, '');
      const advice = cause.startsWith('undefined entity')
        ? ' Write the character itself: entities from a DTD are not read.'
        : '';
      throw new InputError(`${name}, line ${this.parser.line} is not well-formed XML: ${cause}${advice}`);
    });
  }

  /** Where the tag that was just read starts. No tag holds a `<`. */
  private tagStart(): number {
    const found = this.chunk.lastIndexOf('<', this.parser.position - this.chunkStart - 1);
    return found === -1 ? this.earlierBracket : this.chunkStart + found;
  }

  private enter(name: string, attributes: Element['attributes']): void {
    const { position: end, line } = this.parser;
    const local = name.slice(name.indexOf(':') + 1);
    const element: Element = {
      name,
      local,
      attributes,
      start: this.tagStart(),
      end,
      content: { start: end, end },
      line,
      parent: this.open.at(-1),
      children: [],
    };
    if (!this.root && !this.rules.roots.includes(local))
      throw new InputError(`${this.name} is not ${this.rules.what}: it starts with <${name}>.`);
    this.root ??= element;
    if (this.rules.units.includes(local)) this.unit ??= element;
    if (++this.held > LIMITS.heldElements) throw this.tooLarge(`${LIMITS.heldElements} elements`);
    if (this.open.push(element) > LIMITS.xmlDepth) {
      throw new LimitError(
        `${this.name}, line ${line}: elements are nested deeper than the limit of ${LIMITS.xmlDepth}.`,
      );
    }
  }

  private leave(selfClosing: boolean): void {
    const element = this.open.pop() as Element;
    element.end = this.parser.position;
    if (!selfClosing) element.content.end = this.tagStart();
    if (element === this.unit) {
      this.elements.push(element);
      this.unit = undefined;
      for (const ancestor of this.open) this.holders.add(ancestor);
    } else if (!this.holders.has(element)) element.parent?.children.push(element);
  }

  private tooLarge(limit: string): LimitError {
    return new LimitError(`${this.name} needs more than the limit of ${limit} in memory at once. Split it.`);
  }

  private cut(end: number): XmlBlock {
    this.held = 0;
    const block = {
      xml: new XmlText(this.text.slice(0, end - this.offset), this.offset),
      root: this.root as Element,
      elements: this.elements,
    };
    [this.text, this.offset, this.elements] = [this.text.slice(end - this.offset), end, []];
    return block;
  }

  write(chunk: string): XmlBlock[] {
    if (this.chunk.includes('<')) this.earlierBracket = this.chunkStart + this.chunk.lastIndexOf('<');
    [this.chunkStart, this.chunk] = [this.chunkStart + this.chunk.length, chunk];
    this.text += chunk;
    if (this.text.length > LIMITS.heldCharacters) throw this.tooLarge(`${LIMITS.heldCharacters} characters`);
    this.parser.write(chunk);
    const last = this.elements.at(-1);
    return last && !this.rules.whole?.(this.root as Element) ? [this.cut(last.end)] : [];
  }

  end(): XmlBlock {
    this.parser.close();
    return this.cut(this.offset + this.text.length);
  }
}

export async function* streamXml(
  chunks: AsyncIterable<string> | Iterable<string>,
  name: string,
  rules: XmlRules,
): AsyncGenerator<XmlBlock> {
  const reader = new XmlReader(name, rules);
  for await (const chunk of chunks) yield* reader.write(chunk);
  yield reader.end();
}

/** A small piece of XML as one tree. */
export function parseXml(text: string, name: string, root: string): XmlBlock {
  const reader = new XmlReader(name, { what: `a <${root}>`, roots: [root], units: [] });
  reader.write(text);
  return reader.end();
}

/** Captures the encoding in an XML declaration. One that can be read as ASCII is not UTF-16, whatever it says. */
export const XML_DECLARATION = /^<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-?16)([\w.:-]+)/i;
