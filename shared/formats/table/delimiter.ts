import { HEADER_ROWS } from './columns.js';
import { parseRecords } from './records.js';

export const SAMPLE_CHARACTERS = 65_536;
const DELIMITERS = ['\t', ',', ';', '|'];

/** The first rows of a table, as one delimiter splits them. */
interface AlignedSegment {
  delimiter: string;
  rows: string[][];
  /** The most common number of cells among rows with more than one, or 0. */
  width: number;
}

/** A reading for each delimiter. The one that splits most rows alike comes first, and `usual` wins a tie. */
export function readingsOf(text: string, usual: string): AlignedSegment[] {
  const readings = [...new Set([usual, ...DELIMITERS])].map((delimiter) => {
    const { records } = parseRecords(text.slice(0, SAMPLE_CHARACTERS), delimiter, true);
    const rows = records.slice(0, HEADER_ROWS).map(({ cells }) => cells.map((cell) => cell.text));
    const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
    const alike = (width: number): number => widths.filter((other) => other === width).length;
    const [width = 0] = widths.toSorted((a, b) => alike(b) - alike(a));
    // Sentences hold commas, but a tab only by accident.
    const isTabbed = delimiter === '\t' && 2 * widths.length >= rows.filter((cells) => cells.some(Boolean)).length;
    return { delimiter, rows, width, score: alike(width) * (isTabbed ? HEADER_ROWS : 1) };
  });
  return readings.sort((a, b) => b.score - a.score);
}
