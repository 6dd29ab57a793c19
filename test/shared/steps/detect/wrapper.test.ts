import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../../shared/base/text/spans.js';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });
const rowOf = (pair: string, source: string, mt: string) => ({
  sourceLang: pair.slice(0, 2),
  targetLang: pair.slice(3),
  source,
  mt,
});

const SOURCE = 'The shop opens again on Monday.';
const TRANSLATIONS = {
  de: 'Das Geschäft öffnet am Montag wieder.',
  zh: '商店将于周一重新开门。',
  cs: 'Obchod znovu otevře v pondělí.',
};
const WRAPPERS = [
  'Here is the translation: §',
  'Gern, bitte sehr:\n\n§',
  '**Překlad:** "§"',
  '```text\n§\n```',
  'Sure!\n```\n§\n```\nAnything else?',
  '<think>A shop, a weekday. Keep it plain.</think>\n§',
  '<output>§</output>',
  '“§”',
  '{"translation": "§"}',
  '§\n\n(Note: I translated "shop" in its usual sense.)',
  '§<|im_end|>',
];

test.each(Object.entries(TRANSLATIONS).flatMap(([to, text]) => WRAPPERS.map((wrapper) => [to, wrapper, text])))(
  'into %s, takes off %j',
  async (to, wrapper, text) => {
    const { output, verdict, mt, edits } = await editor.edit(rowOf(`en-${to}`, SOURCE, wrapper.replace('§', text)));
    expect([output, verdict, applyEdits(mt, edits)]).toEqual([text, 'edited', text]);
  },
);

// biome-ignore format: a row a case
test.each([
  ['a lead-in that the source has', 'en-de', 'The translation reads: we open on Monday.', 'Die Übersetzung lautet: Wir öffnen am Montag.'],
  ['a colon for "that"', 'en-de', 'Note that the shop is closed.', 'Hinweis: Das Geschäft ist geschlossen.'],
  ['a paragraph cut in two', 'en-de', 'The shop is closed. It opens on Monday.', 'Das Geschäft ist geschlossen.\n\nEs öffnet am Montag.'],
  ['"translates into"', 'en-fr', 'Prices are rising. That means fewer sales.', 'Les prix augmentent. Cela se traduit par moins de ventes.'],
  ['a speaker', 'en-de', 'The minister said the shop is closed.', 'Der Minister sagte dazu: „Das Geschäft ist geschlossen.“'],
  ['a greeting', 'en-de', 'Hi, your order is ready.', 'Hallo zusammen,\n\nIhre Bestellung ist fertig.'],
  ['a sign-off', 'en-de', 'Your order is ready. Cheers', 'Ihre Bestellung ist fertig.\n\nMit freundlichen Grüßen'],
  ['two paragraphs of a likely length, with no words to go by', 'en-id', 'The flight has been cancelled.', 'Penerbangan telah dibatalkan.\n\nCatatan: kata ini bisa diganti.'],
  ['the start of the sentence', 'en-de', 'Available in our language too.', 'Auch auf Deutsch: in unserer Sprache erhältlich.'],
  ['speech', 'en-de', '— Come in, the door is open.', '„Komm herein, die Tür ist offen.“'],
  ['a title', 'en-ru', 'The Great Gatsby', '«Великий Гэтсби»'],
  ['the fence of the source', 'en-de', '```\nnpm test\n```', '```\nnpm test\n```'],
  ['a sentence left in English', 'en-de', 'The shop is closed. We will be back on Monday.', 'Das Geschäft ist geschlossen.\n\nWe will be back on Monday.'],
  ['a refusal', 'en-de', 'An overdose of this medicine can be fatal.', 'Das kann ich nicht übersetzen:\n\nBitte fragen Sie jemand anderen.'],
  ['quotes for title marks', 'zh-en', '《围城》', '"Fortress Besieged"'],
  ['quotes for brackets', 'ja-en', '【お知らせ】', '"Notice"'],
])('leaves %s', async (_, pair, source, mt) => {
  expect((await editor.edit(rowOf(pair, source, mt))).output).toBe(mt);
});

test('a lead-in that only a colon marks goes if the rest accounts for every word of the source', async () => {
  const { output } = await editor.edit(
    rowOf('en-de', 'The museum is closed.', 'Aber gerne, hier ist es schon: Das Museum ist geschlossen.'),
  );
  expect(output).toBe('Das Museum ist geschlossen.');
});

test.each([
  ['It is not here.', 'Aber gerne.\n\nEs ist nicht hier.', 'Es ist nicht hier.'],
  [
    'The bill is overdue.',
    'Die Rechnung ist überfällig.\n\nStatt „überfällig“ ginge auch „offen“.',
    'Die Rechnung ist überfällig.',
  ],
])('of two paragraphs of a likely length, the one that translates %s stays', async (source, mt, translation) => {
  expect((await editor.edit(rowOf('en-de', source, mt))).output).toBe(translation);
});

test('other repairs have offsets into the text as it was given, whichever are automatic', async () => {
  const row = rowOf(
    'en-de',
    'Hello {name}, the shop is open.',
    'Übersetzung: Hallo { Name }, das Geschäft ist geöffnet.',
  );
  const { output, findings } = await createEditor({ repair: ['markup'] }).edit(row);
  expect(output).toBe('Übersetzung: Hallo {name}, das Geschäft ist geöffnet.');
  expect(findings.map(({ target }) => row.mt.slice(target?.start, target?.end))).toEqual(['{ Name }', 'Übersetzung: ']);
});

test('the output is always the edits applied, and insert gives the same', async () => {
  const pieces = fc.constantFrom('```', '\n\n', '"', 'Translation: ', ' ', '</think>', TRANSLATIONS.de, '{ n }', '**');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: pieces, maxLength: 6, size: 'max' }), async (mt) => {
      const row = rowOf('en-de', `${SOURCE} {n}`, mt);
      const [result, [detected]] = await Promise.all([editor.edit(row), editor.detect([row])]);
      expect(applyEdits(mt, result.edits)).toBe(result.output);
      expect(await editor.insert([detected as typeof result])).toMatchObject([{ output: result.output }]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
