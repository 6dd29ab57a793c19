// The classifiers that judge whole sentences. They read links and vectors but no word scores, so adapting leaves them valid.
import type { AlignedSegment } from '../../../alignment/aligned-segment.js';
import type { Pair } from '../../../alignment/pair.js';
import { ModelError } from '../../../base/errors.js';
import type { PartKind } from '../../../base/models/model.js';
import { type Classifier, type Features, probability } from '../../../ml/boosted-trees.js';

export interface Stages {
  /** Over the links, and the encoder's lower layers if the pair has it. */
  first: Classifier;
  /** Over the sentence vectors of all its layers too. */
  second?: Classifier;
}

export interface SentenceClassifiers {
  /** That the translation is of some other text. */
  unrelated: Stages;
  /** That a sentence, or the end of the source, has no translation. */
  missing: Stages;
}

export const SENTENCE_CLASSIFIERS: PartKind<SentenceClassifiers, SentenceClassifiers> = {
  kind: 'sentences',
  load: (data) => data,
};

export const sentenceClassifiersKey = ({ encoder }: Pick<Pair, 'encoder'>): string => (encoder ? 'any.encoder' : 'any');

export interface SentenceEmbeddings {
  source: Float32Array[];
  target: Float32Array[];
}

/** What a classifier is shown. */
export interface Evidence {
  features: Features;
  vectorFeatures(vectors: SentenceEmbeddings): Features;
}

/** The upper layers double the encoder's time, so they are run only where the first stage gives at least this. */
const IN_DOUBT = 0.02;

export async function sentenceVectorsOf({
  pair: { encoder },
  source,
  target,
}: AlignedSegment): Promise<SentenceEmbeddings | undefined> {
  if (!encoder?.embedSentences) return undefined;
  const [from, to] = await Promise.all([encoder.embedSentences(source), encoder.embedSentences(target)]);
  return { source: from, target: to };
}

/** A probability for each piece of evidence. */
export async function classify(
  aligned: AlignedSegment,
  name: keyof SentenceClassifiers,
  evidence: readonly Evidence[],
): Promise<number[]> {
  const classifiers = await aligned.pair.model.load(SENTENCE_CLASSIFIERS, sentenceClassifiersKey(aligned.pair));
  if (!classifiers) throw new ModelError('The model has no sentence classifiers, so it is damaged.');
  const { first, second } = classifiers[name];
  const chances = evidence.map(({ features }) => probability(first, features));
  const vectors = second && chances.some((chance) => chance >= IN_DOUBT) && (await sentenceVectorsOf(aligned));
  if (!vectors) return chances;
  return evidence.map(({ features, vectorFeatures }, k) =>
    chances[k] < IN_DOUBT ? chances[k] : probability(second, [features, vectorFeatures(vectors)]),
  );
}
