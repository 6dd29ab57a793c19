// Two nouns round a verb that may stand in each other's places, going by the order of the translation and the source.

import { fluencyGain } from '../../language/lm/cohesion.js';
import type { Features } from '../../ml/boosted-trees.js';
import { counterpartsOf, isNoun, jumps, neighbourFit, nounPairs } from './noun-order.js';
import { AGENT } from './roles.js';
import type { Affinity } from './senses.js';
import type { Evidence, Suspect } from './suspect.js';

/** A partner with a lower cosine is chance. */
const ALIKE = 0.35;

/** `places` has each token's counterpart in another text, or -1. */
function orderFeatures(name: string, places: number[]): (a: number, b: number) => Features {
  const asWritten = jumps(places);
  const [saved, apart, known] = ['Saved', 'Apart', 'Known'].map((measure) => name + measure);
  return (a, b) => ({
    [saved]: asWritten - jumps(places.with(a, places[b]).with(b, places[a])),
    [apart]: Math.min(places[a], places[b]) < 0 ? 0 : places[b] - places[a],
    [known]: +(places[a] >= 0) + +(places[b] >= 0),
  });
}

const partnersIn = ({ partner, own }: Affinity): number[] =>
  Array.from(partner, (k, at) => (own[at] >= ALIKE ? k : -1));

export function exchanges({ pair, mt, match, senses }: Evidence): Suspect[] {
  const { tokens } = match;
  const orders = Object.entries({
    ...counterpartsOf(match),
    ...(senses && { mtSense: partnersIn(senses.match.inOther), sourceSense: partnersIn(senses.match.inSource) }),
  }).map(([name, places]) => orderFeatures(name, places));
  const fit = neighbourFit({ mt, match });
  const suits = (word: number, place: number): number =>
    fluencyGain(pair.languageModel, match.analysis, { from: place, to: place + 1 }, [tokens[word].norm]).fit;
  const [ownAgents, mtAgents] = [match, mt].map(
    (wording) => wording.tokens.filter(({ norm }) => AGENT.has(norm)).length,
  );
  const suspectOf = (a: number, b: number): Suspect[] => {
    const between = tokens.slice(a + 1, b).map(({ tag }) => tag);
    if (!between.includes('VERB') || between.includes('PUNCT') || tokens[a].stem === tokens[b].stem) return [];
    const own = {
      fitGain: fit(a, b) + fit(b, a) - fit(a, a) - fit(b, b),
      fitAsWritten: fit(a, a) + fit(b, b),
      lmGain: suits(a, b) + suits(b, a),
      voiceChange: Math.abs(ownAgents - mtAgents),
      nounsBetween: tokens.slice(a + 1, b).filter(isNoun).length,
      joined: +(between.includes('CCONJ') || between.includes('ADP')),
    };
    return [{ places: [a, b], features: [own, ...orders.map((order) => order(a, b))] }];
  };
  return nounPairs(match).flatMap(([a, b]) => suspectOf(a, b));
}
