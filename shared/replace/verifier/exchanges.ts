// Two nouns round a verb that may stand in each other's places, going by the order of the translation and the source.
import type { Features } from '../../learn/boosted-trees.js';
import { fluencyGain } from '../../lm/cohesion.js';
import { FAINT, positions, SURE } from './comparison.js';
import { isNoun, jumps } from './displacement.js';
import { AGENT } from './roles.js';
import type { Affinity } from './senses.js';
import type { Evidence, Suspect } from './suspect.js';

/** The most tokens from one noun to the other. */
const REACH = 6;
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
  const { tokens, twin, echo, support, reading } = match;
  const orders = Object.entries({
    mt: tokens.map(({ content }, at) => (content && echo[at] >= SURE ? twin[at] : -1)),
    source: tokens.map(({ content }, at) => (content && support[at] >= FAINT ? reading.links.sourceOf[at] : -1)),
    ...(senses && { mtSense: partnersIn(senses.match.inOther), sourceSense: partnersIn(senses.match.inSource) }),
  }).map(([name, places]) => orderFeatures(name, places));
  /** How many of its neighbours in the translation a word would have in a place. */
  const fit = (word: number, place: number): number =>
    echo[word] < SURE
      ? 0
      : [-1, 1].filter((step) => tokens[place + step]?.stem === mt.tokens[twin[word] + step]?.stem).length;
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
  const nouns = positions(tokens, isNoun);
  return nouns.flatMap((a) => nouns.flatMap((b) => (a < b && b - a <= REACH ? suspectOf(a, b) : [])));
}
