import { expect, test } from 'vitest';
import { project } from './project.js';

const ROWS = ['Guten Morgen.\tGood morning.', 'Das Hotel hat 250 Zimmer.\tThe hotel has 520 rooms.'];
const table = (...rows: string[]): string => ['source_de\tmt_en', ...rows].join('\n');

test('findings are shown with their span, and fail the run only when asked to', () => {
  const { lacuna } = project({ 'a.tsv': table(...ROWS) });
  const { status, stdout } = lacuna('check a.tsv');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^a\.tsv:3 .*\n {2}Das Hotel hat \[\[250\]\] Zimmer/)]);
  expect(lacuna('check a.tsv --fail-on major').status).toBe(1);
});

test('the JSON report has the gravest first, filters by severity, and edits nothing', () => {
  const { lacuna, read } = project({
    'a.tsv': table('Schließen Sie das Ventil.\tClose the tap.', ...ROWS),
    'terms.csv': 'de,en\nVentil,valve',
  });
  const report = (flags: string) => JSON.parse(lacuna(`check a.tsv --glossary terms.csv ${flags}`).stdout);
  expect(report('--json')).toMatchObject({
    segments: { total: 3 },
    results: [
      { line: 4, output: 'The hotel has 520 rooms.' },
      { line: 2, findings: [{ kind: 'term', text: 'Ventil' }] },
    ],
  });
  lacuna('check a.tsv --glossary terms.csv --min-severity critical -o report.json');
  expect(JSON.parse(read('report.json')).results).toMatchObject([{ line: 4 }]);
});

test('a baseline dismisses a finding wherever it moves, until its text changes', () => {
  const { lacuna, write, read } = project({
    'a.tsv': table(...ROWS),
    'known.json': '{"version":1,"dismissed":[{"file":"other.po","fingerprint":"1"}]}',
  });
  const check = 'check a.tsv --baseline known.json --fail-on minor';
  expect(lacuna(`${check} --update-baseline`).status).toBe(0);
  expect(JSON.parse(read('known.json')).dismissed).toMatchObject([
    { file: 'a.tsv', text: '250' },
    { file: 'other.po' },
  ]);
  write('a.tsv', table(...ROWS.toReversed()));
  expect(lacuna(check)).toMatchObject({ status: 0, stdout: '' });
  write('a.tsv', table(ROWS[1].replace('520', '205')));
  expect(lacuna(check).status).toBe(1);
});
