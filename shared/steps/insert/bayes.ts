import type { PartKind } from '../../base/models/model.js';
import { type BayesNetwork, logOdds } from '../../ml/bayes-network.js';
import { slotFeatures } from './bayes-features.js';
import { type Inserter, slotsWithin } from './place.js';

export interface BayesInserterData {
  distortionLimit: number;
  network: BayesNetwork;
}

/** Mundt et al. (2012): classifies each slot within the distortion limit. Probabilities are shared out among them. */
export function bayesInserter({ distortionLimit, network }: BayesInserterData): Inserter {
  return (placement) => {
    const slots = slotsWithin(placement, distortionLimit);
    const odds = slots.map((slot) => Math.exp(logOdds(network, slotFeatures(placement, slot))));
    const total = odds.reduce((sum, value) => sum + value, 0);
    return slots
      .map((slot, i) => ({ slot, probability: odds[i] / total }))
      .sort((a, b) => b.probability - a.probability);
  };
}

/** Keyed by direction, as in `bayes.zh-en`. It holds offsets and tags, and no words. */
export const BAYES_PART: PartKind<BayesInserterData, Inserter> = { kind: 'bayes', load: bayesInserter };
