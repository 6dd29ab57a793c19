import { bare } from '../../base/text/normalise.js';
import { bestStatistics, type Metric } from './metric.js';
import { clippedMatches, countNgrams, ngramTotal } from './ngrams.js';
import { splitAtSpaces } from './tokenizers.js';

const MAX_ORDER = 6;
const BETA_SQUARED = 4;

/** The statistics are three an order: n-grams in the hypothesis, in the reference, and in both. */
function score(statistics: readonly number[]): number {
  let [precision, recall, orders] = [0, 0, 0];
  for (let at = 0; at < statistics.length; at += 3) {
    if (statistics[at] === 0 || statistics[at + 1] === 0) continue;
    precision += statistics[at + 2] / statistics[at];
    recall += statistics[at + 2] / statistics[at + 1];
    orders++;
  }
  if (precision === 0) return 0;
  return (100 * (1 + BETA_SQUARED) * precision * recall) / (BETA_SQUARED * precision + recall) / orders;
}

/** chrF2 (Popović 2015) as sacreBLEU computes it: each segment counts against its best reference. */
export function chrf({ lowercase = false } = {}): Metric {
  const statistics: Metric['statistics'] = (hypothesis, references) => {
    const texts = [hypothesis, ...references].map((text) => [
      ...splitAtSpaces(lowercase ? text.toLowerCase() : text).join(''),
    ]);
    const orders = countNgrams(texts, MAX_ORDER);
    const against = (reference: number): number[] =>
      orders.flatMap((counts, index) => {
        const wanted = ngramTotal(texts[reference], index + 1);
        return [wanted && ngramTotal(texts[0], index + 1), wanted, clippedMatches(counts[0], [counts[reference]])];
      });
    return bestStatistics(
      references.map((_, index) => against(index + 1)),
      score,
    );
  };
  return { name: 'chrF', statistics, score };
}

const CHRF = chrf();

/** One segment's chrF over its letters and digits, from 0 to 100. It judges whether an edit helped. */
export const bareChrf = (hypothesis: string, references: readonly string[]): number =>
  score(CHRF.statistics(bare(hypothesis), references.map(bare)));
