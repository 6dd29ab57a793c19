import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Token } from '../../language/language.js';
import type { Features, Layers } from '../../ml/boosted-trees.js';
import type { Comparison, Wording } from './comparison.js';
import { type Affinity, type Senses, sensesOf } from './senses.js';

export type ReadWording = Wording & { aligned: AlignedSegment };

/** A comparison that has a source, with the encoder's view of it where there is one. */
export interface Evidence extends Comparison {
  mt: ReadWording;
  match: ReadWording;
  senses?: Senses;
}

export const hasSource = (comparison: Comparison): comparison is Evidence =>
  Boolean(comparison.mt.aligned && comparison.match.aligned);

export async function withSenses(evidence: Evidence, signal?: AbortSignal): Promise<Evidence> {
  const { pair, mt, match } = evidence;
  return pair.encoder
    ? { ...evidence, senses: await sensesOf(pair.encoder, mt.aligned, match.aligned, signal) }
    : evidence;
}

/** A word, or two, where the match may part from the source's meaning. */
export interface Suspect {
  places: number[];
  features: Layers;
}

/** Stands for a measure that does not apply. */
export const NONE = -9;

export const classFeatures = ({ tag, name, text }: Token): Features => ({
  noun: +(tag === 'NOUN'),
  verb: +(tag === 'VERB'),
  adjective: +(tag === 'ADJ'),
  adverb: +(tag === 'ADV'),
  proper: +name + +(tag === 'PROPN'),
  letters: text.length,
});

/** Each measure of an affinity, under a name of its own for each text that a word is compared with. */
export function affinityFeatures(name: string): (affinity: Affinity, at: number) => Features {
  const [best, behind, own, excess, link, around] = ['Best', 'Behind', 'Own', 'Excess', 'Link', 'Around'].map(
    (measure) => name + measure,
  );
  return (affinity, at) => ({
    [best]: affinity.best[at] ?? NONE,
    [behind]: affinity.behind[at] ?? NONE,
    [own]: affinity.own[at] ?? NONE,
    [excess]: affinity.excess[at] ?? NONE,
    [link]: affinity.link[at] ?? NONE,
    [around]:
      at < 0 ? NONE : ((affinity.best[at - 1] ?? affinity.whole) + (affinity.best[at + 1] ?? affinity.whole)) / 2,
  });
}

/** The nearest position on one side that passes a test, or the one just outside the text. */
export function nextWhere(length: number, at: number, step: 1 | -1, test: (at: number) => boolean): number {
  let k = at + step;
  while (k >= 0 && k < length && !test(k)) k += step;
  return k;
}
