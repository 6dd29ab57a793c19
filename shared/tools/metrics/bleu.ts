import type { Metric } from './metric.js';
import { clippedMatches, countNgrams, ngramTotal } from './ngrams.js';
import type { Tokenizer } from './tokenizers.js';

const MAX_ORDER = 4;

/** The shorter on a tie. */
const closestLength = (length: number, references: string[][]): number =>
  references.map((words) => words.length).sort((a, b) => Math.abs(a - length) - Math.abs(b - length) || a - b)[0];

/** The statistics are the two lengths, then each order's matches and total. */
function score([length, referenceLength, ...counts]: readonly number[]): number {
  if (counts[0] === 0) return 0;
  let logPrecision = 0;
  let smoothed = 1;
  for (let at = 0; at < counts.length; at += 2) {
    if (counts[at + 1] === 0) return 0;
    if (counts[at] === 0) smoothed /= 2;
    logPrecision += Math.log((counts[at] || smoothed) / counts[at + 1]);
  }
  return 100 * Math.exp(logPrecision / MAX_ORDER + Math.min(0, 1 - referenceLength / length));
}

/** BLEU (Papineni et al. 2002) with sacreBLEU's default, exponential smoothing. */
export function bleu(tokenize: Tokenizer, { lowercase = false } = {}): Metric {
  const statistics: Metric['statistics'] = (hypothesis, references) => {
    const texts = [hypothesis, ...references].map((text) => tokenize(lowercase ? text.toLowerCase() : text));
    const counts = countNgrams(texts, MAX_ORDER).flatMap(([said, ...wanted], index) => [
      clippedMatches(said, wanted),
      ngramTotal(texts[0], index + 1),
    ]);
    return [texts[0].length, closestLength(texts[0].length, texts.slice(1)), ...counts];
  };
  return { name: 'BLEU', statistics, score };
}
