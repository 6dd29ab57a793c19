// The fixtures were written by release 0.1.0. Never write them again: every later release must open them whole.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createEditor } from '../../shared/index.js';
import { project } from '../cli/project.js';

const FIXTURES = fileURLToPath(new URL('fixtures/format-1', import.meta.url));

function storedProject() {
  const copy = project({});
  cpSync(FIXTURES, copy.folder, { recursive: true });
  return copy;
}

test('a trained model still aligns the words of its pair', async () => {
  const editor = createEditor({ from: 'es', to: 'en', model: join(FIXTURES, 'trained'), explain: true });
  const { source, output, links } = await editor.edit({
    source: 'El vecino pinta sillas.',
    mt: 'The neighbour paints chairs.',
  });
  const pairs = links.map(
    (link) => `${source.slice(link.source.start, link.source.end)}=${output.slice(link.output.start, link.output.end)}`,
  );
  expect(pairs).toEqual(expect.arrayContaining(['vecino=neighbour', 'pinta=paints', 'sillas=chairs']));
});

test('an adapted model still puts back what its engine drops', async () => {
  const editor = createEditor({ from: 'fr', to: 'en', model: join(FIXTURES, 'adapted') });
  const { output } = await editor.edit({
    source: 'Le juge a acheté une lampe hier au village.',
    mt: 'The judge bought a lamp at the village.',
  });
  expect(output).toBe('The judge bought a lamp yesterday at the village.');
});

test.each([
  ['Schalten Sie die Pumpe aus.', 'Switch the pump off.', 'Switch off the pump.'],
  ['Das Museum ist am Montag geschlossen.', 'The museum is on Monday closed.', 'The museum is closed on Monday.'],
  ['Der Zug fährt morgen früh ab.', 'The train tomorrow morning leaves.', 'The train leaves tomorrow morning.'],
])('an index still has its entry for %s', async (source, mt, human) => {
  const editor = createEditor({ from: 'de', to: 'en', corpus: join(FIXTURES, 'memory.index') });
  expect((await editor.edit({ source, mt })).output).toBe(human);
});

test('a baseline still dismisses its findings', () => {
  const { status, stdout, stderr } = storedProject().lacuna(
    'check segments.jsonl --baseline baseline.json --fail-on minor',
  );
  expect(stdout + stderr).toContain('0 findings. 4 dismissed');
  expect(status).toBe(0);
});

test('decisions still give the same translations', () => {
  const { lacuna, read } = storedProject();
  const targets = (file) => read(file).match(/(?<=<target[^>]*>).*?(?=<\/target>)/g);
  expect(lacuna('apply order.xlf decisions.json --output now.xlf').status).toBe(0);
  expect(targets('now.xlf')).toEqual(targets('order.reviewed.xlf'));
  expect(targets('now.xlf')).not.toEqual(targets('order.xlf'));
});
