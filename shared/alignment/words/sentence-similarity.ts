import type { Analysis } from '../../language/language.js';
import type { Similarity } from '../sentences/align-sentences.js';
import type { Edge } from './edges.js';

/** The share of some source sentences' content words that some target sentences translate. */
export function sentenceSimilarity({ tokens }: Analysis, edges: readonly Edge[]): Similarity {
  let edgesOf: Edge[][] | undefined;
  return (source, target) => {
    if (!edgesOf) {
      edgesOf = tokens.map(() => []);
      for (const edge of edges) edgesOf[edge.source].push(edge);
    }
    let [explained, words] = [0, 0];
    for (let i = source.from; i < source.to; i++) {
      if (!tokens[i].content) continue;
      let best = 0;
      for (const edge of edgesOf[i]) {
        if (edge.target >= target.from && edge.target < target.to) best = Math.max(best, edge.strength);
      }
      explained += best;
      words++;
    }
    return explained / (words || 1);
  };
}
