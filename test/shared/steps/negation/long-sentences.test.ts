import { expect, test } from 'vitest';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });

async function graveIn(targetLang: string, source: string, mt: string): Promise<string[]> {
  const { findings } = await editor.edit({ sourceLang: 'en', targetLang, source, mt });
  return findings.flatMap(({ kind, severity }) => (severity === 'minor' ? [] : kind));
}

test('finds a lost negation beside words that nothing links', async () => {
  const source = 'The council will not publish the report on the flooded quarry before the election.';
  const mt = 'Der Rat wird den Bericht über den abgesoffenen Tagebau vor der Wahl wohlweislich veröffentlichen.';
  expect(await graveIn('de', source, mt)).toContain('negation');
});

test.each([
  ['de', 'The printer does not work.', 'Der Drucker ist kaputt.'],
  ['fr', 'He did not remember her name.', 'Il avait oublié son nom.'],
  ['de', 'Why don’t you open the window.', 'Öffne doch das Fenster.'],
  ['de', '“You live here, right?”', '„Du wohnst hier, nicht wahr?“'],
  ['de', 'We are out of milk.', 'Wir haben keine Milch.'],
  ['de', 'A growth of 7.5 per cent.', 'Ein 7,5-prozentiges Wachstum.'],
])('raises no alarm in %s on %s', async (language, source, mt) => {
  expect(await graveIn(language, source, mt)).toEqual([]);
});

test('takes an address that was closed up for no addition', async () => {
  const kinds = await graveIn('de', 'Write to anna@ example . com today.', 'Schreiben Sie heute an anna@example.com.');
  expect(kinds).not.toContain('addition');
});

test.each([
  ["Ne désinstallez pas l'application.", 'Uninstall the application.', true],
  ['Ne désinscrivez pas cet utilisateur.', 'Do not unregister this user.', false],
  ["Ne l'installez pas.", 'Leave it uninstalled.', false],
])('does not take a prefix that both sides have for the negation of %s', async (source, mt, isLost) => {
  const { findings } = await editor.edit({ sourceLang: 'fr', targetLang: 'en', source, mt });
  expect(findings.some(({ kind }) => kind === 'negation')).toBe(isLost);
});
