// A dropped clause often keeps a few stray links, to words that other clauses share with it. What it lacks is a
// stretch of the translation to call its own.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { clausesOf, rangeOfEach } from '../../language/analysis/clauses.js';
import type { Range } from '../../language/language.js';

export interface ClauseFeatures {
  /** The share of its weight that is linked into the one target clause that has most of it. */
  together: number;
  /** The largest share of any target clause that it explains. */
  owns: number;
  /** The share of its weight that nothing in the translation resembles, even a word that another has taken. */
  unseen: number;
}

export function clauseFeaturesOf({ target, links, coverage }: AlignedSegment): (clause: Range) => ClauseFeatures {
  const known = new Map<Range, ClauseFeatures>();
  let targetClauses: Range[] | undefined;

  function measure(clause: Range): ClauseFeatures {
    targetClauses ??= rangeOfEach(clausesOf(target));
    const { weight, uncovered } = coverage.source;
    const linked = new Map<Range, number>();
    let unseen = 0;
    for (let i = clause.from; i < clause.to; i++) {
      unseen += weight.values[i] * (1 - links.sourceBest[i]);
      const other = targetClauses[links.targetOf[i]];
      if (other) linked.set(other, (linked.get(other) ?? 0) + weight.values[i] - uncovered.values[i]);
    }
    const total = weight.in(clause) + 0.5;
    return {
      together: Math.max(0, ...linked.values()) / total,
      owns: Math.max(0, ...Array.from(linked, ([other, share]) => share / (coverage.target.weight.in(other) + 0.5))),
      unseen: unseen / total,
    };
  }

  return (clause) => {
    const features = known.get(clause) ?? measure(clause);
    known.set(clause, features);
    return features;
  };
}
