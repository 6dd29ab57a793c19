import { relative, sep } from 'node:path';
import { readText } from '../../shared/base/io/read-text.js';
import type { Position } from '../../shared/formats/document.js';
import { type Annotation, annotationOf } from '../../shared/tools/check/annotations.js';
import { isRegularFile } from '../input-options.js';
import type { Flagged } from './gather.js';

/** How far below a unit's first line its translation is looked for. */
const LINES_IN_UNIT = 20;

/** Formats that are streamed know only a unit's line. Its text is found again there, unless it is escaped. */
function locator(lines: readonly string[], { line, segment: { mt } }: Flagged['unit']): (offset: number) => Position {
  const near = lines.slice(line - 1, line - 1 + LINES_IN_UNIT);
  const at = mt ? near.findIndex((text) => text.includes(mt)) : -1;
  if (at < 0) return () => ({ line, column: 1 });
  return (offset) => ({ line: line + at, column: near[at].lastIndexOf(mt) + offset + 1 });
}

/** A workbook has no lines. */
const linesOf = async (file: string, encoding?: string): Promise<string[]> =>
  (await isRegularFile(file)) ? (await readText(file, { encoding }).catch(() => '')).split(/\r?\n/) : [];

export async function annotate(shown: readonly Flagged[], encoding?: string): Promise<Annotation[]> {
  const lines = new Map<string, string[]>();
  for (const { file, unit } of shown)
    if (!unit.locate && !lines.has(file)) lines.set(file, await linesOf(file, encoding));
  return shown.flatMap(({ file, unit, result, problems }) => {
    const path = relative(process.env.GITHUB_WORKSPACE ?? '.', file).replaceAll(sep, '/');
    const locate = unit.locate ?? locator(lines.get(file) ?? [], unit);
    return problems.map((problem) => annotationOf(path, result, problem, locate));
  });
}
