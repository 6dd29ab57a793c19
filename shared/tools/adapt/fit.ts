// Fits the classifiers one after another, since each works on what the one before it lets through.

import type { Pair } from '../../alignment/pair.js';
import { loadRealiser } from '../../language/realise/load.js';
import { type Layers, probability } from '../../ml/boosted-trees.js';
import { scalingFor } from '../../ml/calibrate.js';
import { type Random, seededRandom } from '../../ml/random.js';
import type { Example } from '../../ml/train-trees.js';
import { loadCorrector } from '../../pipeline/toolkit.js';
import type { Classifiers, Learned, Trees } from '../../steps/classifiers.js';
import { DETECTORS } from '../../steps/detect/detectors.js';
import { lossOdds } from '../../steps/detect/risk.js';
import type { SlotExample } from '../../steps/insert/place.js';
import { rankerInserter } from '../../steps/insert/ranker.js';
import type { TranslationCandidate } from '../../steps/propose/candidates.js';
import { withEncoderFeatures } from '../../steps/verify/encoder-features.js';
import { isRefused } from '../../steps/verify/refusals.js';
import { basisOf, editCandidatesOf, rankCandidates } from '../../steps/verify/scored-edits.js';
import { slotExamplesOf } from '../train/slots/examples.js';
import { crossFit } from './cross-fit.js';
import { choiceLabel, gateLabel, judgementOf } from './edit-labels.js';
import {
  type CandidateTools,
  judgedSlots,
  perturbedSlots,
  sampleCandidates,
  slotChoices,
  wordExamples,
} from './examples.js';
import { inBatches } from './in-batches.js';
import type { TrainingSample } from './sample.js';
import { reportThreshold, type Tuning } from './thresholds.js';

/** A reviewer's word on an edit is worth this many guesses from a reference. */
const JUDGED_WEIGHT = 4;
/** TER-Plus is by far the slowest part of fitting, and slower still on long sentences. */
const GOLD_SLOTS = { perPair: 1200, longest: 36 };

export interface FitOptions {
  /** Classifiers to continue from. */
  base?: Classifiers;
  onStep?(name: keyof Trees): void;
}

export interface Fitted {
  trees: Learned;
  /** The real omissions that the slot ranker saw, which the paper's inserter can train on too. */
  goldSlots: SlotExample[];
  tuning: Tuning[];
}

type ToolsOf = (sample: TrainingSample) => CandidateTools;

async function loadTools(samples: readonly TrainingSample[]): Promise<ToolsOf> {
  const tools = new Map<Pair, CandidateTools>();
  for (const pair of new Set(samples.map(({ aligned }) => aligned.pair))) {
    tools.set(pair, { corrector: await loadCorrector(pair), realiser: await loadRealiser(pair.model, pair.to) });
  }
  return ({ aligned }) => tools.get(aligned.pair) as CandidateTools;
}

function goldSlotsOf(samples: readonly TrainingSample[], toolsOf: ToolsOf): SlotExample[][] {
  const counts = new Map<Pair, number>();
  return samples.map((sample) => {
    const { aligned, references, origin } = sample;
    const count = counts.get(aligned.pair) ?? 0;
    if (origin !== 'machine' || count >= GOLD_SLOTS.perPair || aligned.target.tokens.length > GOLD_SLOTS.longest)
      return [];
    const examples = slotExamplesOf(aligned, references.slice(0, 1), toolsOf(sample).corrector);
    counts.set(aligned.pair, count + examples.length);
    return examples;
  });
}

const labelled = (
  sample: TrainingSample,
  candidate: TranslationCandidate,
  features: Layers,
  label: number | undefined,
): Example[] =>
  label === undefined ? [] : [{ features, label, weight: judgementOf(sample, candidate) ? JUDGED_WEIGHT : 1 }];

/** Most corrections are plainly wrong, so only a share of those is kept, and weighted up to match. */
const KEPT_IF_WRONG = 0.3;

