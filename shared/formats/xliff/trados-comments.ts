import type { Splice } from '../../base/text/spans.js';
import type { Revision } from '../document.js';
import { insertAt } from '../mapped-text.js';
import { childOf, descendantsOf, type Element, prefixOf } from '../xml/element.js';
import { changeXmlNotes, type XmlContext } from '../xml/xml-format.js';
import { COMMENT_DATE, commentId } from './comment-id.js';

export const TRADOS_NAMESPACE = 'http://sdl.com/FileTypes/SdlXliff/1.0';

interface TradosComments {
  /** The changes to a segment's marks. At the same point, they go `before` and `after` those of its text. */
  mark(target: Element, revision: Revision): { before: Splice[]; after: Splice[] };
  /** The changes to the definitions. */
  finish(): Splice[];
}

const idOf = ({ attributes }: Element): string | undefined => attributes['sdl:cid'];
const commentsOf = (definition?: Element): Element[] => childOf(definition, 'Comments')?.children ?? [];

/** Trados Studio defines comments at the top of the file, and wraps the text that they are about in a mark. */
export function tradosComments(context: XmlContext): TradosComments {
  const { xml, root, elements } = context;
  const info = childOf(root, 'doc-info');
  const list = childOf(info, 'cmt-defs');
  const definitions = new Map(list?.children.map((one) => [one.attributes.id, one]));
  const commentsAt = (mark: Element): Element[] => commentsOf(definitions.get(idOf(mark)));
  const defined: string[] = [];
  const unwrapped: Element[] = [];
  const dropped = new Set<Element>();

  function define(id: string, notes: string[]): void {
    const comments = notes.map(
      (note) => `<Comment severity="Medium" user="Lacuna" date="${COMMENT_DATE}" version="1.0">${note}</Comment>`,
    );
    defined.push(`<cmt-def id="${id}"><Comments xmlns="">${comments.join('')}</Comments></cmt-def>`);
  }

  /** Both halves of a segment that was split may point to one definition. */
  function unused(): Element[] {
    const gone = new Set(unwrapped.splice(0));
    if (gone.size === 0) return [];
    const ids = new Set([...gone].map(idOf));
    for (const mark of elements.flatMap(descendantsOf)) if (!gone.has(mark)) ids.delete(idOf(mark));
    return [...ids].flatMap((id) => definitions.get(id) ?? []);
  }

  return {
    mark(target, revision) {
      const marks = descendantsOf(target).filter((mark) => commentsAt(mark).length > 0);
      const { added, removed } = changeXmlNotes(context, [revision], marks.flatMap(commentsAt));
      const [before, after]: Splice[][] = [[], []];
      for (const mark of marks) {
        const stale = commentsAt(mark).filter((comment) => removed.includes(comment));
        if (stale.length < commentsAt(mark).length) for (const comment of stale) dropped.add(comment);
        else {
          unwrapped.push(mark);
          after.push({ start: mark.start, end: mark.content.start, text: '' });
          after.push({ start: mark.content.end, end: mark.end, text: '' });
        }
      }
      if (added.length > 0 && target.content.end < target.end) {
        const [id, name] = [commentId(target.start, added), `${prefixOf(target)}mrk`];
        define(id, added);
        before.push(insertAt(target.content.start, `<${name} mtype="x-sdl-comment" sdl:cid="${id}">`));
        after.push(insertAt(target.content.end, `</${name}>`));
      }
      return { before, after };
    },
    finish() {
      const added = defined.splice(0);
      const splices = [...dropped].map((comment) => xml.remove(comment));
      dropped.clear();
      if (list) return [...splices, ...xml.changeList(list, added, unused())];
      if (added.length === 0) return [];
      const markup = `<cmt-defs>${added.join('')}</cmt-defs>`;
      if (info) return [xml.append(info, [markup])];
      return [insertAt(root.content.start, `<doc-info xmlns="${TRADOS_NAMESPACE}">${markup}</doc-info>`)];
    },
  };
}
