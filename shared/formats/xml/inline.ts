// A segment of XLIFF or TMX that can take edits.
import type { Span } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import { applyEdits, contains, type Splice } from '../../base/text/spans.js';
import { insertAt, type MappedPiece, type MappedText } from '../mapped-text.js';
import { descendantsOf, type Element } from './element.js';
import { codeId, type Inline, readInline, type Surroundings } from './inline-codes.js';
import { parseXml } from './reader.js';
import { escapeXml, type XmlText } from './text.js';

const TAG = /(<[^<>]+>)/;

/** The markup of each tag. TMX numbers the pairs of each text by `i`, so one from the source needs a free number. */
function markupOf(xml: XmlText, source: Inline, target: Inline): Map<string, string> {
  const numbersIn = ({ codes }: Inline): number[] =>
    [...codes.values()].map(({ element }) => Number(element.attributes.i) || 0);
  const taken = new Set(numbersIn(target));
  const highest = [...taken, ...numbersIn(source)].reduce((a, b) => Math.max(a, b), 0);
  const markup = new Map<string, string>();
  for (const [tag, code] of source.codes) {
    const { element } = code;
    const number = Number(element.attributes.i);
    const renumbered = (): string => xml.spliced([xml.setAttribute(element, 'i', String(highest + number))], element);
    markup.set(tag, number > 0 && taken.has(number) ? renumbered() : code.markup);
  }
  for (const [tag, code] of target.codes) markup.set(tag, code.markup);
  return markup;
}

/** A translation that can take edits, which may bring back its source's inline codes. */
export class InlineTarget {
  readonly source: string;
  readonly mt: string;
  readonly tags: string[];
  /** The stretches of `mt` that inline elements hold, each with its element and the source's of the same id. */
  readonly parts: (Span & { elements: Element[] })[];
  private readonly mapped: MappedText;
  private readonly codes: Map<string, string>;

  constructor(
    private readonly xml: XmlText,
    source: Element | undefined,
    private readonly target: Element | undefined,
    private readonly ascii: boolean,
    surroundings: Surroundings = {},
  ) {
    const [original, translation] = [
      readInline(xml, source, { isHidden: surroundings.isHidden }),
      readInline(xml, target, surroundings),
    ];
    [this.source, this.mt, this.mapped] = [original.mapped.text, translation.mapped.text, translation.mapped];
    this.codes = markupOf(xml, original, translation);
    const originals = new Map([...original.spans.keys()].map((element) => [element.attributes.id, element]));
    this.parts = [...translation.spans].map(([element, span]) => {
      const counterpart = element.attributes.id ? originals.get(element.attributes.id) : undefined;
      return { ...span, elements: counterpart ? [element, counterpart] : [element] };
    });
    this.tags = [...this.codes.keys()];
  }

  /** Without its tags, as length limits count it. */
  plain(text: string): string {
    return text
      .split(TAG)
      .filter((part) => !this.codes.has(part))
      .join('');
  }

  private write(text: string, { kind }: Pick<MappedPiece, 'kind'>): string {
    const markup = text
      .split(TAG)
      .map((part) => this.codes.get(part) ?? escapeXml(part, this.ascii))
      .join('');
    return kind === 'cdata' && (markup !== text || text.includes(']')) ? `]]>${markup}<![CDATA[` : markup;
  }

  /** An edit that only puts codes round some text leaves that text, and what the file has inside it, as it is. */
  private narrowed(edit: Splice): Splice[] {
    const old = this.mt.slice(edit.start, edit.end);
    const at = old && edit.text[0] === '<' ? edit.text.indexOf(old, edit.text.indexOf('>')) : -1;
    if (at < 0) return [edit];
    return [insertAt(edit.start, edit.text.slice(0, at)), insertAt(edit.end, edit.text.slice(at + old.length))];
  }

  /** A stretch of `mt` after the edits that fall inside it. */
  edited(span: Span, edits: readonly Splice[]): string {
    const inside = edits.filter((edit) => edit.start <= span.end && span.start <= edit.end);
    const reach = inside.every((edit) => contains(span, edit))
      ? span
      : { start: Math.min(span.start, inside[0].start), end: Math.max(span.end, inside[inside.length - 1].end) };
    const growth = inside.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
    return applyEdits(this.mt, inside).slice(reach.start, reach.end + growth);
  }

  splices(edits: readonly Splice[]): Splice[] {
    if (!this.mt && this.target && edits.length > 0)
      return [this.xml.append(this.target, [this.write(applyEdits('', edits), { kind: 'text' })])];
    return this.mapped.splices(
      edits.flatMap((edit) => this.narrowed(edit)),
      (text, piece) => this.write(text, piece),
    );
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

/** The segments of one unit. A code may move from one to another, and is then left out of both. */
export function segmentsOf(
  xml: XmlText,
  parts: readonly { source?: Element; target?: Element }[],
  ascii: boolean,
): InlineTarget[] {
  const homes = (side: 'source' | 'target'): Map<string | undefined, number> =>
    new Map(parts.flatMap((part, at) => descendantsOf(part[side]).map((element) => [codeId(element), at] as const)));
  const [before, after] = [homes('source'), homes('target')];
  const isHidden = (element: Element): boolean => {
    const id = codeId(element);
    return id !== undefined && before.has(id) && after.has(id) && before.get(id) !== after.get(id);
  };
  const surroundings = { isHidden, protecting: new Set<string>() };
  return parts.map(({ source, target }) => new InlineTarget(xml, source, target, ascii, surroundings));
}
