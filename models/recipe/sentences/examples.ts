// The evidence and labels of each sample.
import { alignSegment } from '../../../shared/alignment/aligned-segment.js';
import type { Encoder } from '../../../shared/alignment/encoder/embedding.js';
import { loadPair } from '../../../shared/alignment/pair.js';
import type { Model } from '../../../shared/base/models/model.js';
import { overlaps } from '../../../shared/base/text/spans.js';
import { spanOf } from '../../../shared/language/analysis/ranges.js';
import type { Features } from '../../../shared/ml/boosted-trees.js';
import {
  type Evidence,
  type SentenceClassifiers,
  sentenceVectorsOf,
} from '../../../shared/steps/detect/sentences/classifiers.js';
import { missingEvidence } from '../../../shared/steps/detect/sentences/missing.js';
import type { SourceStretch } from '../../../shared/steps/detect/sentences/stretches.js';
import { unrelatedEvidence } from '../../../shared/steps/detect/sentences/unrelated.js';
import type { SentenceSample } from './samples.js';

export interface SentenceExample {
  features: Features;
  vectorFeatures: Features;
  /** None where the truth is not known, as for a sentence that is partly there. */
  label?: number;
}

export type LabelledSample = SentenceSample & Record<keyof SentenceClassifiers, SentenceExample[]>;

/** A stretch counts as missing if this share of it is. */
const MOSTLY_LOST = 0.75;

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

  const stretches = version === 'shifted' ? [] : missingEvidence(aligned);
  const [barest] = stretches.filter(({ kind }) => kind === 'clause').sort((a, b) => b.features.lost - a.features.lost);

  function labelOf(stretch: SourceStretch): number | undefined {
    const { kind, tokens } = stretch;
    const span = spanOf(source, tokens);
    // Which source words a deleted clause stood for is not known.
    if (version === 'shortened') return stretch === barest ? 1 : undefined;
    if (kind === 'ending' && version === 'cut') return 1;
    if (!lost || !overlaps(lost, span)) return 0;
    if (version !== 'dropped' || kind === 'ending') return undefined;
    const share = (Math.min(lost.end, span.end) - Math.max(lost.start, span.start)) / (span.end - span.start);
    return share >= MOSTLY_LOST ? 1 : undefined;
  }

  return {
    ...sample,
    unrelated: [exampleOf(unrelatedEvidence(aligned), +(version === 'shifted'))],
    missing: stretches.map((stretch) => exampleOf(stretch, labelOf(stretch))),
  };
}
