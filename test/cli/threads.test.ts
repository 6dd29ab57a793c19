import { expect, test } from 'vitest';
import { tinyEncoderFolder } from '../shared/alignment/encoder/tiny-model.js';
import { project } from './project.js';

/** Long enough to start a worker. Spaces count towards that, and cost little to edit. */
const rows = Array.from({ length: 900 }, (_, at) => {
  const source = `Der Vertrag endet nach ${at + 4} Tagen.`.padEnd(350);
  const mt = `The contract ends after ${at % 3 ? at + 4 : 2000} days.`.padEnd(350);
  return at % 100 === 99 ? { source: { toString: at }, mt } : { source, mt };
});
const FILES = {
  'in.jsonl': rows.map((row) => JSON.stringify(row)).join('\n'),
  // Worker threads inherit --require.
  'spy.cjs': `if (!require('node:worker_threads').isMainThread) {
    require('node:fs').appendFileSync('workers', 'started');
    if (process.env.CRASH) throw new Error('Out of order.');
  }`,
  workers: '',
};
const SPIED = { NODE_OPTIONS: '--require ./spy.cjs' };

test.each(['edit', 'check --no-cache'])('%s gives the same bytes on two threads as on one', (command) => {
  const { lacuna, read } = project(FILES);
  const one = lacuna(`${command} in.jsonl --from de --to en --threads 1`, '', SPIED);
  expect(read('workers')).toBe('');
  const two = lacuna(`${command} in.jsonl --from de --to en --threads 2`, '', SPIED);
  expect(read('workers')).toBe('started');
  expect(one.stdout).toContain('critical');
  expect([two.stdout, two.stderr, two.status]).toEqual([one.stdout, one.stderr, 1]);
});

test.each(['', '--encoder'])('the encoder starts a worker sooner, and gives the same bytes, with %j', (flag) => {
  const spanish = rows.slice(0, 140).map((_, at) => ({
    source: `The old ship has ${at + 2} cats.`.padEnd(300),
    mt: `El viejo barco tiene ${at + 2} gatos.`.padEnd(300),
  }));
  const { lacuna, read } = project({
    ...FILES,
    ...tinyEncoderFolder(),
    'in.jsonl': spanish.map((row) => JSON.stringify(row)).join('\n'),
  });
  const [one, two] = [1, 2].map((threads) =>
    lacuna(`edit in.jsonl --from en --to es --threads ${threads} ${flag}`.trim(), '', {
      ...SPIED,
      LACUNA_ENCODER: '.',
    }),
  );
  expect(read('workers')).toBe('started');
  expect(one.stdout).toContain('encoder:');
  expect([two.stdout, two.stderr, two.status]).toEqual([one.stdout, one.stderr, one.status]);
});

test('the main thread takes the rows of a worker that dies', () => {
  const { lacuna } = project(FILES);
  const crashed = lacuna('edit in.jsonl --from de --to en --threads 2', '', { ...SPIED, CRASH: '1' });
  expect(crashed.stderr).toContain('a worker thread stopped');
  expect(crashed.stdout).toBe(lacuna('edit in.jsonl --from de --to en --threads 1').stdout);
});

test('a large file starts its workers before its rows are counted', () => {
  const { lacuna, read } = project({
    ...FILES,
    'in.jsonl': `${JSON.stringify({ ...rows[1], note: ' '.repeat(1e4) })}\n`.repeat(110),
  });
  expect(lacuna('check in.jsonl --from de --to en --threads 4', '', SPIED).status).toBe(0);
  expect(read('workers')).toBe('started');
});

test('a short input starts no worker', () => {
  const { lacuna, read } = project(FILES);
  expect(lacuna('edit - --from de --to en --threads 4', JSON.stringify(rows[1]), SPIED).status).toBe(0);
  expect(read('workers')).toBe('');
});

test.each(['0', '1.5', 'many'])('refuses --threads %s', (count) => {
  const { status, stderr } = project({}).lacuna(`edit - --threads ${count}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Give a whole number, 1 or more.')]);
});
