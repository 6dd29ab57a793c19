import { sumOf } from '../metrics/metric.js';

/** A confidence that the editor gave, and whether it turned out right. */
export interface Judged {
  confidence: number;
  right: boolean;
  /** How many true cases it finds that no more confident one does. The default is one if it is right. */
  finds?: number;
}

export interface CurvePoint {
  threshold: number;
  precision: number;
  recall: number;
}

interface ReliabilityBin {
  /** The mean of those in the bin. */
  confidence: number;
  /** The share of them that are right. */
  observed: number;
  count: number;
}

export interface Curve {
  count: number;
  right: number;
  /** True cases that the editor never reported. They count against recall. */
  missed: number;
  averagePrecision: number;
  /** The mean gap between confidence and the share that is right, over the bins by their sizes. */
  calibrationError: number;
  /** From the highest threshold down. */
  points: CurvePoint[];
  bins: ReliabilityBin[];
}

const BINS = 10;
/** Thresholds go in steps of a thousandth, which bounds the number of points. */
const STEPS = 1000;

const findsOf = ({ right, finds }: Judged): number => finds ?? Number(right);

function precisionRecall(judged: readonly Judged[], missed: number): CurvePoint[] {
  const cases = missed + sumOf(judged, findsOf);
  const ranked = judged
    .map((item) => ({ ...item, threshold: Math.floor(item.confidence * STEPS + 1e-9) / STEPS }))
    .sort((a, b) => b.threshold - a.threshold);
  let [hits, found] = [0, 0];
  return ranked.flatMap((item, rank) => {
    hits += Number(item.right);
    found += findsOf(item);
    if (ranked[rank + 1]?.threshold === item.threshold) return [];
    return { threshold: item.threshold, precision: hits / (rank + 1), recall: cases && found / cases };
  });
}

function reliability(judged: readonly Judged[]): ReliabilityBin[] {
  const bins = Array.from({ length: BINS }, (): Judged[] => []);
  for (const item of judged) bins[Math.min(BINS - 1, Math.floor(item.confidence * BINS))].push(item);
  return bins
    .filter((bin) => bin.length > 0)
    .map((bin) => ({
      confidence: sumOf(bin, ({ confidence }) => confidence) / bin.length,
      observed: sumOf(bin, ({ right }) => Number(right)) / bin.length,
      count: bin.length,
    }));
}

export function curveOf(judged: readonly Judged[], missed = 0): Curve {
  const points = precisionRecall(judged, missed);
  const bins = reliability(judged);
  return {
    count: judged.length,
    right: sumOf(judged, ({ right }) => Number(right)),
    missed,
    averagePrecision: points.reduce((area, p, i) => area + p.precision * (p.recall - (points[i - 1]?.recall ?? 0)), 0),
    calibrationError: sumOf(bins, (bin) => (Math.abs(bin.confidence - bin.observed) * bin.count) / judged.length),
    points,
    bins,
  };
}
