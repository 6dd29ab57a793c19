import { seededRandom } from '../../ml/random.js';
import { type Metric, sumStatistics } from './metric.js';

type Statistics = readonly (readonly number[])[];

/** A value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Comparison {
  score: Estimate;
  /** From the baseline's score. */
  change: Estimate;
  /** Two-sided: how often resampling takes the change to zero or past it. */
  p: number;
}

interface BootstrapOptions {
  resamples: number;
  seed: number;
}

/** `statistics[k]` belongs to segment `segments[k]`, and is added as many times as that was drawn. */
function addTo(sum: number[], statistics: Statistics, segments: number[], times: Uint32Array): number[] {
  for (let k = 0; k < segments.length; k++) {
    const weight = times[segments[k]];
    if (weight > 0) for (let i = 0; i < sum.length; i++) sum[i] += weight * statistics[k][i];
  }
  return sum;
}

/**
 * Each draw serves every system, which is what pairs them. A post-editor leaves most segments alone, so a system's
 * sum is the baseline's, corrected where the two differ.
 */
function resampledScores(metric: Metric, systems: readonly Statistics[], options: BootstrapOptions): Float64Array[] {
  const random = seededRandom(options.seed);
  const [baseline] = systems;
  const all = [...baseline.keys()];
  const differing = systems.map((segments) => all.filter((i) => segments[i].some((x, at) => x !== baseline[i][at])));
  const differences = systems.map((segments, system) =>
    differing[system].map((i) => segments[i].map((x, at) => x - baseline[i][at])),
  );
  const samples = systems.map(() => new Float64Array(options.resamples));
  for (let draw = 0; draw < options.resamples; draw++) {
    const times = new Uint32Array(all.length);
    for (let i = 0; i < all.length; i++) times[Math.floor(random() * all.length)]++;
    const sum = addTo(
      baseline[0].map(() => 0),
      baseline,
      all,
      times,
    );
    for (const [system, indices] of differing.entries()) {
      samples[system][draw] = metric.score(addTo([...sum], differences[system], indices, times));
    }
  }
  return samples;
}

function estimate(value: number, samples: Float64Array): Estimate {
  const sorted = samples.toSorted();
  const tail = Math.floor(sorted.length * 0.025);
  return { value, low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}

/** Paired bootstrap resampling (Koehn 2004) of each system's statistics against those of the first, the baseline. */
export function pairedBootstrap(
  metric: Metric,
  systems: readonly Statistics[],
  options: BootstrapOptions,
): Comparison[] {
  const scores = systems.map((segments) => metric.score(sumStatistics(segments)));
  const samples = resampledScores(metric, systems, options);
  return scores.map((score, system) => {
    const changes = samples[system].map((sample, draw) => sample - samples[0][draw]);
    const against = Math.min(changes.filter((x) => x <= 0).length, changes.filter((x) => x >= 0).length);
    return {
      score: estimate(score, samples[system]),
      change: estimate(score - scores[0], changes),
      p: Math.min(1, (2 * (against + 1)) / (changes.length + 1)),
    };
  });
}
