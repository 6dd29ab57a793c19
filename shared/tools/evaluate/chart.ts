// Draws the curves as one SVG image. It holds numbers and our own words, and none of the user's text.
import type { CurvePoint } from './curve.js';
import type { Curves, JudgedCurve } from './judge.js';

const SIDE = 280;
const MARGIN = 85;
const WIDTH = 2 * SIDE + 3 * MARGIN;
const SECTION_HEIGHT = SIDE + 130;
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MARKED_THRESHOLDS = [0.9, 0.7, 0.5, 0.3, 0.1];
/** In pixels. A mark nearer than this to the one before would hide its label. */
const MARK_GAP = 24;

const TITLES: Record<keyof Curves, string> = {
  findings: 'Confidence of omission findings',
  edits: 'Confidence of edits',
  risk: 'Risk of segments',
};

const STYLE = `text { font: 12px sans-serif; fill: #222 } .title { font-size: 16px; font-weight: bold }
.grid { stroke: #ddd } .ideal { stroke: #777; stroke-dasharray: 4 } circle { fill: #0b62a4; fill-opacity: .75 }
polyline { fill: none; stroke: #0b62a4; stroke-width: 2 }`;

const x = (value: number): number => Math.round(value * SIDE * 10) / 10;
const y = (value: number): number => x(1 - value);
const text = (left: number, top: number, words: string | number, anchor = 'start'): string =>
  `<text x="${left}" y="${top}" text-anchor="${anchor}">${words}</text>`;
const line = (kind: string, x1: number, y1: number, x2: number, y2: number): string =>
  `<path class="${kind}" d="M${x(x1)} ${y(y1)}L${x(x2)} ${y(y2)}"/>`;
const dot = (across: number, up: number, radius: number, tip: string): string =>
  `<circle cx="${x(across)}" cy="${y(up)}" r="${radius.toFixed(1)}"><title>${tip}</title></circle>`;
const moved = (left: number, top: number, parts: string[]): string =>
  `<g transform="translate(${left} ${top})">\n${parts.join('\n')}\n</g>`;

const axes = (across: string, up: string): string[] => [
  ...TICKS.flatMap((tick) => [
    line('grid', tick, 0, tick, 1) + text(x(tick), SIDE + 16, tick, 'middle'),
    line('grid', 0, tick, 1, tick) + text(-6, y(tick) + 4, tick, 'end'),
  ]),
  text(SIDE / 2, SIDE + 34, across, 'middle'),
  `<g transform="rotate(-90)">${text(-SIDE / 2, -34, up, 'middle')}</g>`,
];

function thresholdMarks(points: CurvePoint[]): string[] {
  let previous: CurvePoint | undefined;
  return MARKED_THRESHOLDS.flatMap((threshold) => {
    const point = points.findLast((candidate) => candidate.threshold >= threshold);
    if (!point) return [];
    const { recall, precision } = point;
    if (previous && SIDE * Math.hypot(recall - previous.recall, precision - previous.precision) < MARK_GAP) return [];
    previous = point;
    const tip = `precision ${precision.toFixed(2)}, recall ${recall.toFixed(2)}`;
    return dot(recall, precision, 3, tip) + text(x(recall) + 5, y(precision) - 6, `≥${threshold}`);
  });
}

const precisionRecall = ({ points, averagePrecision }: JudgedCurve): string[] => [
  ...axes(`Recall (average precision ${averagePrecision.toFixed(2)})`, 'Precision'),
  `<polyline points="${points.map(({ recall, precision }) => `${x(recall)},${y(precision)}`).join(' ')}"/>`,
  ...thresholdMarks(points),
];

const reliability = ({ bins, count, calibrationError }: JudgedCurve): string[] => [
  ...axes(`Stated probability (calibration error ${calibrationError.toFixed(2)})`, 'Share right'),
  line('ideal', 0, 0, 1, 1),
  `<polyline points="${bins.map(({ confidence, observed }) => `${x(confidence)},${y(observed)}`).join(' ')}"/>`,
  ...bins.map((bin) => dot(bin.confidence, bin.observed, 2 + 9 * Math.sqrt(bin.count / count), `${bin.count} cases`)),
];

function section(title: string, curve: JudgedCurve): string[] {
  const missed = curve.missed > 0 ? `, ${curve.missed} missed` : '';
  return [
    `<text class="title" x="${MARGIN}" y="30">${title}: ${curve.right} of ${curve.count} right${missed}</text>`,
    text(MARGIN, 50, `Right if ${curve.truth}.`),
    moved(MARGIN, 76, precisionRecall(curve)),
    moved(2 * MARGIN + SIDE, 76, reliability(curve)),
  ];
}

export function drawCurves(curves: Curves): string {
  const names = Object.keys(TITLES) as (keyof Curves)[];
  const height = names.length * SECTION_HEIGHT;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>Precision-recall and reliability curves</title>
<style>${STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
${names.map((name, i) => moved(0, i * SECTION_HEIGHT, section(TITLES[name], curves[name]))).join('\n')}
</svg>
`;
}

export const curvesPage = (curves: Curves): string =>
  `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Lacuna's curves</title>\n${drawCurves(curves)}</html>\n`;
