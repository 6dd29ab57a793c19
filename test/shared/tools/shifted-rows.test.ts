import fc from 'fast-check';
import { expect, it } from 'vitest';
import { UNRELATED } from '../../../shared/steps/detect/sentences/judge.js';
import { SHIFTED_TOO } from '../../../shared/tools/shifted-reason.js';
import { withShiftsMarked } from '../../../shared/tools/shifted-rows.js';
import { project } from '../../cli/project.js';

/** Here a text is its own translation, and what follows that is an addition. */
function judge({ source, mt }) {
  const result = { source, mt, output: mt, findings: [], edits: [] };
  if (mt === source) return { ...result, verdict: 'ok', risk: 0 };
  if (!mt.startsWith(`${source} `)) return { ...result, verdict: 'retranslate', reason: UNRELATED, risk: 1 };
  const target = { start: source.length + 1, end: mt.length };
  return { ...result, verdict: 'review', risk: 0, findings: [{ kind: 'addition', severity: 'major', target }] };
}

async function marked(translations: string, size = 100) {
  const rows = translations.split(',').map((mt, at) => ({ line: at + 1, result: judge({ source: `${at + 1}`, mt }) }));
  async function* batches() {
    for (let at = 0; at < rows.length; at += size) {
      const units = rows.slice(at, at + size);
      yield { units, edited: units.map(({ result }) => result) };
    }
  }
  const [reasons, notices] = [[], []];
  for await (const { edited } of withShiftsMarked(
    batches(),
    async (segments) => segments.map(judge),
    (notice) => notices.push(notice),
  ))
    reasons.push(...edited.map(({ reason }) => (reason === SHIFTED_TOO ? '+' : (reason ?? 'ok'))));
  return { reasons, notices };
}

it.each([
  ['1,2 3,4,5,,6', ['ok', /next row's translation too/, '+', '+', '+', 'ok'], ['Lines 2 to 5']],
  ['1,x,2,3,4,6', ['ok', /From here on.*row before/, '+', '+', '+', 'ok'], ['Lines 2 to 5']],
  ['1,3,3,4', ['ok', /is that of the next row/, 'ok', 'ok'], []],
  ['1 2,2,3', [/also holds that of the next row/, 'ok', 'ok'], []],
  ['1,x,y,4 z', ['ok', UNRELATED, UNRELATED, 'ok'], []],
])('marks the translations %s', async (translations, reasons, notices) => {
  const matching = (patterns) => patterns.map((one) => (one === '+' ? one : expect.stringMatching(one)));
  expect(await marked(translations)).toEqual({ reasons: matching(reasons), notices: matching(notices) });
});

it('marks the same rows however they come in batches', async () => {
  const shifted = fc.tuple(fc.nat(12), fc.nat(12), fc.constantFrom(1, -1, 2), fc.integer({ min: 1, max: 9 }));
  await fc.assert(
    fc.asyncProperty(shifted, async ([start, length, shift, size]) => {
      const rows = Array.from({ length: 30 }, (_, at) => at + 1 + (at >= start && at < start + length ? shift : 0));
      expect(await marked(rows.join(), size)).toEqual(await marked(rows.join()));
    }),
  );
});

it('check reports a run once, at the row where two were merged', () => {
  const rows = [
    ['Der Zug fährt um acht Uhr ab.', 'The train leaves at eight.'],
    ['Wir kaufen die Fahrkarten am Bahnhof', 'We buy the tickets at the station and eat breakfast in the café.'],
    ['und frühstücken im Café.', 'My sister is bringing her dog.'],
    ['Meine Schwester bringt ihren Hund mit.', 'The hotel is right by the lake.'],
    ['Das Hotel liegt direkt am See.', 'In the evening we visit the old castle.'],
    ['Am Abend besuchen wir die alte Burg.', ''],
  ];
  const { lacuna } = project({ 'a.tsv': ['source\tmt', ...rows.map((row) => row.join('\t'))].join('\n') });
  const { stdout, stderr } = lacuna('check a.tsv --from de --to en');
  expect([stdout.match(/a\.tsv:\d+/g), stderr]).toEqual([
    ['a.tsv:3'],
    expect.stringContaining('Lines 3 to 6 are shifted'),
  ]);
});
