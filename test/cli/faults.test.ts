// A run that is killed, or cannot write, leaves what was there whole.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { MAIN, project } from './project.js';

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const word = (at: number): string => String(at).replace(/\d/g, (digit) => 'bcdfghjklm'[Number(digit)].concat('a'));
const table = (count: number): string =>
  `source\tmt\n${lines(count, (at) => `La casa ${word(at)}.\tThe house ${word(at)}.`)}`;

const FILES = {
  'old.tsv': table(5),
  'new.tsv': table(600),
  // The worst moment to die: a file is written, and about to take its place.
  'kill.cjs': `const fs = require('node:fs/promises');
    const { rename } = fs;
    let left = Number(process.env.RENAMES);
    fs.rename = (...paths) => (left-- > 0 ? rename(...paths) : process.kill(process.pid, 'SIGKILL'));
    require('node:module').syncBuiltinESMExports();`,
};

describe.skipIf(process.platform === 'win32').each([
  ['edit', 'out.tsv', 'out.tsv'],
  ['index', 'out.index', 'out.index'],
  ['train', 'model', 'model/manifest.json'],
])('%s', (command, output, written) => {
  const run = (input: string): string => `${command} ${input} --from es --to en -o ${output}`;
  function withEarlierRun() {
    const made = project(FILES);
    expect(made.lacuna(run('old.tsv')).status).toBe(0);
    const list = (): string[] => readdirSync(made.folder, { recursive: true, encoding: 'utf8' });
    const files = list().filter((path) => statSync(join(made.folder, path)).isFile());
    const before = files.map(made.read);
    return { ...made, list, expectWhole: () => expect(files.map(made.read)).toEqual(before) };
  }

  test('killed before each of its writes is done, damages nothing and can be run again', () => {
    const { folder, lacuna, list, read, expectWhole } = withEarlierRun();
    const before = read(written);
    const killedAfter = (renames: number) =>
      lacuna(run('new.tsv'), '', { NODE_OPTIONS: '--require ./kill.cjs', RENAMES: `${renames}` });
    let renames = 0;
    for (; killedAfter(renames).signal === 'SIGKILL'; renames++) {
      expectWhole();
      // As if the time had passed in which a dead run's lock lapses.
      for (const lock of list().filter((path) => path.endsWith('.lock'))) utimesSync(join(folder, lock), 0, 0);
    }
    expect(renames).toBeGreaterThan(0);
    expect(read(written)).not.toBe(before);
  });

  test('under a file-size limit, names the cause and leaves no scraps', () => {
    const { folder, list, expectWhole } = withEarlierRun();
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, MAIN, ...run('new.tsv').split(' ')];
    const { status, stderr } = spawnSync('sh', limited, { cwd: folder, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('file too large')]);
    expectWhole();
    expect(list().filter((path) => path.endsWith('.tmp'))).toEqual([]);
  });
});

test.skipIf(process.platform === 'win32').each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGTERM', 143],
] as const)('edit, with a worker running, ends on %s and removes its unfinished output', async (signal, status) => {
  const { folder, read } = project({ 'out.jsonl': 'earlier' });
  const child = spawn(process.execPath, [MAIN, ...'edit - --from es --to en --threads 2 -o out.jsonl'.split(' ')], {
    cwd: folder,
  });
  const rows = lines(400, () => JSON.stringify({ source: `La casa.${' '.repeat(1000)}`, mt: 'The house.' }));
  child.stdin.write(rows);
  const unfinished = (): string => readdirSync(folder).find((name) => name.endsWith('.tmp')) ?? '';
  await vi.waitFor(() => expect(read(unfinished()).length).toBeGreaterThan(rows.length), { timeout: 150_000 });
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([status, null]);
  expect([readdirSync(folder), read('out.jsonl')]).toEqual([['out.jsonl'], 'earlier']);
});

describe.skipIf(process.platform === 'win32')('output', () => {
  const EDIT = 'edit new.tsv --from es --to en --threads 1';
  const inShell = (folder: string, script: string) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, MAIN, ...EDIT.split(' ')], {
      cwd: folder,
      encoding: 'utf8',
    });

  test('that a size limit cuts short in its last write fails the run', () => {
    const { folder } = project({ 'new.tsv': table(40) });
    const { status, stderr } = inShell(folder, 'ulimit -f 1; exec "$@" > out.tsv');
    expect([status, stderr]).toEqual([2, expect.stringContaining('file too large')]);
  });

  test.each(['-o /dev/stdout >> log', '-o /dev/stderr 2>> log', '-o /dev/fd/3 3>> log'])(
    '%s appends',
    (redirection) => {
      const { folder, read } = project({ 'new.tsv': table(2), log: 'earlier\n' });
      expect(inShell(folder, `exec "$@" ${redirection}`).status).toBe(0);
      expect(read('log')).toMatch(/^earlier\n.*The house/s);
    },
  );

  test('never replaces a read-only file', () => {
    const { folder, lacuna, read } = project({ 'new.tsv': table(2), 'out.tsv': 'earlier' });
    chmodSync(join(folder, 'out.tsv'), 0o444);
    expect(lacuna(`${EDIT} -o out.tsv`)).toMatchObject({ status: 2, stderr: expect.stringContaining('read-only') });
    expect(read('out.tsv')).toBe('earlier');
  });

  test.runIf(process.getuid?.() === 0)("leaves another user's file theirs", () => {
    const { folder, lacuna, read } = project({ 'new.tsv': table(2), 'out.tsv': 'earlier' });
    chownSync(join(folder, 'out.tsv'), 1234, 1234);
    expect(lacuna(`${EDIT} -o out.tsv`).status).toBe(0);
    expect(statSync(join(folder, 'out.tsv'))).toMatchObject({ uid: 1234, gid: 1234 });
    expect(read('out.tsv')).toContain('The house');
  });
});
