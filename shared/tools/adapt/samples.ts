// Turns rows of machine and human translations into samples.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import type { Pair } from '../../alignment/pair.js';
import type { Span } from '../../base/contract.js';
import { hashText } from '../../base/text/hash.js';
import { overlaps } from '../../base/text/spans.js';
import type { Analysis } from '../../language/language.js';
import { triage } from '../../language/triage/triage.js';
import { seededRandom } from '../../ml/random.js';
import { inBatches } from './in-batches.js';
import { perturbedSample } from './perturb.js';
import { omittedByReference } from './reference-labels.js';
import type { Judgement, TrainingSample } from './sample.js';

export interface TrainingRow {
  source: string;
  /** Absent in parallel text. */
  mt?: string;
  references?: readonly string[];
  alternatives?: readonly string[] | null;
  /** Whether a person found something missing, and which spans of the source. */
  hasOmission?: boolean;
  omissions?: readonly Span[];
  judgements?: readonly Judgement[];
}

export interface SampleOptions {
  /** How many perturbed copies to make of each human translation. */
  perturbed: number;
  /** Whether to infer omissions from references where no person has marked them. */
  inferOmissions: boolean;
}

function ratedLabels(
  { tokens }: Analysis,
  { hasOmission, omissions }: TrainingRow,
): Pick<TrainingSample, 'omitted' | 'lacks' | 'rated'> {
  const isLocated = !hasOmission || Boolean(omissions?.length);
  const omitted = Float32Array.from(tokens, (token) => +(omissions ?? []).some((span) => overlaps(span, token)));
  return { rated: true, lacks: +Boolean(hasOmission), omitted: isLocated && omissions ? omitted : undefined };
}

async function machineSample(
  aligned: AlignedSegment,
  row: TrainingRow,
  references: Analysis[],
  { inferOmissions }: SampleOptions,
): Promise<TrainingSample> {
  const { pair, source } = aligned;
  const readAll = (targets: readonly Analysis[]): Promise<AlignedSegment[]> =>
    Promise.all(targets.map((target) => alignSegment(pair, source, target)));
  const alternatives = await readAll((row.alternatives ?? []).map((text) => pair.target.analyse(text)));
  const sample: TrainingSample = { aligned, origin: 'machine', references, alternatives, judgements: row.judgements };
  if (row.hasOmission !== undefined) return { ...sample, ...ratedLabels(source, row) };
  if (!inferOmissions || references.length === 0) return sample;
  const omitted = omittedByReference(aligned, await readAll(references));
  return { ...sample, omitted, lacks: Math.max(0, ...omitted) };
}

/** `other` is an unrelated translation, from which words are borrowed. */
async function humanSamples(
  human: AlignedSegment,
  other: Analysis,
  { perturbed }: SampleOptions,
): Promise<TrainingSample[]> {
  const random = seededRandom(hashText(human.source.text));
  const omitted = new Float32Array(human.source.tokens.length);
  const words = other.tokens.filter(({ content, name, kind }) => content && !name && kind === 'word');
  const copies = Array.from({ length: words.length > 0 ? perturbed : 0 }, () =>
    perturbedSample(human, random, words[Math.floor(random() * words.length)]),
  );
  const correct: TrainingSample = {
    aligned: human,
    origin: 'human',
    references: [],
    alternatives: [],
    omitted,
    lacks: 0,
  };
  return [correct, ...(await Promise.all(copies)).filter((sample) => sample !== undefined)];
}

/** Each source's first reference is a sample once, however many engines translated it. */
export async function samplesOf(
  pair: Pair,
  rows: readonly TrainingRow[],
  options: SampleOptions,
): Promise<TrainingSample[]> {
  const bySource = new Map<string, TrainingRow[]>();
  for (const row of rows) if (!bySource.get(row.source)?.push(row)) bySource.set(row.source, [row]);
  let previous: Analysis | undefined;
  const samples = await inBatches([...bySource], async ([text, own]) => {
    const source = pair.source.analyse(text);
    const usable = (translation: string): Analysis[] =>
      [pair.target.analyse(translation)].filter((target) => !triage(source, target));
    const references = (own.find((row) => row.references?.length)?.references ?? []).flatMap(usable);
    const other = previous ?? references[0];
    previous = references[0] ?? previous;
    const human = references
      .slice(0, 1)
      .map(async (target) => humanSamples(await alignSegment(pair, source, target), other, options));
    const machine = own.flatMap((row) =>
      (row.mt === undefined ? [] : usable(row.mt)).map(async (target) =>
        machineSample(await alignSegment(pair, source, target), row, references, options),
      ),
    );
    return (await Promise.all([...human, ...machine])).flat();
  });
  return samples.flat();
}
