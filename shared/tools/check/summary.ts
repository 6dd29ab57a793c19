// What was checked, found and left untranslated, for each file and for each language.
import { SEVERITIES, type Severity } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import type { Unit } from '../../formats/document.js';

const COUNTS = ['checked', 'missing', 'empty', ...SEVERITIES.toReversed()] as const;
type Counts = Record<(typeof COUNTS)[number], number>;

export interface FileSummary extends Counts {
  file: string;
  source?: string;
  language: string;
}

export interface LanguageSummary extends Counts {
  language: string;
  files: number;
}

const countsOf = (count: (name: keyof Counts) => number): Counts =>
  Object.fromEntries(COUNTS.map((name) => [name, count(name)])) as Counts;

export class Summary {
  private readonly rows = new Map<string, FileSummary>();

  /** `to` is the language of a unit that names none. */
  constructor(private readonly to = '') {}

  /** A file that holds several languages has a row for each. */
  private row(file: string, { targetLang }: Unit['segment'], source?: string): FileSummary {
    const language = String(targetLang || this.to).slice(0, 40);
    const key = `${file}\n${language}`;
    if (!this.rows.has(key)) this.rows.set(key, { file, source, language, ...countsOf(() => 0) });
    return this.rows.get(key) as FileSummary;
  }

  addUnit(
    file: string,
    source: string | undefined,
    { segment, skip, absent }: Pick<Unit, 'segment' | 'skip' | 'absent'>,
  ): void {
    const row = this.row(file, segment, source);
    if (!skip) row.checked++;
    else if (skip === 'untranslated' && segment.source.trim()) row[absent ? 'missing' : 'empty']++;
  }

  addProblem(file: string, segment: Unit['segment'], severity: Severity): void {
    this.row(file, segment)[severity]++;
  }

  get files(): FileSummary[] {
    return [...this.rows.values()];
  }

  get languages(): LanguageSummary[] {
    return [...groupBy(this.rows.values(), ({ language }) => language)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([language, rows]) => ({
        language,
        files: rows.length,
        ...countsOf((name) => rows.reduce((sum, row) => sum + row[name], 0)),
      }));
  }
}

const COLUMNS = ['language', 'files', ...COUNTS] as const;

/** A Markdown table that reads well as plain text too. */
export function summaryTable(languages: readonly LanguageSummary[]): string {
  const header = COLUMNS.map((name) => name[0].toUpperCase() + name.slice(1));
  // A language is the file's own word, and must not become markup.
  const rows = languages.map((row) => COLUMNS.map((name) => String(row[name]).replace(/[^\p{L}\d _-]/gu, '') || '?'));
  const widths = header.map((title, at) => rows.reduce((width, row) => Math.max(width, row[at].length), title.length));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join(' | ')} |`;
  const rule = widths.map((width, at) => (at === 0 ? '-'.repeat(width) : ':'.padStart(width, '-')));
  return [header, rule, ...rows].map(line).join('\n');
}
