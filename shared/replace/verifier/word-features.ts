import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Token } from '../../language/language.js';
import type { Features, Layers } from '../../ml/boosted-trees.js';
import { type Affinity, encodeMatch, type MatchEncoding } from './encoder-features.js';
import type { Hypothesis, MatchAlignment } from './match-alignment.js';

export type AlignedHypothesis = Hypothesis & { aligned: AlignedSegment };

/** An alignment that has a source, with the encoder's view of it where there is one. */
export interface SourcedAlignment extends MatchAlignment {
  mt: AlignedHypothesis;
  match: AlignedHypothesis;
  encoding?: MatchEncoding;
}

export const hasSource = (alignment: MatchAlignment): alignment is SourcedAlignment =>
  Boolean(alignment.mt.aligned && alignment.match.aligned);

export async function withEncoding(alignment: SourcedAlignment, signal?: AbortSignal): Promise<SourcedAlignment> {
  const { pair, mt, match } = alignment;
  return pair.encoder
    ? { ...alignment, encoding: await encodeMatch(pair.encoder, mt.aligned, match.aligned, signal) }
    : alignment;
}

/** A word where the match may part from the source's meaning. */
export interface WordCandidate {
  at: number;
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
