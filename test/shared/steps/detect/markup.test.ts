import { expect, test } from 'vitest';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });
const edit = (pair: string, source: string, mt: string) =>
  editor.edit({ sourceLang: pair.slice(0, 2), targetLang: pair.slice(3), source, mt });

// biome-ignore format: a row a case
test.each([
  ['fr-en', 'Le musée est <b>fermé</b> le lundi.', 'The museum is closed on Monday.', 'The museum is <b>closed</b> on Monday.'],
  ['fr-en', 'Il a acheté une <i>voiture</i> rouge.', 'He bought a red car.', 'He bought a red <i>car</i>.'],
  ['en-de', 'The museum is <b>closed</b> today.', 'Das Museum ist heute <b>geschlossen.', 'Das Museum ist heute <b>geschlossen</b>.'],
  ['en-de', '<link>Read more</link>', '<Verweis>Mehr lesen</Verweis>', '<link>Mehr lesen</link>'],
  ['en-de', 'It is <b>free</b>.', 'Es ist < b >kostenlos</ b>.', 'Es ist <b>kostenlos</b>.'],
  ['en-de', 'It is **free**.', 'Es ist ** kostenlos **.', 'Es ist **kostenlos**.'],
  ['fr-en', '2. **Mairie du village**', '2. **Village town hall', '2. **Village town hall**'],
  ['en-de', 'You have %d messages.', 'Sie haben Nachrichten.', 'Sie haben %d Nachrichten.'],
  ['en-fr', '## The museum', 'Le musée', '## Le musée'],
  ['en-cs', 'Error: {reason}', 'Chyba:', 'Chyba: {reason}'],
  ['en-ar', 'Could not open %1.', 'تعذر فتح 1%.', 'تعذر فتح %1.'],
  ['en-de', 'Start `npm test` now.', 'Starten Sie jetzt npm test.', 'Starten Sie jetzt `npm test`.'],
])('%s: repairs %s with one finding and one edit', async (pair, source, mt, output) => {
  const result = await edit(pair, source, mt);
  expect(result.output).toBe(output);
  expect([result.findings.length, result.edits.length]).toEqual([1, 1]);
});

// biome-ignore format: a row a case
test.each([
  ['en-fr', 'Copied %d files to the folder %s.', 'Fichiers copiés dans le dossier %s.', '%d', 'critical'],
  ['en-fr', '%(n)d files were deleted.', 'Des fichiers ont été supprimés.', '%(n)d', 'critical'],
  ['en-fr', 'Copy %1 to %2 now.', 'Copier %1 maintenant.', '%2', 'critical'],
  ['en-de', 'Delete {name}?', 'Löschen?', '{name}', 'critical'],
  ['en-de', 'Please <a href="/in">sign in</a> first.', 'Bitte melden Sie sich zuerst an.', '<a href="/in">', 'critical'],
  ['en-de', 'See <a href="/en/help">the help</a>.', 'Siehe <a href="/de/hilfe">die Hilfe</a>.', '<a href="/en/help">', 'minor'],
  ['en-de', 'It is the 1<sup>st</sup> time.', 'Es ist das 1. Mal.', '<sup>', 'minor'],
  ['en-de', 'She reads <i>Hamlet</i>.', 'Sie liest „Hamlet“.', '<i>', 'minor'],
  ['en-de', '{name} left, and {name} came back.', '{name} ging und kam zurück.', '{name}', 'minor'],
])('%s: only reports the markup of %s', async (pair, source, mt, text, severity) => {
  const result = await edit(pair, source, mt);
  expect(result.output).toBe(mt);
  expect(result.findings.filter((finding) => /^[<{%]/.test(finding.text))).toMatchObject([{ text, severity }]);
});

test('a label that comes down to its placeholders is not empty', async () => {
  expect((await edit('en-ru', '{name} is at {place}', '{name}: {place}')).verdict).not.toBe('retranslate');
});

test('a lost emoji is suggested in its place, and not put back', async () => {
  const row = { sourceLang: 'en', targetLang: 'es', source: 'Time to relax. 📺', mt: 'Hora de relajarse.' };
  expect(await createEditor().edit(row)).toMatchObject({
    output: row.mt,
    findings: [{ kind: 'markup', at: row.mt.length, suggestions: ['📺'] }],
  });
});
