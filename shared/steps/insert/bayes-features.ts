// The features of Mundt et al. (2012), section 3.5.
import type { Tag } from '../../language/language.js';
import { simplifyTag } from '../../language/simplify-tag.js';
import type { Observation } from '../../ml/bayes-network.js';
import { anchorsOf, type Placement } from './place.js';

const EDGE = 'edge';
const simplified = (tag: Tag | typeof EDGE): string => (tag === EDGE ? EDGE : simplifyTag(tag));

export function slotFeatures(placement: Placement, slot: number): Observation {
  const { target, partial, tag } = placement;
  const { left, right } = anchorsOf(placement);
  const [before, after] = [slot - 1, slot].map((at): Tag | typeof EDGE => target.tokens[at]?.tag ?? EDGE);
  const [simpleBefore, simpleAfter, simple] = [before, after, tag].map(simplified);
  return {
    position: slot,
    relativePosition: slot / Math.max(1, target.tokens.length),
    leftOffset: slot - left,
    rightOffset: slot - right,
    partialOffset: partial < 0 ? 'none' : slot - partial,
    before,
    after,
    beforeAndWord: `${before} ${tag}`,
    wordAndAfter: `${tag} ${after}`,
    beforeAndAfter: `${before} ${after}`,
    simpleBefore,
    simpleAfter,
    simpleBeforeAndWord: `${simpleBefore} ${simple}`,
    simpleWordAndAfter: `${simple} ${simpleAfter}`,
    simpleBeforeAndAfter: `${simpleBefore} ${simpleAfter}`,
  };
}
