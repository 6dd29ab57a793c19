// Problems at their places in the translations, for tools that show them there.
import type { Result, Severity, Span } from '../../base/contract.js';
import type { Position } from '../../formats/document.js';
import { describeResult } from '../../formats/notes.js';
import { type Problem, withProblems } from './problems.js';

export interface Annotation extends Pick<Problem, 'fingerprint' | 'kind' | 'severity'> {
  /** From the top of the repository, with forward slashes. */
  path: string;
  start: Position;
  end: Position;
  message: string;
}

export const spanInTranslation = ({ mt }: Result, { finding }: Problem): Span =>
  finding?.target ?? { start: finding?.at ?? 0, end: finding?.at ?? mt.length };

export function annotationOf(
  path: string,
  result: Result,
  problem: Problem,
  locate: (offset: number) => Position,
): Annotation {
  const { fingerprint, kind, severity } = problem;
  const { start, end } = spanInTranslation(result, problem);
  const [description] = describeResult(withProblems(result, [problem]));
  const id = typeof result.id === 'string' && result.id ? `${result.id.slice(0, 80)}: ` : '';
  return { path, fingerprint, kind, severity, start: locate(start), end: locate(end), message: id + description };
}

const COMMANDS: Record<Severity, string> = { minor: 'notice', major: 'warning', critical: 'error' };

/** As GitHub's own toolkit escapes them, so that no text starts a command of its own. */
const escaped = (text: string, special = /[%\r\n]/g): string => text.replace(special, encodeURIComponent);

/** A workflow command, which GitHub shows beside the line. What fails the run is an error. */
export function githubAnnotation({ path, start, end, kind, severity, message }: Annotation, fails: boolean): string {
  // Columns are allowed only within one line.
  const extent = end.line === start.line ? { endColumn: Math.max(end.column, start.column) } : {};
  const properties = Object.entries({
    file: path,
    line: start.line,
    col: start.column,
    ...extent,
    title: `Lacuna: ${kind}`,
  })
    .map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`)
    .join(',');
  return `::${fails ? 'error' : COMMANDS[severity]} ${properties}::${escaped(message)}\n`;
}

export const githubError = (message: string): string => `::error title=Lacuna::${escaped(message)}\n`;
