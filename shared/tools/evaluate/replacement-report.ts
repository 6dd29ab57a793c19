import { markdownTable, percent } from './markdown.js';
import { type ExperimentCell, type Grid, type GridReport, THRESHOLDS } from './replacement.js';
import { formatChange } from './report.js';

const bleuOf = ({ bleu }: ExperimentCell): string => bleu.score.value.toFixed(2);

/** The paper's table 2. */
const byThreshold = ({ paper }: Grid): string =>
  markdownTable(
    ['Vectors', 'Units', ...THRESHOLDS.map((threshold) => threshold.toFixed(1))],
    paper.map(({ vectors, units, cells }) => [vectors, units, ...cells.map(bleuOf)]),
    2,
  );

/** Its tables 3 and 4. The threshold 0 replaces nothing, so it cannot be a method's best. */
function atBest({ paper, verified }: Grid): string {
  const figures = (cell: ExperimentCell): string[] => [
    bleuOf(cell),
    formatChange(cell.bleu),
    percent(cell.replaced),
    percent(cell.wrong),
  ];
  const rows = paper.map(({ vectors, units, cells }) => {
    const best = cells.slice(1).reduce((a, b) => (b.bleu.score.value > a.bleu.score.value ? b : a));
    return [`${vectors}, ${units}`, THRESHOLDS[cells.indexOf(best)].toFixed(1), ...figures(best)];
  });
  return markdownTable(
    ['Method', 'Threshold', 'BLEU', 'Change', 'Replaced', 'Wrong'],
    [...rows, ['verified', '', ...figures(verified)]],
  );
}

const formatPair = ({ pair, rows, unedited, grids }: GridReport): string[] => [
  `## ${pair}, ${rows} ${rows === 1 ? 'row' : 'rows'}, BLEU ${unedited.toFixed(2)} unedited`,
  ...grids.flatMap((grid) => [
    `### With ${grid.planted ? percent(grid.planted) : 'none'} of the references added to the corpus`,
    'BLEU by distance threshold:',
    byThreshold(grid),
    'Each method at its best threshold. Wrong is the share of replaced rows whose chrF fell.',
    atBest(grid),
  ]),
];

export const formatGrids = (reports: readonly GridReport[]): string => `${reports.flatMap(formatPair).join('\n\n')}\n`;
