import type { Result, Span } from '../shared/base/contract.js';
import type { Unit } from '../shared/formats/document.js';
import { describeResult } from '../shared/formats/notes.js';
import { hasColour, painter, printable } from './terminal.js';

interface Mark extends Span {
  show(text: string): string;
}

const VERDICT_COLOURS = { ok: 'green', edited: 'green', review: 'yellow', retranslate: 'red' } as const;

function marked(text: string, marks: Mark[]): string {
  let [shown, done] = ['', 0];
  for (const { start, end, show } of marks.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    shown += printable(text.slice(done, start)) + show(printable(text.slice(start, end)));
    done = end;
  }
  return shown + printable(text.slice(done));
}

/**
 * A result for people: the source with what is missing, and the translation with its changes. Without colour, they
 * are marked as [[missing]], [-removed-] and {+added+}, the last two as in `git diff --word-diff`.
 */
export function resultShower(
  colour = hasColour(process.stdout),
): (name: string, unit: Pick<Unit, 'line' | 'segment'>, result: Result) => string {
  const paint = painter(colour);
  const style = (styles: Parameters<typeof paint>[0], before: string, after: string) => (text: string) =>
    colour || !text ? paint(styles, text) : before + text + after;
  const missing = style(['yellow', 'bold', 'underline'], '[[', ']]');
  const removed = style(['red', 'strikethrough'], '[-', '-]');
  const added = style(['green', 'bold'], '{+', '+}');

  return (name, { line, segment }, result) => {
    const { source, mt, findings, edits, verdict, risk } = result;
    const id =
      segment.id === undefined || segment.id === null || segment.id === line
        ? ''
        : ` ${String(segment.id).slice(0, 60)}`;
    const changes: Mark[] =
      result.output !== mt
        ? edits.map((edit) => ({ ...edit, show: (old) => removed(old) + added(printable(edit.text)) }))
        : findings.flatMap(({ target }) => (target ? { ...target, show: missing } : []));
    return [
      `${paint('bold', printable(`${name}:${line}`))}${printable(id)}  ${paint(VERDICT_COLOURS[verdict], verdict)}  ${paint('dim', `risk ${risk.toFixed(2)}`)}`,
      `  ${marked(
        source,
        findings.map((finding) => ({ ...finding, show: missing })),
      )}`,
      `  ${marked(mt, changes)}`,
      ...describeResult(result).map((note) => paint('dim', `  - ${printable(note)}`)),
      '\n',
    ].join('\n');
  };
}
