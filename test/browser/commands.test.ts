// Each command with its page, as a user runs them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../cli/project.js';
import { accessibilityFaults, labels, open, press, saved } from './browser.js';

const example = (name: string): string => readFileSync(new URL(`../../examples/${name}`, import.meta.url), 'utf8');

test('XLIFF and glossary in, review, apply, XLIFF out', async () => {
  const { folder, lacuna, write } = project({
    'manual.xlf': example('manual.xlf'),
    'terms.csv': example('glossary.csv'),
  });
  expect(lacuna('review manual.xlf --glossary terms.csv').status).toBe(0);
  const page = await open(join(folder, 'manual.xlf.review.html'));
  await press(page, 'ara');
  write('decisions.json', await saved(page));
  const { stdout, stderr } = lacuna('apply manual.xlf decisions.json');
  expect(stderr).toBe('3 decisions: 2 written, 1 rejected.\n');
  expect(stdout).toContain('<target state="translated">The tank holds <g id="1">250</g> litres.</target>');
  expect(stdout).toContain('<target state="translated">Check the pump every week.</target>');
  expect(stdout).toContain('>Close the valve.</target>');
});

test('two judges share a browser for a blind comparison, and are tallied', async () => {
  const rows = [250, 316, 478, 592].map((litres) => ({
    source: `Der Tank fasst ${litres} Liter.`,
    mt: `The tank holds ${String(litres).replace(/(.)(.)$/, '$2$1')} litres.`,
    reference: `The tank takes ${litres} litres.`,
  }));
  const { folder, lacuna, write } = project({ 'test.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') });
  expect(lacuna('review test.jsonl --blind --from de --to en -o study.html').status).toBe(0);
  const page = await open(join(folder, 'study.html'));
  async function signIn(judge: string): Promise<void> {
    await page.reload();
    await page.getByLabel('Your name').fill(judge);
    await page.keyboard.press('Enter');
  }
  async function preferRightNumber(): Promise<void> {
    const [, reference, a] = (await page.locator('.text').allTextContents()).map((text) => /\d+/.exec(text)?.[0]);
    await press(page, a === reference ? 'a' : 'b');
  }
  expect(await accessibilityFaults(page)).toEqual([]);

  await signIn('one');
  expect(await page.locator('.candidates mark').count()).toBe(2);
  expect(await accessibilityFaults(page)).toEqual([]);
  await preferRightNumber();
  await signIn('two');
  expect(await page.locator('.progress').textContent()).toBe('0 of 4 judged');
  await press(page, 'ss');
  write('two.json', await saved(page));
  await signIn('one');
  for (let left = 3; left > 0; left--) await preferRightNumber();
  write('one.json', await saved(page));

  expect(JSON.parse(lacuna('tally study.key.json one.json two.json --json').stdout)).toMatchObject({
    overall: { segments: 4, answers: 6, better: { value: 0.75 }, same: { value: 0.25 }, worse: { value: 0 } },
    agreement: { segments: 2, observed: 0 },
  });
});

test('a folder on one page, and its decisions written back to each file', async () => {
  const po = (language: string, ...translations: string[]): string =>
    `msgid ""\nmsgstr "Language: ${language}\\n"\n${translations.map((text, at) => `\nmsgid "The tank ${at + 1} holds 250 litres."\nmsgstr "${text}"\n`).join('')}`;
  const files = {
    'po/de.po': po('de', 'Der Tank 1 fasst 520 Liter.', 'Der Tank 2 fasst 205 Liter.'),
    'po/fr.po': po('fr', 'Le réservoir 1 contient 520 litres.'),
    'po/it.po': po('it', 'Il serbatoio 1 contiene 250 litri.'),
  };
  const { folder, lacuna, write, read } = project(files);
  expect(lacuna('review . -o page.html').stderr).toMatch(/Then: lacuna apply \. \S+\.decisions\.json --in-place/);
  const page = await open(join(folder, 'page.html'));
  const bars = (title: string) => page.getByRole('group', { name: title }).getByRole('button');
  expect(await bars('by file').allTextContents()).toEqual(['po/de.po2', 'po/fr.po1', 'po/it.po0']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'a');
  await bars('by language').getByText('French').click();
  expect(await labels(page)).toEqual(['line 5']);
  await press(page, 'e');
  await page.keyboard.type(' Plein.\n');
  await bars('by file').getByText('1 of 2').waitFor();

  write('d.json', await saved(page));
  expect(lacuna('apply . d.json --in-place --no-notes').stderr).toBe(
    '3 decisions in 2 files: 2 written, 1 typed.\n1 finding left undecided and unchanged, such as at po/de.po:8.\n',
  );
  expect(Object.keys(files).map(read)).toEqual([
    files['po/de.po'].replace('520', '250'),
    files['po/fr.po'].replace('520 litres.', '250 litres. Plein.'),
    files['po/it.po'],
  ]);
});
