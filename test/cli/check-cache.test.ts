import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EncoderState } from '../../cli/check/cache/encoder-state.js';
import { CacheFolder } from '../../cli/check/cache/folder.js';
import { RowCache } from '../../cli/check/cache/rows.js';
import { keyOf, seal, unseal } from '../../cli/check/cache/seal.js';
import type { Segment } from '../../shared/base/contract.js';
import { LIMITS } from '../../shared/base/limits.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { project } from './project.js';

/** Leaves a mark when a model is read, which only editing and aligning do. */
const SPY = `const fs = require('node:fs/promises');
  const { readFile } = fs;
  fs.readFile = (path, ...rest) => (/\\.bin$/.test(path) && fs.writeFile('loaded', ''), readFile(path, ...rest));
  require('node:module').syncBuiltinESMExports();`;

const SHORT_OF_MEMORY = `const { normalize } = String.prototype;
  String.prototype.normalize = function (form) {
    if (this.includes('enthält')) throw new RangeError('Array buffer allocation failed');
    return normalize.call(this, form);
  };`;

const ROOMS = { 'a.tsv': 'source_de\tmt_en\nDas Hotel hat 250 Zimmer.\tThe hotel has 520 rooms.\n' };

function cachedProject(files: Record<string, string>) {
  const made = project({ ...files, '.spy.cjs': SPY });
  const cache = join(made.folder, 'kept', 'lacuna-check');
  function check(flags: string, env: NodeJS.ProcessEnv = {}) {
    const mark = join(made.folder, 'loaded');
    const spied = { LACUNA_CACHE: 'kept', NODE_OPTIONS: '--require ./.spy.cjs', ...env };
    const { status, stdout, stderr } = made.lacuna(`check ${flags}`, '', spied);
    const loaded = existsSync(mark);
    rmSync(mark, { force: true });
    return { status, stdout, stderr, loaded };
  }
  const stored = (): string[] => readdirSync(cache).flatMap((name) => (name[0] === '.' ? [] : join(cache, name)));
  return { ...made, check, stored };
}

