import { hashText } from '../../../base/text/hash.js';
import { type LabelledObservation, selectFeatures, trainBayesNetwork } from '../../../ml/train-bayes-network.js';
import { type BayesInserterData, bayesInserter } from '../../../steps/insert/bayes.js';
import { slotFeatures } from '../../../steps/insert/bayes-features.js';
import { MAX_DISTORTION, type SlotExample, slotsWithin } from '../../../steps/insert/place.js';

const DISTORTION_LIMITS = [1, 2, 3, 5, MAX_DISTORTION];
/** How many of the features to keep, from the top of the chi-squared ranking. */
const FEATURE_COUNTS = [3, 5, 8, 11, 15];
const DEVELOPMENT_ONE_IN = 4;

/** Tied gold slots share one example's weight. */
function observations(examples: readonly SlotExample[], distortionLimit: number): LabelledObservation[] {
  return examples.flatMap(({ placement, gold }) => {
    const slots = slotsWithin(placement, distortionLimit);
    const reachable = slots.filter((slot) => gold.includes(slot)).length;
    if (reachable === 0) return [];
    return slots.map((slot) => {
      const label = gold.includes(slot);
      return { features: slotFeatures(placement, slot), label, weight: label ? 1 / reachable : 1 };
    });
  });
}

/** One inserter for each number of features. */
function fit(examples: readonly SlotExample[], distortionLimit: number, featureCounts: number[]): BayesInserterData[] {
  const slots = observations(examples, distortionLimit);
  const ranked = selectFeatures(slots);
  return featureCounts.map((count) => ({ distortionLimit, network: trainBayesNetwork(slots, ranked.slice(0, count)) }));
}

function exactHits(data: BayesInserterData, examples: readonly SlotExample[]): number {
  const insert = bayesInserter(data);
  return examples.filter(({ placement, gold }) => gold.includes(insert(placement)[0].slot)).length;
}

/**
 * Chooses the distortion limit and the number of features on a quarter of the source sentences, taking the smaller
 * on a tie, and then trains on all of them.
 */
export function trainBayesInserter(examples: readonly SlotExample[]): BayesInserterData {
  const heldOut = ({ placement }: SlotExample): boolean => hashText(placement.source.text) % DEVELOPMENT_ONE_IN === 0;
  const development = examples.filter(heldOut);
  const training = examples.filter((example) => !heldOut(example));
  const best = DISTORTION_LIMITS.flatMap((limit) =>
    fit(training, limit, FEATURE_COUNTS).map((data, i) => ({
      limit,
      count: FEATURE_COUNTS[i],
      hits: exactHits(data, development),
    })),
  ).reduce((a, b) => (b.hits > a.hits ? b : a));
  return fit(examples, best.limit, [best.count])[0];
}
