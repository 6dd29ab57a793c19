import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeProblem } from '../../../../shared/tools/review/codes.js';
import { pack, unpack } from '../../../../shared/tools/review/page/packed-work.js';
import { decidedSegmentOf, mergedWork, workFrom } from '../../../../shared/tools/review/saved-work.js';
import { searchable, searchFor } from '../../../../shared/tools/review/search.js';
import { fitIn } from '../../../../shared/tools/review/splices.js';
import { editsBetween } from '../../../../shared/tools/review/typed-edits.js';
import {
  acceptance,
  editsIn,
  noWork,
  outputOf,
  type Work,
  withChoice,
  withNote,
  withText,
} from '../../../../shared/tools/review/work.js';
import { fixture, item, segment, suggestion } from './factories.js';

const TWO = segment(0, {
  items: [item({ kind: 'term', place: { start: 7, end: 11 }, suggestions: [suggestion(7, 11, 'post')] }), item()],
});
const accepted = (...items: number[]): Work => items.reduce((work, at) => withChoice(TWO, work, at, 0), noWork(TWO));

test.each([
  [[0, 1], 'Kindly post the contract and invoice.', [0, 0]],
  [[0, 1], 'Please post the contract and the invoice.', [0, 'corrected']],
  [[], 'Please mail the contract.', ['corrected', null]],
  [[1], 'Please send the contract.', [null, null]],
])('with %j accepted, typing %j leaves %j', (items, text, choices) => {
  const work = withText(TWO, accepted(...items), text);
  expect([outputOf(TWO, work), work.choices]).toEqual([text, choices]);
});

const steps = fc.array(
  fc.oneof(
    fc.record({ accept: fc.nat(1) }),
    fc.record({ reject: fc.nat(1) }),
    fc.record({ at: fc.nat(40), cut: fc.nat(8), text: fc.constantFrom('', ' ', 'x', ' new words ', '😀', '<b>') }),
  ),
  { maxLength: 6 },
);

function workAfter(all: typeof steps extends fc.Arbitrary<infer Steps> ? Steps : never): Work {
  return all.reduce((work, step) => {
    if ('accept' in step) return withChoice(TWO, work, step.accept, acceptance(TWO, work, step.accept));
    if ('reject' in step) return withNote(withChoice(TWO, work, step.reject, 'rejected'), step.reject, 'why');
    const text = [...outputOf(TWO, work)].toSpliced(step.at, step.cut, step.text).join('');
    const next = withText(TWO, work, text);
    expect(outputOf(TWO, next)).toBe(text);
    return next;
  }, noWork(TWO));
}

test('any work gives the text that was typed, and comes back from the file and from the browser', () => {
  fc.assert(
    fc.property(steps, steps, (some, others) => {
      const work = workAfter(some);
      expect(workFrom(TWO, JSON.parse(JSON.stringify(decidedSegmentOf(TWO, work))))).toEqual(work);
      expect(unpack(TWO, pack(TWO, work))).toEqual(work);
      expect(fitIn(TWO.mt, editsIn(TWO, mergedWork(TWO, workAfter(others), work)))).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test('an accepted edit that the page no longer offers is loaded as typed text', () => {
  const [decided] = JSON.parse(readFileSync(fixture('decisions-v1.json'), 'utf8')).segments;
  for (const now of [segment(0), segment(0, { items: [] })])
    expect(outputOf(now, workFrom(now, decided))).toBe('Please send the contract and the invoice.');
});

test('typed edits take whole codes and words, and single ideographs', () => {
  expect(editsBetween('<g id="1">Tank</g> 請求書', '<g id="2">Tanks</g> 見積書')).toEqual([
    { start: 0, end: 14, text: '<g id="2">Tanks' },
    { start: 19, end: 21, text: '見積' },
  ]);
});

const PLURAL = '{n, plural, one {# file} other {# files}}';
test.each([
  ['<b>%s</b> %d', '<b>%s</b> %d', '%d: <b>x %s</b>', undefined],
  ['Hi {name}', 'Hallo {Name}', 'Hallo {name}', undefined],
  ['Hi {name}', 'Hallo', 'Guten Tag', undefined],
  ['Hi {name}', 'Hallo {name}', 'Hallo', /lose \{name\}/],
  ['Hi %s', 'Hallo %s', 'Hallo %s %s', /repeat %s/],
  ['Hi', 'Hallo', 'Hallo %d', /%d is not in the source/],
  ['<b>Hi</b>', '<b>Hallo</b>', '</b>Hallo<b>', /in order/],
  ['<b>Hi</b>', 'Hallo', '<b>Hallo', /in order/],
  [PLURAL, '{n, plural, other {# plików}}', '{n, plural, one {plik} few {# pliki} other {# plików}}', undefined],
  [PLURAL, '{n, plural, other {# plików}}', '{n, plural, other {# plików}', /ICU/],
])('for %j, %j typed as %j', (source, mt, typed, problem) => {
  expect(codeProblem(source, mt, typed)).toEqual(problem && expect.stringMatching(problem));
});

test.each([
  ['ETE a', 'Été à Paris', true],
  ['strasse', 'Straße', true],
  ['istanbul', 'İSTANBUL', true],
  ['احمد كتب', 'أَحْمَد كَتَبَ', true],
  ['مسئول', 'مسؤول', true],
  ['مسوول', 'مسؤول', true],
  ['250 3', '٢٥٠ ३', true],
  ['۲۵۰', '２５０', true],
  ['holds 250 litres', 'holds <g id="1">250</g>\u00a0litres', true],
  ['<g id', 'holds <g id="1">250</g>', true],
  ['{n} (a', 'of {n} (all)', true],
  ['ガス', 'カス', false],
  ['काम', 'कम', false],
  ['a.c', 'abc', false],
])('a search for %j in %j: %j', (query, text, isFound) => {
  expect(searchFor(query).test(searchable([text]))).toBe(isFound);
});
