import type { Matching } from './compete.js';

/** Each token's strongest link, whether it points to its partner or its partner points to it. */
export function mutualLinks({ targetOf, sourceOf, sourceSupport, targetSupport }: Matching): Matching {
  const links = {
    targetOf: targetOf.slice(),
    sourceOf: sourceOf.slice(),
    sourceSupport: sourceSupport.slice(),
    targetSupport: targetSupport.slice(),
  };
  targetOf.forEach((target, source) => {
    if (target < 0 || sourceSupport[source] <= links.targetSupport[target]) return;
    links.sourceOf[target] = source;
    links.targetSupport[target] = sourceSupport[source];
  });
  sourceOf.forEach((source, target) => {
    if (source < 0 || targetSupport[target] <= links.sourceSupport[source]) return;
    links.targetOf[source] = target;
    links.sourceSupport[source] = targetSupport[target];
  });
  return links;
}
