// Fits the classifiers one after another, since each works on what the one before it lets through.
import type { Candidate } from '../../steps/propose/candidates.js';
import { DETECTORS } from '../../steps/detect/detectors.js';
import { lossOdds } from '../../steps/detect/risk.js';
import { slotExamplesOf } from '../train/slots/examples.js';
import type { SlotExample } from '../../steps/insert/place.js';
import { rankerInserter } from '../../steps/insert/ranker.js';
import { type Layers, probability } from '../../ml/boosted-trees.js';
import { scalingFor } from '../../ml/calibrate.js';
import type { Classifiers, Learned, Trees } from '../../steps/classifiers.js';
import { type Random, seededRandom } from '../../ml/random.js';
import type { Example } from '../../ml/train-trees.js';
import { loadMender } from '../../language/realise/load.js';
import type { Pair } from '../../alignment/pair.js';
import { loadCorrector } from '../../pipeline/toolkit.js';
import { withMeaning } from '../../steps/verify/encoder-features.js';
import { draftsOf, rankChoices } from '../../steps/verify/scored-edits.js';
import { crossFit } from './cross-fit.js';
import { choiceLabel, gateLabel, judgementOf } from './edit-labels.js';
import {
  type CandidateTools,
  damagedSlots,
  judgedSlots,
  lessonCandidates,
  slotChoices,
  wordExamples,
} from './examples.js';
import { inBatches } from './in-batches.js';
import type { Lesson } from './sample.js';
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

type ToolsOf = (lesson: Lesson) => CandidateTools;

async function loadTools(lessons: readonly Lesson[]): Promise<ToolsOf> {
  const tools = new Map<Pair, CandidateTools>();
  for (const pair of new Set(lessons.map(({ reading }) => reading.pair))) {
    tools.set(pair, { corrector: await loadCorrector(pair), mender: await loadMender(pair.model, pair.to) });
  }
  return ({ reading }) => tools.get(reading.pair) as CandidateTools;
}

function goldSlotsOf(lessons: readonly Lesson[], toolsOf: ToolsOf): SlotExample[][] {
  const counts = new Map<Pair, number>();
  return lessons.map((lesson) => {
    const { reading, references, origin } = lesson;
    const count = counts.get(reading.pair) ?? 0;
    if (origin !== 'machine' || count >= GOLD_SLOTS.perPair || reading.target.tokens.length > GOLD_SLOTS.longest)
      return [];
    const examples = slotExamplesOf(reading, references.slice(0, 1), toolsOf(lesson).corrector);
    counts.set(reading.pair, count + examples.length);
    return examples;
  });
}

const labelled = (lesson: Lesson, candidate: Candidate, features: Layers, label: number | undefined): Example[] =>
  label === undefined ? [] : [{ features, label, weight: judgementOf(lesson, candidate) ? JUDGED_WEIGHT : 1 }];

/** Most corrections are plainly wrong, so only a share of those is kept, and weighted up to match. */
const KEPT_IF_WRONG = 0.3;

const thinned = (examples: Example[], random: Random): Example[] =>
  examples.flatMap((example) => {
    if (example.label > 0 || example.weight !== 1) return example;
    return random() < KEPT_IF_WRONG ? { ...example, weight: 1 / KEPT_IF_WRONG } : [];
  });

const isMachine = ({ origin }: Lesson): boolean => origin === 'machine';

export async function fitClassifiers(lessons: readonly Lesson[], { base, onStep }: FitOptions = {}): Promise<Fitted> {
  const toolsOf = await loadTools(lessons);
  const random = seededRandom(1);
  const onMachines = { base, isTelling: isMachine };

  onStep?.('word');
  const word = crossFit(
    'word',
    lessons,
    lessons.map((lesson) => wordExamples(lesson, random)),
    onMachines,
  );
  const scores = lessons.map((lesson) => DETECTORS.learned(lesson.reading, { word: word.blindTo(lesson) }));

  const risk = scalingFor(
    lessons.flatMap(({ reading, origin, omitted, lacks }, k) =>
      // Where raters gave no spans, several of them were pooled, which makes omissions look commoner.
      origin === 'machine' && omitted && lacks !== undefined
        ? { score: lossOdds(reading, scores[k]), label: lacks }
        : [],
    ),
    base?.risk,
  );

  onStep?.('slot');
  const gold = goldSlotsOf(lessons, toolsOf);
  const slots = lessons.map((lesson, k) =>
    [...gold[k], ...damagedSlots(lesson), ...judgedSlots(lesson)].flatMap((example) =>
      slotChoices(example, lesson.reading.pair.languageModel, random),
    ),
  );
  const slot = crossFit('slot', lessons, slots, { base, isTelling: () => true });

  onStep?.('choice');
  const thresholdOf = reportThreshold(lessons, scores, base?.thresholds);
  const candidates = lessons.map((lesson, k) =>
    lessonCandidates(lesson, scores[k], thresholdOf(lesson.reading.pair), toolsOf(lesson)),
  );
  const choices = lessons.map((lesson, k) =>
    candidates[k].flatMap((candidate) =>
      labelled(lesson, candidate, candidate.features, choiceLabel(lesson, candidate)),
    ),
  );
  const choice = crossFit(
    'choice',
    lessons,
    choices.map((own) => thinned(own, random)),
    onMachines,
  );

  onStep?.('gate');
  const edits = await inBatches(lessons, async (lesson, k) => {
    const { languageModel } = lesson.reading.pair;
    const ranker = rankerInserter(slot.blindTo(lesson), languageModel);
    const ranked = rankChoices(candidates[k], { choice: choice.blindTo(lesson) });
    const drafts = draftsOf(lesson.reading, ranked, { ...toolsOf(lesson), languageModel, ranker, inserter: ranker });
    return (await withMeaning(lesson.reading, drafts)).flatMap((draft) =>
      labelled(lesson, draft.candidate, draft.features, gateLabel(lesson, draft)),
    );
  });
  const gate = crossFit('gate', lessons, edits, onMachines);

  const tuning = lessons.map((lesson, k) => ({
    lesson,
    scores: scores[k],
    edits: edits[k].map(({ features, label, weight }) => ({
      confidence: probability(gate.blindTo(lesson), features),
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
