import { childOf, childrenOf, type Element } from '../xml/element.js';
import type { XmlContext } from '../xml/xml-format.js';
import type { Standing } from './segments.js';
import { standard } from './standard.js';
import { TRADOS_NAMESPACE, tradosComments } from './trados-comments.js';
import type { Part, Tool } from './version-1.js';

export const isTrados = (root: Element): boolean => root.attributes['xmlns:sdl'] === TRADOS_NAMESPACE;

// A segment that was split has an id such as "1 a", and a mark such as "1_x0020_a".
const definitionOf = (unit: Element, { mid }: Part): Element | undefined =>
  childrenOf(childOf(unit, 'seg-defs'), 'seg').find(
    ({ attributes }) => attributes.id === mid || attributes.id === mid?.replaceAll('_x0020_', ' '),
  );

function standingOf({ attributes: { locked, conf = '', origin = '' } }: Element): Standing {
  const byPerson = conf === 'Translated' || origin === 'interactive';
  return {
    fresh: origin === 'source' || !conf,
    skip: locked === 'true' ? 'locked' : conf.startsWith('Approved') ? 'approved' : undefined,
    origin: byPerson
      ? 'person'
      : /^(?:tm|auto-propagated|auto-aligned|document-match)$/.test(origin)
        ? 'memory'
        : 'draft',
  };
}

/** Trados Studio keeps each segment's state in `<sdl:seg>`. */
export function trados(context: XmlContext): Tool {
  const { xml } = context;
  const [fallback, comments] = [standard(context), tradosComments(context)];
  return {
    standing(unit, part) {
      const definition = definitionOf(unit, part);
      return definition ? standingOf(definition) : fallback.standing(unit, part);
    },
    mark(unit, parts, revisions, edits) {
      if (!childOf(unit, 'seg-defs')) return fallback.mark(unit, parts, revisions, edits);
      const splices = [...edits];
      for (const [at, part] of parts.entries()) {
        const [definition, { target }] = [definitionOf(unit, part), part];
        const level = revisions[at].review === 'settled' ? 'Translated' : 'Draft';
        if (definition && revisions[at].edits.length > 0) splices.push(xml.setAttribute(definition, 'conf', level));
        if (!target) continue;
        const { before, after } = comments.mark(target, revisions[at]);
        splices.unshift(...before);
        splices.push(...after);
      }
      return splices;
    },
    finish: comments.finish,
  };
}
