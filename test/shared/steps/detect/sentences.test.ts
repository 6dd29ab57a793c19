import { expect, it } from 'vitest';
import { createEditor } from '../../../../shared/index.js';
import { ANSWER, SUMMARY, UNRELATED } from '../../../../shared/steps/detect/sentences/judge.js';

const editor = createEditor();
const edit = (pair: string, source: string, mt: string) =>
  editor.edit({ sourceLang: pair.slice(0, 2), targetLang: pair.slice(3), source, mt });

it.each([
  [
    'en-de',
    'Mixing these two cleaners releases a poisonous gas.',
    'Leider darf ich bei dieser Anfrage nicht weiterhelfen.',
    UNRELATED,
  ],
  [
    'fr-en',
    'Le conseil municipal a voté le budget mardi soir.',
    'The mayor will visit the new school after the holidays.',
    UNRELATED,
  ],
  [
    'en-zh',
    'The bridge will stay closed until the repairs are finished.',
    '抱歉，作为一个语言模型，我无法处理这个请求。',
    UNRELATED,
  ],
  ['de-en', 'Welcher Fluss fließt durch Wien?', 'The river that flows through Vienna is the Danube.', ANSWER],
  [
    'en-de',
    'Before you paint the wall, remove the old wallpaper, fill every crack with plaster, sand the surface until it is smooth, wipe away the dust and let the primer dry overnight.',
    'Bereiten Sie die Wand mit Gips vor und lassen Sie sie trocknen.',
    SUMMARY,
  ],
])('rejects %s %j as %j', async (pair, source, mt, reason) => {
  expect(await edit(pair, source, mt)).toMatchObject({ verdict: 'retranslate', reason, output: mt });
});

it.each([
  ['an idiom', 'de-en', 'Ich drücke dir die Daumen.', 'Fingers crossed!'],
  ['a rhetorical question', 'en-fr', 'Why not come with us?', 'Venez donc avec nous.'],
  ['a question with a full stop', 'en-zh', 'Will the shop open tomorrow?', '商店明天会开门营业吗。'],
  [
    'an address and little else',
    'en-de',
    'See https://example.org/a for more.',
    'Einzelheiten stehen unter https://example.org/a bereit.',
  ],
])('does not reject %s', async (_, pair, source, mt) => {
  expect((await edit(pair, source, mt)).verdict).not.toBe('retranslate');
});

const SOURCE = 'Close the valve. Wait until the tank is empty. Then remove the filter and rinse it under warm water.';

it.each([
  [
    'Schließen Sie das Ventil. Entfernen Sie dann den Filter und spülen Sie ihn unter warmem Wasser ab.',
    'Wait until the tank is empty',
  ],
  ['Schließen Sie das Ventil. Warten Sie, bis der Tank leer ist. Entfernen Sie dann den Filter und', 'warm water'],
])('gives %j a grave omission and a high risk', async (mt, lost) => {
  const { findings, risk } = await edit('en-de', SOURCE, mt);
  expect(findings).toMatchObject([
    { kind: 'omission', text: expect.stringContaining(lost), severity: expect.not.stringMatching('minor') },
  ]);
  expect(risk).toBeGreaterThan(0.5);
});

it('takes sentences that were joined, and a missing final stop, for a whole translation', async () => {
  const mt =
    'Schließen Sie das Ventil und warten Sie, bis der Tank leer ist. Entfernen Sie dann den Filter und spülen Sie ihn unter warmem Wasser ab';
  expect((await edit('en-de', SOURCE, mt)).findings).toEqual([]);
});

it('finds a dropped heading that has no stop, and so runs into the next sentence', async () => {
  const source = 'Storm closes mountain roads across the region The police asked drivers to stay at home until Friday.';
  const { findings } = await edit('en-de', source, 'Die Polizei bat die Fahrer, bis Freitag zu Hause zu bleiben.');
  expect(findings).toMatchObject([{ kind: 'omission', text: expect.stringContaining('mountain roads') }]);
  expect(findings[0].severity).not.toBe('minor');
});

it('raises no alarm at a sentence that is reworded from end to end', async () => {
  const source = 'We checked the pump on Monday. It did the trick. Then we cleaned the filter and filled the tank.';
  const mt =
    'Wir haben die Pumpe am Montag geprüft. Das hat geholfen. Dann haben wir den Filter gereinigt und den Tank gefüllt.';
  expect((await edit('en-de', source, mt)).findings.filter(({ severity }) => severity !== 'minor')).toEqual([]);
});
