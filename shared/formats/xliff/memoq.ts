import { isSettled } from '../document.js';
import { childOf, type Element } from '../xml/element.js';
import { changeXmlNotes, type XmlContext } from '../xml/xml-format.js';
import { COMMENT_DATE, commentId } from './comment-id.js';
import type { Standing } from './segments.js';
import type { Tool } from './version-1.js';

export const isMemoq = (root: Element): boolean => root.attributes['xmlns:mq'] === 'MQXliff';

function standing(unit: Element): Standing {
  const { 'mq:status': status = '', 'mq:locked': locked = 'false', 'mq:percent': percent } = unit.attributes;
  const approved = /^(?:Proofread|Reviewer\dConfirmed)$/.test(status);
  const byPerson = approved || /^(?:ManuallyConfirmed|(?:Partially)?Edited)$/.test(status);
  const byMachine =
    status === 'MachineTranslated' || childOf(unit, 'insertedmatch')?.attributes.source?.startsWith('MT /');
  return {
    fresh: status === 'NotStarted',
    skip: locked !== 'false' ? 'locked' : approved ? 'approved' : undefined,
    origin: byPerson ? 'person' : !byMachine && Number(percent) > 0 ? 'memory' : 'draft',
  };
}

/** memoQ keeps a row's state in `mq:status`, and its comments in `<mq:comments>`. */
export const memoq = (context: XmlContext): Tool => ({
  standing,
  mark(unit, _parts, revisions, edits) {
    const { xml } = context;
    const list = childOf(unit, 'comments');
    const { added, removed } = changeXmlNotes(context, revisions, list?.children ?? []);
    const comments = added.map(
      (note) =>
        `<mq:comment id="${commentId(unit.start, note)}" creatoruser="Lacuna" time="${COMMENT_DATE}" deleted="false" category="0" appliesto="Row" origin="User">${note}</mq:comment>`,
    );
    const status = isSettled(revisions) ? 'ManuallyConfirmed' : 'PartiallyEdited';
    const splices = edits.length > 0 ? [...edits, xml.setAttribute(unit, 'mq:status', status)] : [];
    if (list) splices.push(...xml.changeList(list, comments, removed));
    else if (comments.length > 0) splices.push(xml.append(unit, [`<mq:comments>${comments.join('')}</mq:comments>`]));
    return splices;
  },
});
