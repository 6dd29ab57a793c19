import { expect, test } from 'vitest';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor({ from: 'en', to: 'de' });
const PLURAL = '{n, plural, one {# photo} other {# photos}}';
const SELECT = '{who, select, female {her photo} male {his photo} other {the photo}}';

test.each([
  [PLURAL, '{n, plural, one {# Foto} andere {# Fotos}}'],
  [PLURAL, '{Anzahl, Plural, eins {# Foto} andere {# Fotos}}'],
  [PLURAL, '{n，plural，one {# Foto} other {# Fotos}}'],
  [SELECT, '{who, wählen, weiblich {ihr Foto} männlich {sein Foto} other {das Foto}}'],
])('%s gets its keywords back in %s', async (source, mt) => {
  const { output, verdict, findings } = await editor.edit({ source, mt });
  const syntax = (text: string): string => text.replace(/\{[^{}]*\}|\s/g, '');
  expect([syntax(output), verdict, findings[0].severity]).toEqual([syntax(source), 'edited', 'critical']);
});

test("a language's own categories are no issue, and a keyword that cannot be placed is only reported", async () => {
  const own = await editor.edit({ source: PLURAL, mt: '{n, plural, one {# Foto} few {# Fotos} other {# Fotos}}' });
  expect(own.verdict).toBe('ok');
  const mt = '{n, plural, one {# Foto} wenige {# Fotos} other {# Fotos}}';
  expect(await editor.edit({ source: PLURAL, mt })).toMatchObject({ output: mt, findings: [{ kind: 'markup' }] });
});

test("another branch's placeholder is not taken for a damaged one", async () => {
  const mt = '{n, plural, one {{n} Foto löschen} other {{n} Fotos löschen}}';
  const source = '{n, plural, one {Delete {name}} other {Delete {n} photos}}';
  expect((await editor.edit({ source, mt })).output).toBe(mt);
});
