// Runs that change one file at the same time lose nothing of each other's.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAIN, project } from './project.js';

/** Holds back each rename, so that runs which did not take turns would all read before any had written. */
const SLOW_RENAME = `const fs = require('node:fs/promises');
  const { rename } = fs;
  fs.rename = (...paths) => require('node:timers/promises').setTimeout(700).then(() => rename(...paths));
  require('node:module').syncBuiltinESMExports();`;

async function atOnce(files: Record<string, string>, commands: string[], prepare?: (folder: string) => void) {
  const made = project({ ...files, 'slow.cjs': SLOW_RENAME });
  prepare?.(made.folder);
  const run = (command: string) =>
    new Promise<{ status: unknown; stderr: string }>((resolve) => {
      const args = ['--require', './slow.cjs', MAIN, ...command.split(' ')];
      execFile(process.execPath, args, { cwd: made.folder }, (error, _, stderr) =>
        resolve({ status: error?.code ?? 0, stderr }),
      );
    });
  const runs = await Promise.all(commands.map(run));
  expect(readdirSync(made.folder, { recursive: true }).filter((name) => /\.(?:lock|tmp)$/.test(`${name}`))).toEqual([]);
  return { ...made, runs, statuses: runs.map(({ status }) => status) };
}

const table = (rooms: number): string => `source_de\tmt_en\nDas Hotel hat ${rooms} Zimmer.\tThe hotel has 999 rooms.`;

test.skipIf(process.platform === 'win32')(
  'a baseline keeps the entries of every run, by any of its names',
  async () => {
    const { statuses, read } = await atOnce(
      { 'a.tsv': table(120), 'b.tsv': table(130), 'c.tsv': table(140), 'known.json': '{"version":1,"dismissed":[]}' },
      ['a.tsv --baseline known.json', 'b.tsv --baseline known.json', 'c.tsv --baseline link.json'].map(
        (flags) => `check ${flags} --update-baseline`,
      ),
      (folder) => symlinkSync('known.json', join(folder, 'link.json')),
    );
    expect(statuses).toEqual([0, 0, 0]);
    expect(JSON.parse(read('known.json')).dismissed).toMatchObject([{ text: '120' }, { text: '130' }, { text: '140' }]);
  },
);

test('a baseline in a folder that does not exist is refused without a wait', () => {
  const { lacuna } = project({ 'a.tsv': table(120) });
  expect(lacuna('check a.tsv --baseline no/known.json --update-baseline')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

test("of two reviewers' decisions, the second is refused and does not undo the first", async () => {
  const fixture = (name: string): string =>
    readFileSync(new URL(`../shared/tools/review/fixtures/${name}`, import.meta.url), 'utf8');
  const { runs, statuses } = await atOnce(
    { 'order.xlf': fixture('order.xlf'), 'd.json': fixture('decisions-v1.json') },
    ['apply order.xlf d.json --in-place', 'apply order.xlf d.json --in-place --no-notes'],
  );
  expect(statuses.toSorted()).toEqual([0, 2]);
  expect(runs[statuses.indexOf(2)].stderr).toContain('has changed since the review');
});

test('a model folder keeps the pairs of every run', async () => {
  const { statuses, read } = await atOnce(
    { 'es.tsv': 'source\tmt\nLa casa.\tThe house.', 'it.tsv': 'source\tmt\nLa casa.\tThe house.' },
    ['es', 'it'].map((from) => `train ${from}.tsv --from ${from} --to en -o model`),
  );
  expect(statuses).toEqual([0, 0]);
  const lexicons = Object.keys(JSON.parse(read('model/manifest.json')).parts).filter((name) => /^lexicon/.test(name));
  expect(lexicons).toEqual([expect.stringContaining('es'), expect.stringContaining('it')]);
});
