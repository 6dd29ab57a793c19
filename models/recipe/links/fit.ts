// Prints the weights of shared/alignment/encoder/edges.ts: `node dist/models/recipe/links/fit.js`.
import { Matrix, solve } from 'ml-matrix';
import { featuresInContext, linkCandidatesOf } from '../../../shared/alignment/encoder/candidates.js';
import { rescore } from '../../../shared/alignment/encoder/edges.js';
import { sigmoid } from '../../../shared/ml/boosted-trees.js';
import { FOREIGN } from '../corpora.js';
import { readLabels } from './labels.js';
import { samplesOf } from './samples.js';

const NEWTON_STEPS = 8;
const RIDGE = 0.3;

function logisticRegression(examples: { features: number[]; label: number }[]): number[] {
  const inputs = new Matrix(examples.map(({ features }) => features));
  const weights = Matrix.zeros(inputs.columns, 1);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const chances = inputs.mmul(weights).to1DArray().map(sigmoid);
    const errors = Matrix.columnVector(examples.map(({ label }, at) => label - chances[at]));
    const weighted = inputs.clone().mulColumnVector(chances.map((chance) => chance * (1 - chance)));
    const turned = inputs.transpose();
    const curvature = turned.mmul(weighted).add(Matrix.eye(inputs.columns).mul(RIDGE));
    weights.add(solve(curvature, turned.mmul(errors).sub(weights.clone().mul(RIDGE))));
  }
  return weights.to1DArray().map((weight) => +weight.toFixed(2));
}

const samples = await Promise.all(FOREIGN.map(async (code) => samplesOf(code, await readLabels(code))));
// The lexicons were trained on these sentences and link them too well, so each is also read with no lexicon.
const alignedSegments = samples
  .flatMap(({ whole, damaged }) => [...whole, ...damaged])
  .flatMap((sample) =>
    [sample.withLexicon, sample.withoutLexicon].map((linked) => ({
      ...sample,
      candidates: linkCandidatesOf(linked, sample.cosines),
    })),
  );
for (const _round of [1, 2]) {
  const weights = logisticRegression(
    alignedSegments.flatMap(({ candidates, cosines, aligned: { sure, possible }, sourceStarts, targetStarts }) =>
      featuresInContext(candidates, cosines).flatMap((features, k) => {
        const link = `${sourceStarts[candidates[k].source]}-${targetStarts[candidates[k].target]}`;
        return sure.has(link) === possible.has(link) ? { features, label: +sure.has(link) } : [];
      }),
    ),
  );
  console.log(`  [${weights.join(', ')}],`);
  for (const { candidates, cosines } of alignedSegments) rescore(candidates, cosines, weights);
}
