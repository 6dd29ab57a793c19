// A sentence pair as the link model sees it, whole or with words dropped, for fitting and for scoring.

import { type AlignedSegment, alignLexically } from '../../../shared/alignment/aligned-segment.js';
import type { Linked } from '../../../shared/alignment/encoder/candidates.js';
import { loadEncoder } from '../../../shared/alignment/encoder/load.js';
import { type Band, similarities } from '../../../shared/alignment/encoder/similarities.js';
import { loadPair } from '../../../shared/alignment/pair.js';
import { openModel } from '../../../shared/base/models/model.js';
import type { Foreign } from '../corpora.js';

/** Links are written `source-target`. Sure links are possible too. */
export interface Aligned {
  source: string;
  target: string;
  sure: Set<string>;
  possible: Set<string>;
}

export interface LinkSample {
  aligned: Aligned;
  cosines: Band;
  withLexicon: AlignedSegment;
  withoutLexicon: Linked;
  /** Where each token starts in the whole text. */
  sourceStarts: number[];
  targetStarts: number[];
  /** The positions of the target's dropped words, and of the rest. */
  dropped: number[];
  kept: number[];
}

export type Samples = Record<'whole' | 'damaged', LinkSample[]>;

/** From Pharaoh's format, where `i-j` is sure and `ipj` is only possible. */
export function alignedOf(source: string, target: string, links: string): Aligned {
  const drawn = links.match(/\S+/g) ?? [];
  const sure = new Set(drawn.filter((link) => link.includes('-')));
  return { source, target, sure, possible: new Set(drawn.map((link) => link.replace('p', '-'))) };
}

/** People omit little, so each sentence is also tried without every fourth English word of five letters. */
const droppedFrom = (words: string[]): number[] =>
  [...words.keys()].filter((at) => words[at].length >= 5).filter((_, k) => k % 4 === words.length % 4);

export async function samplesOf(code: Foreign, sentences: Aligned[]): Promise<Samples> {
  const [encoder, pair] = await Promise.all([loadEncoder(), loadPair(await openModel(), code, 'en')]);
  async function sampleOf(aligned: Aligned, damaged: boolean): Promise<LinkSample> {
    const matches = [...aligned.target.matchAll(/\S+/g)];
    const words = matches.map(([word]) => word);
    const dropped = damaged ? droppedFrom(words) : [];
    const kept = [...words.keys()].filter((at) => !dropped.includes(at));
    const origins = kept.flatMap((at) => Array.from({ length: words[at].length + 1 }, (_, k) => matches[at].index + k));
    const source = pair.source.analyse(aligned.source);
    const target = pair.target.analyse(kept.map((at) => words[at]).join(' '));
    return {
      aligned,
      cosines: await similarities(...(await Promise.all([encoder.embed(source), encoder.embed(target)]))),
      withLexicon: alignLexically(pair, source, target),
      withoutLexicon: alignLexically({ ...pair, lexicon: undefined }, source, target),
      sourceStarts: source.tokens.map(({ start }) => start),
      targetStarts: target.tokens.map(({ start }) => origins[start]),
      dropped,
      kept,
    };
  }
  const [whole, damaged] = await Promise.all(
    [false, true].map((damaged) => Promise.all(sentences.map((aligned) => sampleOf(aligned, damaged)))),
  );
  return { whole, damaged };
}
