import { expect, test } from 'vitest';
import { createEditor } from '../../../../shared/pipeline/create-editor.js';

test('a term that is given in other words names them', async () => {
  const editor = createEditor({ from: 'de', to: 'en', glossary: [{ source: 'Ventil', target: 'valve' }] });
  const { mt, findings } = await editor.edit({ source: 'Schließen Sie das Ventil.', mt: 'Close the gizmo.' });
  expect(findings).toMatchObject([{ kind: 'term', text: 'Ventil' }]);
  expect(mt.slice(findings[0].target?.start, findings[0].target?.end)).toBe('gizmo');
});

test('do-not-translate entries that share a stem each hold', async () => {
  const editor = createEditor({ from: 'en', to: 'de', doNotTranslate: ['Windows', 'Window'], mode: 'suggest' });
  const { findings } = await editor.edit({ source: 'Please install Windows.', mt: 'Bitte installieren Sie Fenster.' });
  expect(findings[0].suggestions[0]).toBe('Windows');
});
