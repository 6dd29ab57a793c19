import type { Comparison } from '../metrics/bootstrap.js';
import type { PairReport } from './evaluate.js';
import { markdownTable, percent } from './markdown.js';
import type { Scores } from './scores.js';
import type { SlotAccuracy } from './slot-accuracy.js';
import type { SlotReport } from './slots.js';

const SIGNIFICANCE = 0.05;

const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
}).format;

const values = (scores: Scores): string[] => Object.values(scores).map(({ score }) => score.value.toFixed(2));

export const formatChange = ({ change: { value, low, high }, p }: Comparison): string =>
  `${signed(value)} [${signed(low)}, ${signed(high)}]${p < SIGNIFICANCE ? '*' : ' '}`;

function scoreTable({ unedited, systems }: PairReport): string {
  return markdownTable(
    ['System', ...Object.keys(unedited), 'With error', 'Edited', 'Better', 'Worse'],
    [
      ['unedited', ...values(unedited), '', '', '', ''],
      ...systems.map(({ label, scores, withError, edited, better, worse }) => [
        label,
        ...values(scores),
        ...[withError, edited, better, worse].map(percent),
      ]),
    ],
  );
}

function changeTable({ unedited, systems }: PairReport): string {
  const rows = systems.map(({ label, scores }) => [label, ...Object.values(scores).map(formatChange)]);
  return markdownTable(['System', ...Object.keys(unedited)], rows);
}

export const SLOT_HEADER = ['Ties', 'Method', 'Corrections', 'Placed', 'Exact', 'Within 1', 'Within 3', 'Mean error'];

function slotRow(ties: string, inserter: string, accuracy?: SlotAccuracy): string[][] {
  if (!accuracy) return [];
  const { corrections, placed, exact, within1, within3, meanError } = accuracy;
  return [[ties, inserter, `${corrections}`, ...[placed, exact, within1, within3].map(percent), meanError.toFixed(2)]];
}

export const slotRows = ({ inserters }: SlotReport): string[][] => [
  ...inserters.flatMap(({ inserter, withTies }) => slotRow('any is right', inserter, withTies)),
  ...inserters.flatMap(({ inserter, withoutTies }) => slotRow('left out', inserter, withoutTies)),
];

function slotSection({ slots, rows }: PairReport): string[] {
  if (!slots) return [];
  return [
    `Slot accuracy in tokens, on the ${percent(slots.rowsWithGold / rows)} of rows that have a gold slot:`,
    markdownTable(SLOT_HEADER, slotRows(slots), 2),
  ];
}

function formatPair(report: PairReport): string[] {
  return [
    `## ${report.pair}, ${report.rows} ${report.rows === 1 ? 'row' : 'rows'}`,
    'Lower TER and TER-Plus are better. Better and Worse are shares of the edited rows, by chrF.',
    scoreTable(report),
    `Change from unedited, with its 95% paired bootstrap interval (* p < ${SIGNIFICANCE}):`,
    changeTable(report),
    ...slotSection(report),
    `sacreBLEU options: ${report.sacrebleu}`,
  ];
}

/** Markdown that also reads well in a terminal. */
export const formatReports = (reports: readonly PairReport[]): string =>
  reports
    .flatMap(formatPair)
    .map((block) => `${block}\n`)
    .join('\n');
