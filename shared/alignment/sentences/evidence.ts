// How well a run of source sentences fits a run of target sentences, as a log likelihood ratio against chance.

import { withoutAccents } from '../../base/text/normalise.js';
import type { Analysis, Range, Token } from '../../language/language.js';

/** The share, from 0 to 1, of a source sentence's content words that have a translation in a target sentence. */
export type Similarity = (source: Range, target: Range) => number;

/** Scores source sentences `from` to `to` against target sentences `targetFrom` to `targetTo`, ends excluded. */
export type Fit = (from: number, to: number, targetFrom: number, targetTo: number) => number;

/** What a letter says, in letters of English. Those of the embedded languages are measured on human translations. */
const LETTER_WEIGHTS: [RegExp, number][] = [
  [/\p{sc=Han}/u, 3.4],
  [/\p{sc=Hangul}/u, 2.3],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 1.3],
  [/\p{sc=Ethiopic}/u, 1.6],
  [/\p{sc=Hebrew}/u, 1.3],
  [/\p{sc=Arabic}/u, 1.15],
];

/** The share of content words that find a translation in a sentence that is neither clearly right nor wrong. */
const NEUTRAL_SIMILARITY = 0.3;

/** Chinese joins with commas what other languages write as several sentences. */
const RUN_ON_BONUS = 1.3;

function lengthOf({ text, kind }: Token): number {
  if (kind === 'punctuation') return 0;
  if (kind !== 'word') return Math.min(text.length, 6);
  if (text < '\u0590') return text.length;
  return text.replace(/[\u064b-\u0652]/g, '').length * (LETTER_WEIGHTS.find(([script]) => script.test(text))?.[1] ?? 1);
}

/** The length of the text before each token, and of all of it, comparable between languages. */
export function runningLengths({ tokens, language }: Analysis): Float64Array {
  const weight = language.profile.lengthWeight ?? 1;
  const lengths = new Float64Array(tokens.length + 1);
  tokens.forEach((token, at) => {
    lengths[at + 1] = lengths[at] + weight * lengthOf(token);
  });
  return lengths;
}

/** The log of a translation's length over its source's, in standard deviations. Short texts vary more. */
export function lengthDeviation(source: number, target: number, variance: number): number {
  return Math.log((target + 4) / (source + 4)) / spread(source, target, variance);
}

const spread = (source: number, target: number, variance: number): number =>
  Math.sqrt(variance + 2.4 / (source + target + 8));

/** How much long texts still vary. It is more for Chinese, and for languages whose usual length is a guess. */
export const pairVariance = (source: Analysis, target: Analysis): number =>
  [source, target].every(({ language }) => language.hasModule && language.spaced) ? 0.008 : 0.022;

/** Whether a text ends with the mark that ends a sentence. */
export function hasFinalStop({ tokens }: Analysis): boolean {
  const last = tokens
    .slice(-6)
    .reverse()
    .find(({ kind, norm }) => kind !== 'markup' && !/^["')\]》】]$/.test(norm));
  return /[.!?।۔።։។]$/.test(last?.norm ?? '');
}

/** Whether the source ends as a sentence does, and the translation stops short of that. */
export const stopsShort = (source: Analysis, target: Analysis): boolean =>
  hasFinalStop(source) && !hasFinalStop(target) && target.language.profile.typography.stop !== '';

/** What may look the same in both languages: numbers, markup, and the first letters of names and cognates. */
function anchorOf({ kind, norm, stem }: Token): string | undefined {
  if (kind === 'word') return norm.length >= 4 ? withoutAccents(norm.slice(0, 4)) : undefined;
  return kind === 'punctuation' ? (norm === '?' ? norm : undefined) : stem;
}

/** For each source sentence, the target sentences that hold each of its anchors. Common anchors say nothing. */
function anchorPlaces(source: Analysis, target: Analysis): number[][][] {
  const anchorsIn = ({ tokens, sentences }: Analysis): Set<string | undefined>[] =>
    sentences.map(({ from, to }) => new Set(tokens.slice(from, to).map(anchorOf)));
  const places = new Map<string | undefined, number[]>();
  anchorsIn(target).forEach((anchors, index) => {
    for (const anchor of anchors) if (anchor && !places.get(anchor)?.push(index)) places.set(anchor, [index]);
  });
  return anchorsIn(source).map((anchors) =>
    Array.from(anchors, (anchor) => places.get(anchor) ?? []).filter(({ length }) => length > 0 && length <= 4),
  );
}

export function sentenceFit(source: Analysis, target: Analysis, similarity?: Similarity): Fit {
  const [sourceLengths, targetLengths] = [source, target].map((analysis) => {
    const lengths = runningLengths(analysis);
    return [0, ...analysis.sentences.map(({ to }) => lengths[to])];
  });
  const variance = pairVariance(source, target);
  const cutAt = stopsShort(source, target) ? target.sentences.length : -1;
  const anchors = anchorPlaces(source, target);
  const contentWords = source.sentences.map(
    ({ from, to }) => source.tokens.slice(from, to).filter(({ content }) => content).length,
  );
  const similarities = source.sentences.map(() => new Map<number, number>());

  function lexicalFit(measure: Similarity, index: number, targetFrom: number, targetTo: number): number {
    let untranslated = 1;
    for (let other = targetFrom; other < targetTo; other++) {
      const share = similarities[index].get(other) ?? measure(source.sentences[index], target.sentences[other]);
      similarities[index].set(other, share);
      untranslated *= 1 - share;
    }
    // More sentences hold more translations by chance.
    const neutral = NEUTRAL_SIMILARITY + 0.06 * (targetTo - targetFrom - 1);
    return 2 * Math.min(contentWords[index], 12) * (1 - untranslated - neutral);
  }

  return (from, to, targetFrom, targetTo) => {
    const sourceLength = sourceLengths[to] - sourceLengths[from];
    const targetLength = targetLengths[targetTo] - targetLengths[targetFrom];
    const deviation = lengthDeviation(sourceLength, targetLength, variance);
    // Student's t, since free translations make the tails heavy. Unrelated sentences spread by 0.7.
    let fit = Math.log(0.7 / spread(sourceLength, targetLength, variance)) - 5.5 * Math.log1p(deviation ** 2 / 10);
    if (targetTo === cutAt && deviation < 0 && to - from === 1) fit = Math.max(fit, -1);
    const extraSentences = to - from - (targetTo - targetFrom);
    if (!(extraSentences > 0 ? target : source).language.spaced) fit += RUN_ON_BONUS * Math.abs(extraSentences);
    for (let index = from; index < to; index++) {
      let shared = 0;
      for (const places of anchors[index]) {
        if (places.some((place) => place >= targetFrom && place < targetTo)) shared += 1 / places.length;
      }
      fit += 2 * Math.sqrt(shared) * Math.min(shared, 1);
      if (similarity) fit += lexicalFit(similarity, index, targetFrom, targetTo);
    }
    return fit;
  };
}
