// The text of a segment in XLIFF or TMX. Each inline code reads as a short tag, such as <g id="1"> or <ph id="2"/>,
// which the editor keeps whole and compares with the source's.
import type { Span } from '../../base/contract.js';
import { MappedText } from '../mapped-text.js';
import { descendantsOf, type Element } from './element.js';
import { characterOf, type XmlText } from './text.js';

const PAIRED = new Set(['g', 'pc', 'hi']);
const STANDALONE = new Set(['x', 'bx', 'ex', 'ph', 'bpt', 'ept', 'it', 'ut', 'sc', 'ec']);

export interface Inline {
  mapped: MappedText;
  /** Each tag's markup in the file, and its element. */
  codes: Map<string, { markup: string; element: Element }>;
  /** The text that each element holds, or that runs from an <sc/> or <sm/> to its end. */
  spans: Map<Element, Span>;
}

/** What a segment takes from the others of its unit. */
export interface Surroundings {
  /** Codes to leave out of the text. */
  isHidden?(element: Element): boolean;
  /** The ids of the translate="no" markers that are open. Reading a segment updates it for the next. */
  protecting?: Set<string | undefined>;
}

/** The same for a code in a source and in its translation. Nothing for any other element. */
export function codeId({ local, attributes }: Element): string | undefined {
  const id = attributes.id ?? attributes.startRef;
  return id && (PAIRED.has(local) || STANDALONE.has(local)) ? `${local} ${id}` : undefined;
}

function tagOf({ local, attributes }: Element, openings: Map<string | undefined, string | undefined>): string {
  const plain = (value: string): string => value.replace(/[^\w.:-]/g, '_');
  // TMX matches codes across languages by `x`, which an <ept> takes from the <bpt> with its `i`.
  const id = attributes.id ?? attributes.startRef ?? attributes.x ?? openings.get(attributes.i) ?? attributes.i;
  return [
    local,
    id && `id="${plain(id)}"`,
    attributes.copyOf && `copyOf="${plain(attributes.copyOf)}"`,
    attributes.canDelete === 'yes' && 'canDelete="yes"',
  ]
    .filter(Boolean)
    .join(' ');
}

export function readInline(
  xml: XmlText,
  element: Element | undefined,
  { isHidden, protecting = new Set() }: Surroundings = {},
): Inline {
  const inline: Inline = { mapped: new MappedText(), codes: new Map(), spans: new Map() };
  const { mapped, codes, spans } = inline;
  const openings = new Map(
    descendantsOf(element).flatMap(({ local, attributes: { i, x } }) => (local === 'bpt' ? [[i, x]] : [])),
  );
  const started = new Map<string | undefined, Span>();
  let settled = 0;
  /** Fixes the text that was read since the last marker, if one protects it. */
  function protect(): void {
    if (protecting.size > 0)
      for (const piece of mapped.pieces.slice(settled)) if (piece.kind !== 'tag') piece.kind = 'fixed';
    settled = mapped.pieces.length;
  }
  function code(child: Element, tag: string, start: number, end: number): void {
    if (isHidden?.(child)) return;
    mapped.add('tag', tag, start, end);
    codes.set(tag, { markup: xml.slice({ start, end }), element: child });
  }
  function read(child: Element): void {
    const { local, attributes, start, end, content } = child;
    if (STANDALONE.has(local) || (PAIRED.has(local) && content.end === end))
      code(child, `<${tagOf(child, openings)}/>`, start, end);
    else if (PAIRED.has(local)) {
      code(child, `<${tagOf(child, openings)}>`, start, content.start);
      xml.readContent(child, mapped, visit);
      code(child, `</${local}>`, content.end, end);
    } else if (local === 'cp') mapped.add('escape', characterOf(Number(`0x${attributes.hex}`)), start, end);
    else if (local === 'sm' || local === 'em') {
      protect();
      if (attributes.translate === 'no') protecting.add(attributes.id);
      if (local === 'em') protecting.delete(attributes.startRef);
    } else if (attributes.mtype === 'protected' || attributes.translate === 'no')
      mapped.add('fixed', xml.textOf(child), start, end);
    // Other markers, such as comments and tracked changes, are not part of the text.
    else if (attributes.mtype !== 'x-sdl-deleted') xml.readContent(child, mapped, visit);
  }
  function visit(child: Element): void {
    const { local, attributes } = child;
    const start = mapped.text.length;
    read(child);
    const runsOn = local === 'sc' || local === 'sm';
    const span = { start, end: runsOn ? Number.POSITIVE_INFINITY : mapped.text.length };
    spans.set(child, span);
    if (runsOn) started.set(attributes.id, span);
    const ended = attributes.startRef && started.get(attributes.startRef);
    if (ended) ended.end = span.end;
  }
  if (element) xml.readContent(element, mapped, visit);
  protect();
  return inline;
}
