// The evidence and labels of each sample.
import { alignSegment } from '../../../shared/alignment/aligned-segment.js';
import type { Encoder } from '../../../shared/alignment/encoder/embedding.js';
import { loadPair } from '../../../shared/alignment/pair.js';
import type { Model } from '../../../shared/base/models/model.js';
import { contains, overlaps } from '../../../shared/base/text/spans.js';
import { spanOf } from '../../../shared/language/analysis/ranges.js';
import type { Features } from '../../../shared/ml/boosted-trees.js';
import {
  type Evidence,
  type SentenceClassifiers,
  sentenceVectorsOf,
} from '../../../shared/steps/detect/sentences/classifiers.js';
import { missingEvidence, type SourceStretch } from '../../../shared/steps/detect/sentences/missing.js';
import { unrelatedEvidence } from '../../../shared/steps/detect/sentences/unrelated.js';
import type { SentenceSample } from './samples.js';

export interface SentenceExample {
  features: Features;
  vectorFeatures: Features;
  /** None where the truth is not known, as for a sentence that is partly there. */
  label?: number;
}

export type LabelledSample = SentenceSample & Record<keyof SentenceClassifiers, SentenceExample[]>;

export async function labelSample(
  model: Model,
  encoder: Encoder | undefined,
  sample: SentenceSample,
): Promise<LabelledSample> {
  const { version, lost } = sample;
  const pair = await loadPair(model, sample.sourceLang, sample.targetLang, encoder);
  const [source, target] = [pair.source.analyse(sample.source), pair.target.analyse(sample.mt)];
  if (source.tokens.length === 0 || target.tokens.length === 0) return { ...sample, unrelated: [], missing: [] };
  const aligned = await alignSegment(pair, source, target);
  const vectors = await sentenceVectorsOf(aligned);
  const exampleOf = ({ features, vectorFeatures }: Evidence, label?: number): SentenceExample => ({
    features,
    vectorFeatures: vectors ? vectorFeatures(vectors) : {},
    label,
  });

  function labelOf({ kind, tokens }: SourceStretch): number | undefined {
    const span = spanOf(source, tokens);
    if (kind === 'ending' && version === 'cut') return 1;
    if (!lost || !overlaps(lost, span)) return 0;
    return kind === 'sentence' && version === 'dropped' && contains(lost, span) ? 1 : undefined;
  }

  return {
    ...sample,
    unrelated: [exampleOf(unrelatedEvidence(aligned), +(version === 'shifted'))],
    missing:
      version === 'shifted' ? [] : missingEvidence(aligned).map((evidence) => exampleOf(evidence, labelOf(evidence))),
  };
}