describe('lacuna check', () => {
  test('gives the same reports from its cache, with no model loaded and no text stored', () => {
    const { check, read, stored, folder } = cachedProject({
      'app/a.tsv': `${ROOMS['a.tsv']}Guten Morgen.\t\n`,
      'app/rows.jsonl':
        '{"z":1,"source":"Es kostet 15 Euro.","mt":"It costs 51 euros.","sourceLang":"de","targetLang":"en"}\n{"source":1}\n',
      'app/locales/en.json': '{"a": "The hotel has 250 rooms.", "b": "Hello {name}", "c": "Close"}',
      'app/locales/de.json': '{\n"a": "Das Hotel hat 520 Zimmer.",\n"b": "Hallo"}',
      'app/guide.md': '# Hotel\n\nThe hotel has 250 rooms.\n\nBreakfast is served in the garden until noon.\n',
      'app/guide.de.md': '# Hotel\n\nDas Hotel hat 520 Zimmer.\n',
    });
    const reports = (flags: string) => ({
      ...check(`app --json --sarif out.sarif --summary out.md --fail-on major${flags}`),
      files: [read('out.sarif'), read('out.md')],
    });
    const plain = reports(' --no-cache');
    expect([plain.status, JSON.parse(plain.stdout).results.length, existsSync(join(folder, 'kept'))]).toEqual([
      1,
      6,
      false,
    ]);
    expect(reports('')).toEqual({ ...plain, loaded: true });
    expect(reports('')).toEqual({ ...plain, loaded: false });
    for (const flags of ['app', 'app --annotations'])
      expect(check(flags)).toEqual({ ...check(`${flags} --no-cache`), loaded: false });

    const rows = stored().filter((path) => path.endsWith('.rows'));
    const values = rows.flatMap((path) => JSON.parse(readFileSync(path, 'utf8')).map(([, value]: string[]) => value));
    const bytes = [...stored().map((path) => readFileSync(path)), ...values.map((one) => Buffer.from(one, 'base64'))];
    expect(values.length).toBeGreaterThan(4);
    for (const encoding of ['latin1', 'utf16le'] as const)
      expect(Buffer.concat(bytes).toString(encoding) + stored().join()).not.toMatch(/Hotel|rooms|guide|number/);
  });

  test('checks again after a change to a text, a term, a memory or an option, and not after a move', () => {
    const memory = (mt: string): string => `source\ttarget\nDas Hotel hat 250 Zimmer.\t${mt}\n`;
    const { check, write } = cachedProject({
      ...ROOMS,
      't.csv': 'de,en\nHotel,inn',
      'm.tsv': memory('It sleeps 250.'),
    });
    const flags = 'a.tsv --from de --to en --glossary t.csv --corpus m.tsv --json';
    expect(check(flags).stdout).toMatch(/"inn"/);
    write('t.csv', 'de,en\nHotel,lodge');
    expect(check(flags).stdout).toMatch(/"lodge"/);
    write('m.tsv', memory('The lodge offers 250 rooms.'));
    expect(check(flags).stdout).toMatch(/offers/);
    expect(check(`${flags} --explain`).stdout).toMatch(/"links"/);
    write('a.tsv', ROOMS['a.tsv'].replace('520', '205'));
    expect(check(flags).stdout).toMatch(/205/);
    write('a.tsv', ROOMS['a.tsv'].replace('520', '205').replace('\n', '\nHallo\t\n'));
    expect(check(flags)).toMatchObject({ stdout: expect.stringContaining('"line": 3'), loaded: false });
  });

  test('rebuilds a damaged cache, does without one that it cannot write, and keeps it out of Git', () => {
    const { check, stored, folder } = cachedProject(ROOMS);
    const first = check('a.tsv');
    const damages = [
      (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1),
      (bytes: Buffer) => bytes.fill(65, bytes.length - 12, bytes.length - 8),
    ];
    for (const damage of damages) {
      for (const path of stored()) writeFileSync(path, damage(readFileSync(path)));
      expect(check('a.tsv')).toEqual(first);
    }
    expect(check('a.tsv')).toEqual({ ...first, loaded: false });
    expect(check('a.tsv --cache a.tsv/below')).toEqual(first);
    execFileSync('git', ['init', '--quiet'], { cwd: folder });
    expect(execFileSync('git', ['status', '--porcelain'], { cwd: folder, encoding: 'utf8' })).not.toContain('kept');
  });

  test('tries a row again that failed by no fault of its own', () => {
    const { check } = cachedProject({
      'a.tsv': `${ROOMS['a.tsv']}Das Fass enthält 340 Liter.\tThe barrel holds 430 litres.\n`,
      'short.cjs': SHORT_OF_MEMORY,
    });
    expect(check('a.tsv', { NODE_OPTIONS: '--require ./short.cjs' }).stderr).toContain('1 to review, 1 failed');
    expect(check('a.tsv')).toMatchObject({ status: 0, stdout: expect.stringContaining('430') });
  });

  test('keeps rows that are nested as deeply as is allowed, and the failures of deeper ones', () => {
    const nested = (depth: number): string =>
      `{"source":"Es kostet 15 Euro.","mt":"It costs 51 euros.","own":${'['.repeat(depth)}${']'.repeat(depth)}}\n`;
    const { check } = cachedProject({ 'a.jsonl': nested(LIMITS.fieldDepth - 1) + nested(20_000) });
    const first = check('a.jsonl --from de --to en');
    expect(first).toMatchObject({ stdout: expect.stringContaining('51'), stderr: expect.stringContaining('deeper') });
    expect(check('a.jsonl --from de --to en')).toEqual({ ...first, loaded: false });
  });

  test('reuses what was checked with no encoder only while it is missing for the same reason', () => {
    const { check } = cachedProject({
      'a.tsv': 'source_en\tmt_es\nThe hotel has 250 rooms.\tEl hotel tiene 520 habitaciones.\n',
    });
    const first = check('a.tsv', { LACUNA_ENCODER: 'one' });
    expect(first.stderr).toContain('Words were not checked');
    expect(check('a.tsv', { LACUNA_ENCODER: 'one' })).toEqual({ ...first, loaded: false });
    expect(check('a.tsv', { LACUNA_ENCODER: 'other' })).toMatchObject({
      stderr: expect.stringContaining('other'),
      loaded: true,
    });
  });
});

