import { expect, test } from 'vitest';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });
const edit = (pair: string, source: string, mt: string) =>
  editor.edit({ sourceLang: pair.slice(0, 2), targetLang: pair.slice(3), source, mt });

// biome-ignore format: a row a case
test.each([
  ['addition', 'en-zh', 'The room has a balcony.', '房间有阳台，并且免费提供早餐和机场接送。', '早餐'],
  ['addition', 'de-en', 'Wir tanzen die ganze Nacht.', 'gravel grabbing We dance all night.', 'gravel grabbing'],
  ['addition', 'en-de', 'The shop is closed.', 'Der Laden ist geschlossen. danke banane', 'danke banane'],
  ['addition', 'en-ru', 'The weather is nice today.', 'Сегодня 天气 хорошая погода.', '天气'],
  ['addition', 'en-nl', 'Choose a colour.', 'span> Kies een kleur.', 'span>'],
  ['addition', 'fr-en', "J'ai oublié mon manteau.", 'I forgot my coat. <br ', '<br'],
  ['untranslated', 'en-es', 'Restart the app and check your settings.', 'Reinicia la aplicación and check your settings.', 'and check your settings'],
  ['untranslated', 'en-ja', 'It is too large. Please choose a smaller file.', '大きすぎます。Please choose a smaller file.', 'choose a smaller file'],
])('%s, %s: %s', async (kind, pair, source, mt, text) => {
  const { output, findings } = await edit(pair, source, mt);
  const grave = findings.filter((finding) => finding.kind === kind && finding.severity !== 'minor');
  expect(grave.map(({ target }) => mt.slice(target?.start, target?.end))).toEqual([expect.stringContaining(text)]);
  expect(output).toBe(mt);
});

// biome-ignore format: a row a case
test.each([
  ['a path through menus', 'en-de', 'Go to Settings, then Privacy.', 'Gehen Sie zu Einstellungen > Datenschutz.'],
  ['a kept title', 'en-de', 'She read Gone with the Wind twice.', 'Sie las Gone with the Wind zweimal.'],
  ['a kept message', 'en-fr', 'It says "file not found" again.', 'Il affiche encore « file not found ».'],
  ['a kept term', 'en-it', 'It uses end-to-end encryption.', 'Usa la crittografia end-to-end.'],
  ['a refrain', 'en-de', 'We want peace, we want bread, we want land.', 'Wir wollen den Frieden, wir wollen das Brot, wir wollen das Land.'],
])('%s raises nothing', async (_, pair, source, mt) => {
  const { verdict, findings } = await edit(pair, source, mt);
  expect(findings.filter(({ kind }) => kind === 'addition' || kind === 'untranslated')).toEqual([]);
  expect(verdict).not.toBe('retranslate');
});

test.each([
  [
    'I want to go home.',
    'Quiero ir a casa, quiero ir, quiero irme a casa, a casa, quiero ir a la casa, quiero ir a casa.',
  ],
  ['That is a lot.', `Eso es much${'ís'.repeat(40)}`],
])('an uneven loop for %s is to be translated again', async (source, mt) => {
  expect(await edit('en-es', source, mt)).toMatchObject({
    verdict: 'retranslate',
    reason: expect.stringMatching(/repeats|coming back/),
  });
});
