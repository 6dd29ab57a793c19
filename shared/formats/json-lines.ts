import type { Segment } from '../base/contract.js';
import { isTooDeep, TOO_DEEP } from '../base/depth.js';
import { InputError, messageOf } from '../base/errors.js';
import { LINE_TOO_LONG, type Line, splitLines } from '../base/io/lines.js';
import { decode } from '../base/io/text.js';
import { RESULT_FIELDS, staleFields } from '../base/rows.js';
import type { Format, Revision, UnitContent } from './document.js';
import { revisedFields } from './json-lines-review.js';
import { membersOf } from './json-members.js';

/** Ordinary fields, except to `lacuna passages`, which writes them anew. */
const OF_PASSAGES = new Set(['terms', 'highlights']);

interface Row extends UnitContent {
  json: string;
  stale: string[];
}

const unreadable = ({ number, text }: Line, error: string): Row => ({
  line: number,
  segment: { source: '', mt: '' },
  error,
  json: JSON.stringify({ raw: text }),
  stale: [],
});

function rowOf(line: Line): Row {
  if (line.tooLong) return unreadable(line, `The line ${LINE_TOO_LONG}.`);
  // Files that were joined keep their byte-order marks, which `trim` takes off.
  const json = line.text.trim();
  let segment: Segment;
  try {
    segment = JSON.parse(json);
  } catch (error) {
    return unreadable(line, `The line is not valid JSON: ${messageOf(error)}.`);
  }
  if (json[0] !== '{') return unreadable(line, 'The line is not a JSON object with "source" and "mt".');
  if (isTooDeep(segment)) return unreadable(line, `The line ${TOO_DEEP}.`);
  const stale = staleFields(segment);
  const output = typeof segment.output === 'string' ? segment.output : undefined;
  for (const key of RESULT_FIELDS) if (key in segment) delete segment[key];
  if (typeof segment.id === 'number' && !Number.isSafeInteger(segment.id)) {
    const written = membersOf(json).findLast(({ key }) => key === 'id')?.text ?? '';
    segment.id = written.slice(written.indexOf(':') + 1).trim();
  }
  return { line: line.number, segment, output, json, stale };
}

/** Every other field stays, an earlier result's too. */
function withFields(json: string, fields: Record<string, unknown>): string {
  if (Object.keys(fields).length === 0) return `${json}\n`;
  const kept = membersOf(json).filter(({ key }) => !Object.hasOwn(fields, key));
  return `{${[...kept.map(({ text }) => text), JSON.stringify(fields).slice(1, -1)].join(',')}}\n`;
}

function written({ json, segment, stale }: Row, revision: Revision | undefined): string {
  if (!revision) return `${json}\n`;
  if (!revision.outcome) return withFields(json, revisedFields(JSON.parse(json), revision));
  const result: Record<string, unknown> = revision.outcome;
  const isOurs = (key: string): boolean =>
    stale.includes(key) ||
    (RESULT_FIELDS.includes(key) && result[key] !== undefined) ||
    (OF_PASSAGES.has(key) && result[key] !== segment[key]);
  const kept = membersOf(json).filter(({ key }) => !isOurs(key));
  const added = Object.entries(result).filter(
    ([key, value]) => value !== undefined && (isOurs(key) || !(key in segment)),
  );
  const members = [
    ...kept.map(({ text }) => text),
    ...added
      .filter(([key]) => !kept.some((member) => member.key === key))
      .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`),
  ];
  return `{${members.join(',')}}\n`;
}

/** Results are UTF-8 with a row a line, whatever came in, and each row keeps its own fields as they were written. */
export const jsonLines: Format = async function* ({ name, bytes }, options) {
  const { chunks } = await decode(bytes, name, options);
  let started = false;
  for await (const lines of splitLines(chunks)) {
    const filled = lines.filter(({ text, tooLong }) => tooLong || text.trim());
    if (!started && /^\s*(?:\[\s*(?:\{|$)|\{\s*$)/.test(filled[0]?.text ?? '')) {
      throw new InputError(
        `${name} is one JSON document, not JSON Lines. If it is a locale file, add --source FILE. If it holds rows, put each on a line, as jq -c '.[]' does.`,
      );
    }
    started ||= filled.length > 0;
    const units = filled.map(rowOf);
    yield { units, write: (revisions) => Buffer.from(units.map((row, at) => written(row, revisions[at])).join('')) };
  }
};
