// Lacuna counts UTF-16 code units, as JavaScript does. Python counts code points.

import { isFailure, type Outcome } from '../../shared/base/contract.js';
import { firstPassing } from '../../shared/base/text/bisect.js';
import { isObject } from '../validate.js';

type Convert = (offset: number) => number;
type Converter = (text: unknown) => Convert;

/** Where each character that takes two code units starts. */
const pairStarts = (text: unknown): number[] =>
  typeof text === 'string' ? Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index) : [];

const toCodePoints: Converter = (text) => {
  const starts = pairStarts(text);
  return (offset) => offset - firstPassing(starts.length, (i) => starts[i] >= offset);
};

const toCodeUnits: Converter = (text) => {
  const starts = pairStarts(text);
  return (offset) => offset + firstPassing(starts.length, (i) => starts[i] - i >= offset);
};

type Text = 'source' | 'mt' | 'output';
type Layout = { [field: string]: Text | Layout };
const span = (text: Text): Layout => ({ start: text, end: text });

/** Which text each offset points into. */
const INPUT: Layout = {
  findings: { ...span('source'), at: 'mt', target: span('mt') },
  insert: { source: span('source') },
  answer: span('output'),
};
const linked = { source: span('source'), output: span('output') };
const OUTPUT: Layout = {
  ...INPUT,
  edits: span('mt'),
  secondOpinion: { turnedDown: { source: span('source') } },
  words: span('source'),
  sourceSpan: span('source'),
  links: linked,
  highlights: linked,
  terms: linked,
};

/** Whatever does not have the expected shape is left as it is, for validation to report. */
function convertRow<Row>(row: Row, rowLayout: Layout, converter: Converter): Row {
  if (!isObject(row)) return row;
  const converts = { source: converter(row.source), mt: converter(row.mt), output: converter(row.output ?? row.mt) };
  function convert(value: unknown, layout: Text | Layout): unknown {
    if (typeof layout === 'string') return typeof value === 'number' ? converts[layout](value) : value;
    if (Array.isArray(value)) return value.map((item) => (isObject(item) ? convert(item, layout) : item));
    if (!isObject(value)) return value;
    const converted = { ...value };
    for (const field in layout) if (field in value) converted[field] = convert(value[field], layout[field]);
    return converted;
  }
  return convert(row, rowLayout) as Row;
}

export const rowInCodeUnits = <Row>(row: Row): Row => convertRow(row, INPUT, toCodeUnits);

export const outcomeInCodePoints = (outcome: Outcome): Outcome =>
  convertRow(outcome, isFailure(outcome) ? INPUT : OUTPUT, toCodePoints);
