import { expect, test } from 'vitest';
import { createEditor, createPassageEditor } from '../../../shared/index.js';
import { project } from '../../cli/project.js';

const row = {
  sourceLang: 'de',
  targetLang: 'en',
  source: 'Hallo {name}, nehmen Sie täglich 250 mg ein.',
  mt: 'Hello { name }, take 520 mg daily.',
};
const ONLY_MARKUP = 'Hello {name}, take 520 mg daily.';

test('only the chosen kinds are repaired, and the rest stay findings', async () => {
  expect(await createEditor({ repair: ['markup'] }).edit(row)).toMatchObject({
    output: ONLY_MARKUP,
    verdict: 'review',
    signature: expect.stringContaining('repair:markup'),
    findings: [{ kind: 'markup' }, { kind: 'number', suggestions: ['250'], suggestionOnly: true }],
  });
});

test('no edit has less than the least confidence', async () => {
  const { edits, findings } = await createEditor().edit(row);
  const least = Math.min(...edits.map(({ confidence }) => confidence));
  expect((await createEditor({ minConfidence: least - 0.001 }).edit(row)).edits).toEqual(edits);
  const strict = await createEditor({ minConfidence: 1 }).edit(row);
  expect(strict).toMatchObject({ output: row.mt, edits: [], findings: findings.map(({ kind }) => ({ kind })) });
});

test.each([
  [{ mod: 'suggest' }, /"mod" is not an option. The nearest is "mode"/],
  [{ min_confidence: 0.9 }, /The nearest is "minConfidence"/],
  [{ repair: ['numbers'] }, /"number"/],
  [{ minConfidence: 90 }, /minConfidence/],
])('%j is refused', (options, message) => {
  expect(() => createEditor(options)).toThrow(message);
  expect(() => createPassageEditor(options)).toThrow(message);
});

test('the command and the configuration file make the same choices', () => {
  const { lacuna, write } = project({});
  const run = (flags) => lacuna(`edit${flags}`, JSON.stringify(row));
  expect(JSON.parse(run(' --repair markup,term').stdout).output).toBe(ONLY_MARKUP);
  expect(JSON.parse(run(' --min-confidence 1').stdout).output).toBe(row.mt);
  expect(run(' --repair numbr')).toMatchObject({ status: 2, stderr: expect.stringContaining('nearest is "number"') });
  write('lacuna.config.json', '{"repair": ["markup"], "minConfidence": 0.1}');
  expect(JSON.parse(run('').stdout).output).toBe(ONLY_MARKUP);
  write('lacuna.config.json', '{"minConfidense": 0.1}');
  expect(run('')).toMatchObject({ status: 2, stderr: expect.stringContaining('nearest is "minConfidence"') });
});
