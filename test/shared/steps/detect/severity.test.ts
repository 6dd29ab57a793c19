import { expect, it } from 'vitest';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });

async function graveIn(pair: string, source: string, mt: string): Promise<string[]> {
  const { findings } = await editor.edit({ sourceLang: pair.slice(0, 2), targetLang: pair.slice(3), source, mt });
  return findings.filter(({ severity }) => severity !== 'minor').map(({ text }) => text);
}

it.each([
  ['en-de', 'The box contains cables and batteries.', 'Die Schachtel enthält Kabel.', 'batteries'],
  ['en-fr', 'The shirt is available in red, green and blue.', 'La chemise est disponible en rouge et bleu.', 'green'],
  ['de-en', 'Der Saft enthält Äpfel, Birnen und Nüsse.', 'The juice contains apples and pears.', 'Nüsse'],
])('takes a lost list item seriously: %s %j', async (pair, source, mt, item) => {
  expect(await graveIn(pair, source, mt)).toEqual([expect.stringContaining(item)]);
});

it.each([
  ['en-de', 'She ran to the station only to miss the train.', 'Sie rannte zum Bahnhof und verpasste den Zug.'],
  ['en-fr', 'He opened the box only to find a letter.', 'Il a ouvert la boîte et a trouvé une lettre.'],
])('raises no alarm where a conjunction stands for "only to": %s %j', async (pair, source, mt) => {
  expect(await graveIn(pair, source, mt)).toEqual([]);
});

it('takes "only to" for a limit where it gives a purpose', async () => {
  const [source, mt] = [
    'We use your address only to deliver the goods.',
    'Wir verwenden Ihre Adresse, um die Waren zu liefern.',
  ];
  expect(await graveIn('en-de', source, mt)).toEqual(['only']);
});
