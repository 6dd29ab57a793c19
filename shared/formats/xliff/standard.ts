import { isSettled } from '../document.js';
import { childOf, childrenOf, type Element, prefixOf } from '../xml/element.js';
import { changeXmlNotes, type XmlContext } from '../xml/xml-format.js';
import type { Standing } from './segments.js';
import type { Tool } from './version-1.js';

// The values of `state-qualifier` in XLIFF 1.2.
const MEMORY = /^(?:(?:exact|fuzzy|id)-match|leveraged-(?:tm|repository|inherited|glossary)|tm-suggestion)$/;
const MACHINE = /^(?:leveraged-mt|mt-suggestion)$/;

function standardStanding(unit: Element): Standing {
  const { state = '', 'state-qualifier': qualifier = '' } = childOf(unit, 'target')?.attributes ?? {};
  const fresh = /^(?:new|needs-(?:translation|l10n|adaptation))$/.test(state);
  return {
    fresh,
    skip: state === 'final' || state === 'signed-off' ? 'approved' : undefined,
    origin: MEMORY.test(qualifier)
      ? 'memory'
      : fresh || state.startsWith('needs-') || MACHINE.test(qualifier)
        ? 'draft'
        : undefined,
  };
}

/** States and notes as XLIFF 1.2 itself has them. */
export const standard = (context: XmlContext): Tool => ({
  standing: standardStanding,
  mark(unit, _parts, revisions, edits) {
    const [target, existing, note] = [childOf(unit, 'target'), childrenOf(unit, 'note'), `${prefixOf(unit)}note`];
    const { added, removed } = changeXmlNotes(context, revisions, existing);
    const notes = added.map((text) => `<${note} from="Lacuna">${text}</${note}>`);
    const last = existing.at(-1) ?? target;
    const state = isSettled(revisions) ? 'translated' : 'needs-review-translation';
    return [
      ...edits,
      ...(target && edits.length > 0 ? [context.xml.setAttribute(target, 'state', state)] : []),
      ...removed.map((old) => context.xml.remove(old)),
      last ? context.xml.insertAfter(last, notes) : context.xml.append(unit, notes),
    ];
  },
});
