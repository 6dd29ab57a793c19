// The text of a segment in XLIFF or TMX. Each inline code reads as a short tag, such as <g id="1"> or <ph id="2"/>,
// which the editor keeps whole and compares with the source's.
import { InputError } from '../../base/errors.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { MappedText, type Piece } from '../mapped-text.js';
import { descendantsOf, type Element } from './element.js';
import { parseXml } from './reader.js';
import { characterOf, escapeXml, type XmlText } from './text.js';

const PAIRED = new Set(['g', 'pc', 'hi']);
const STANDALONE = new Set(['x', 'bx', 'ex', 'ph', 'bpt', 'ept', 'it', 'ut', 'sc', 'ec']);

interface Inline {
  mapped: MappedText;
  /** Each tag's markup in the file. */
  codes: Map<string, string>;
}

function tagOf({ local, attributes }: Element, openings: Map<string | undefined, string | undefined>): string {
  // TMX matches codes across languages by `x`, which an <ept> takes from the <bpt> with its `i`.
  const id = attributes.id ?? attributes.startRef ?? attributes.x ?? openings.get(attributes.i) ?? attributes.i;
  return id ? `${local} id="${id.replace(/[^\w.:-]/g, '_')}"` : local;
}

export function readInline(xml: XmlText, element: Element | undefined): Inline {
  const [mapped, codes] = [new MappedText(), new Map<string, string>()];
  const openings = new Map(
    descendantsOf(element).flatMap(({ local, attributes: { i, x } }) => (local === 'bpt' ? [[i, x]] : [])),
  );
  function code(tag: string, start: number, end: number): void {
    mapped.add('tag', tag, start, end);
    codes.set(tag, xml.slice({ start, end }));
  }
  function visit(child: Element): void {
    const { local, attributes, start, end, content } = child;
    if (STANDALONE.has(local) || (PAIRED.has(local) && content.end === end))
      code(`<${tagOf(child, openings)}/>`, start, end);
    else if (PAIRED.has(local)) {
      code(`<${tagOf(child, openings)}>`, start, content.start);
      xml.readContent(child, mapped, visit);
      code(`</${local}>`, content.end, end);
    } else if (local === 'cp') mapped.add('escape', characterOf(Number(`0x${attributes.hex}`)), start, end);
    else if (attributes.mtype === 'protected' || attributes.translate === 'no')
      mapped.add('fixed', xml.textOf(child), start, end);
    // Other markers, such as comments and tracked changes, are not part of the text.
    else if (attributes.mtype !== 'x-sdl-deleted') xml.readContent(child, mapped, visit);
  }
  if (element) xml.readContent(element, mapped, visit);
  return { mapped, codes };
}

const TAG = /(<[^<>]+>)/;

/** A translation that can take edits, which may bring back its source's inline codes. */
export class InlineTarget {
  readonly source: string;
  readonly mt: string;
  readonly tags: string[];
  private readonly mapped: MappedText;
  private readonly codes: Map<string, string>;

  constructor(
    private readonly xml: XmlText,
    source: Element | undefined,
    private readonly target: Element | undefined,
    private readonly ascii: boolean,
  ) {
    const [original, translation] = [readInline(xml, source), readInline(xml, target)];
    [this.source, this.mt, this.mapped] = [original.mapped.text, translation.mapped.text, translation.mapped];
    this.codes = new Map([...original.codes, ...translation.codes]);
    this.tags = [...this.codes.keys()];
  }

  /** Without its tags, as length limits count it. */
  plain(text: string): string {
    return text
      .split(TAG)
      .filter((part) => !this.codes.has(part))
      .join('');
  }

  private write(text: string, { kind }: Pick<Piece, 'kind'>): string {
    const markup = text
      .split(TAG)
      .map((part) => this.codes.get(part) ?? escapeXml(part, this.ascii))
      .join('');
    return kind === 'cdata' && (markup !== text || text.includes(']')) ? `]]>${markup}<![CDATA[` : markup;
  }

  splices(edits: readonly Splice[]): Splice[] {
    if (!this.mt && this.target && edits.length > 0)
      return [this.xml.append(this.target, [this.write(applyEdits('', edits), { kind: 'text' })])];
    return this.mapped.splices(edits, (text, piece) => this.write(text, piece));
  }

  refuse(edits: readonly Splice[]): string | undefined {
    if (!this.target) return 'the unit has no target element';
    if (edits.some((edit) => this.mapped.breaks(edit))) return 'it would change an inline code or protected text';
    const output = applyEdits(this.mt, edits);
    const kept = this.tags.every((tag) => {
      const [before, after, wanted] = [this.mt, output, this.source].map((text) => text.split(tag).length);
      return after >= Math.min(before, wanted) && after <= Math.max(before, wanted);
    });
    return kept && this.staysWellFormed(edits) ? undefined : 'it would lose, repeat or misplace an inline code';
  }

  private staysWellFormed(edits: readonly Splice[]): boolean {
    try {
      if (this.target) parseXml(this.xml.spliced(this.splices(edits), this.target), 'The edit', this.target.local);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}