const thinned = (examples: Example[], random: Random): Example[] =>
  examples.flatMap((example) => {
    if (example.label > 0 || example.weight !== 1) return example;
    return random() < KEPT_IF_WRONG ? { ...example, weight: 1 / KEPT_IF_WRONG } : [];
  });

const isMachine = ({ origin }: TrainingSample): boolean => origin === 'machine';

export async function fitClassifiers(
  samples: readonly TrainingSample[],
  { base, onStep }: FitOptions = {},
): Promise<Fitted> {
  const toolsOf = await loadTools(samples);
  const random = seededRandom(1);
  const onMachines = { base, isTelling: isMachine };

  onStep?.('word');
  const word = crossFit(
    'word',
    samples,
    samples.map((sample) => wordExamples(sample, random)),
    onMachines,
  );
  const scores = samples.map((sample) => DETECTORS.learned(sample.aligned, { word: word.blindTo(sample) }));

  const risk = scalingFor(
    samples.flatMap(({ aligned, origin, omitted, lacks }, k) =>
      // Where raters gave no spans, several of them were pooled, which makes omissions look commoner.
      origin === 'machine' && omitted && lacks !== undefined
        ? { score: lossOdds(aligned, scores[k]), label: lacks }
        : [],
    ),
    base?.risk,
  );

  onStep?.('slot');
  const gold = goldSlotsOf(samples, toolsOf);
  const slots = samples.map((sample, k) =>
    [...gold[k], ...perturbedSlots(sample), ...judgedSlots(sample)].flatMap((example) =>
      slotChoices(example, sample.aligned.pair.languageModel, random),
    ),
  );
  const slot = crossFit('slot', samples, slots, { base, isTelling: () => true });

  onStep?.('choice');
  const thresholdOf = reportThreshold(samples, scores, base?.thresholds);
  const candidates = samples.map((sample, k) =>
    sampleCandidates(sample, scores[k], thresholdOf(sample.aligned.pair), toolsOf(sample)),
  );
  const choices = samples.map((sample, k) =>
    candidates[k].flatMap((candidate) =>
      labelled(sample, candidate, candidate.features, choiceLabel(sample, candidate)),
    ),
  );
  const choice = crossFit(
    'choice',
    samples,
    choices.map((own) => thinned(own, random)),
    onMachines,
  );

  onStep?.('gate');
  const edits = await inBatches(samples, async (sample, k) => {
    const { languageModel } = sample.aligned.pair;
    const ranker = rankerInserter(slot.blindTo(sample), languageModel);
    const ranked = rankCandidates(candidates[k], { choice: choice.blindTo(sample) });
    const editCandidates = editCandidatesOf(sample.aligned, ranked, {
      ...toolsOf(sample),
      languageModel,
      ranker,
      inserter: ranker,
    });
    return (await withEncoderFeatures(sample.aligned, editCandidates)).flatMap((editCandidate) =>
      labelled(sample, editCandidate.candidate, editCandidate.features, gateLabel(sample, editCandidate)).map(
        (example) => ({
          ...example,
          isSafe:
            basisOf(sample.aligned, editCandidate) === 'gate' &&
            !isRefused(sample.aligned, editCandidate, toolsOf(sample).corrector),
        }),
      ),
    );
  });
  const gate = crossFit('gate', samples, edits, onMachines);

  const tuning = samples.map((sample, k) => ({
    sample,
    scores: scores[k],
    edits: edits[k].map(({ features, label, weight, isSafe }) => ({
      isSafe,
      confidence: probability(gate.blindTo(sample), features),
      label,
      judged: weight === JUDGED_WEIGHT,
    })),
  }));
  const trees = {
    word: word.classifier,
    risk,
    slot: slot.classifier,
    choice: choice.classifier,
    gate: gate.classifier,
  };
  return { trees, goldSlots: gold.flat(), tuning };
}