test('a result that had the encoder holds only for the same one', async () => {
  const { folder, write } = project({});
  function store(fill: number): EncoderState {
    for (const file of ['encoder.bin', 'encoder-upper.bin']) write(file, Buffer.alloc(100, fill));
    return new EncoderState();
  }
  vi.stubEnv('LACUNA_ENCODER', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const stamped = await store(1).stamp('result', ['had']);
  expect(await store(1).current(stamped)).toBe('result');
  expect(await store(2).current(stamped)).toBeUndefined();
  vi.stubEnv('LACUNA_ENCODER', join(folder, 'gone'));
  expect(await new EncoderState().current(stamped)).toBeUndefined();
});

describe('rows', () => {
  const editor = createEditor({ from: 'de', to: 'en', mode: 'suggest' });
  const row = (source: string, mt: string): Segment => ({ source, mt });
  const FRENCH = 'Nous avons reçu votre commande et nous allons la préparer';
  const ROWS = [
    row('Das Hotel hat 250 Zimmer und einen großen Garten.', 'The hotel has 520 rooms and a large garden.'),
    row('Guten Morgen.', 'Good morning.'),
    ...['demain', 'ce soir', 'bientôt'].map((when) =>
      row(`${FRENCH} ${when}.`, 'We have your order and will prepare it.'),
    ),
    row(
      `{n, plural, one {Ein Brief.} other {${FRENCH}.}}`,
      '{n, plural, one {A letter.} other {We have your order and will prepare it.}}',
    ),
  ];

  /** Each call is a run of its own, on what the last one stored. */
  function runs() {
    let stored: string | undefined;
    return async (segments: Segment[]) => {
      const asked: Segment[] = [];
      const cache = new RowCache(stored ? Buffer.from(stored) : undefined, 'signature', new EncoderState());
      const outcomes = await cache
        .around({ editBatch: (rows) => editor.editBatch(rows).finally(() => asked.push(...rows)) })
        .editBatch(segments);
      stored = cache.changed() ?? stored;
      return { outcomes, asked };
    };
  }

  test('only those that changed are checked again, whatever their ids', async () => {
    const run = runs();
    await run(ROWS.slice(0, 2).map((one, id) => ({ ...one, id })));
    const changed = [row('Gute Nacht.', 'Good night.'), ROWS[0], ROWS[1]].map((one, id) => ({ ...one, id }));
    expect(await run(changed)).toEqual({ outcomes: await editor.editBatch(changed), asked: [changed[0]] });
  });

  test('have the outcomes that their present neighbours give them', async () => {
    const batches = fc.array(fc.shuffledSubarray(ROWS, { minLength: 1 }), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(batches, async (history) => {
      const run = runs();
      for (const batch of history) {
        const expected = JSON.stringify(await editor.editBatch(batch));
        expect(JSON.stringify((await run(batch)).outcomes)).toBe(expected);
        const again = await run(batch);
        expect([JSON.stringify(again.outcomes), again.asked]).toEqual([expected, []]);
      }
    });
    // The plural's second branch is the third stray row, which fails them all.
    await fc.assert(property, {
      numRuns: 8,
      examples: [[[[ROWS[5]], [ROWS[2], ROWS[3]], [ROWS[2], ROWS[3], ROWS[5]]]]],
    });
  });
});

test('a sealed value opens only whole, and with its own key', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), (value, place) => {
      const sealed = seal(keyOf('a'), [value]);
      expect(unseal(keyOf('a'), sealed)).toEqual([value]);
      expect(unseal(keyOf('b'), sealed)).toBeUndefined();
      expect(unseal(keyOf('a'), sealed.subarray(0, place % sealed.length))).toBeUndefined();
      sealed[place % sealed.length] ^= 1;
      expect(unseal(keyOf('a'), sealed)).toBeUndefined();
    }),
  );
});

test('a full cache drops the files that were used longest ago, and nobody else’s', async () => {
  const { folder } = project({ 'lacuna-check/mine.txt': 'x'.repeat(90_000) });
  const cache = new CacheFolder(folder, 50_000);
  const names = [...'abc'].map((letter) => `${keyOf(letter).id}.rows`);
  for (const [at, name] of names.entries()) {
    await cache.write(name, Buffer.alloc(20_000));
    utimesSync(join(folder, 'lacuna-check', name), at, at);
  }
  await cache.read(names[0]);
  await cache.trim();
  expect(readdirSync(join(folder, 'lacuna-check')).sort()).toEqual(
    ['.gitignore', 'mine.txt', names[0], names[2]].sort(),
  );
});
