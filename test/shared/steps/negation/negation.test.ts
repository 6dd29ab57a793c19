import { expect, test } from 'vitest';
import { createEditor, type Result } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });

function edit(pair: string, source: string, mt: string): Promise<Result> {
  const [sourceLang, targetLang] = pair.split('-');
  return editor.edit({ sourceLang, targetLang, source, mt });
}

test.each([
  [
    'de-en',
    'Der Ausschuss hat den Plan nicht genehmigt.',
    'The committee approved the plan.',
    'The committee did not approve the plan.',
  ],
  [
    'en-fr',
    'Do not open the door while the machine is running.',
    'Ouvrez la porte pendant que la machine fonctionne.',
    "N'ouvrez pas la porte pendant que la machine fonctionne.",
  ],
  ['fr-en', "Le test n'a pas échoué.", 'The test failed.', 'The test did not fail.'],
  ['en-de', 'The server is not online.', 'Der Server ist online.', 'Der Server ist nicht online.'],
])('%s: puts back the negation of %s', async (pair, source, mt, output) => {
  expect((await edit(pair, source, mt)).output).toBe(output);
});

test.each([
  ['an antonym', 'en-de', 'The road is not safe.', 'Die Straße ist gefährlich.'],
  ['"impossible"', 'en-fr', 'Cannot read the memory card.', 'Impossible de lire la carte mémoire.'],
  ['a verb of failure', 'de-en', 'Er hat die Prüfung nicht bestanden.', 'He failed the exam.'],
  ['"only" for "not until"', 'en-de', 'The shop does not open until Monday.', 'Der Laden öffnet erst am Montag.'],
  ['an adverb that is turned round', 'de-en', 'Er fährt nicht schnell.', 'He drives slowly.'],
  ['a question', 'en-de', "You like coffee, don't you?", 'Du magst Kaffee, oder?'],
  ['a negation that is raised', 'en-de', 'I do not think that he will come.', 'Ich denke, dass er nicht kommt.'],
  [
    'one negation for two verbs',
    'en-fr',
    'Do not crush or chew the tablets.',
    "N'écrasez pas et ne mâchez pas les comprimés.",
  ],
  ['a double negation', 'fr-en', "Il n'est pas sans talent.", 'He is talented.'],
])('accepts %s', async (_, pair, source, mt) => {
  const { output, findings } = await edit(pair, source, mt);
  expect(output).toBe(mt);
  expect(findings.map(({ kind }) => kind)).not.toContain('negation');
});

test.each([
  [
    'one of two clauses',
    'en-de',
    'I do not drink coffee, and I do not eat meat.',
    'Ich trinke keinen Kaffee, und ich esse Fleisch.',
  ],
  [
    'a negation on the wrong verb',
    'en-de',
    'Switch off the pump, but do not open the valve.',
    'Schalten Sie die Pumpe nicht aus, aber öffnen Sie das Ventil.',
  ],
  ['two verbs that share it', 'en-fr', 'Do not crush or chew the tablets.', 'Écrasez ou mâchez les comprimés.'],
  ['"never"', 'en-de', 'We never sell your data.', 'Wir verkaufen Ihre Daten.'],
  ['a limit turned round', 'en-de', 'Use at least 8 characters.', 'Verwenden Sie höchstens 8 Zeichen.'],
])('reports %s and leaves it', async (_, pair, source, mt) => {
  const { output, findings } = await edit(pair, source, mt);
  expect(output).toBe(mt);
  expect(findings).toContainEqual(expect.objectContaining({ kind: 'negation', severity: 'critical' }));
});

test.each([
  ['en-de', 'We do not store data on our servers.', 'Wir speichern Daten außerhalb unserer Server.'],
  ['en-de', 'We do not ship abroad.', 'Wir liefern im Inland.'],
  ['de-en', 'Ich hätte das nicht gedacht.', 'Who would have thought that.'],
  ['fr-en', 'Ne touchez pas aux fils.', 'Touch the wires at your peril.'],
  ['en-de', 'Not all users pay.', 'Manche Benutzer zahlen.'],
])('%s: makes no edit where another word may carry the negation of %s', async (pair, source, mt) => {
  expect((await edit(pair, source, mt)).output).toBe(mt);
});

test('suggests the negated words where it does not edit', async () => {
  const mt = 'The service is free.';
  const {
    findings: [{ target, suggestions }],
  } = await edit('fr-en', "Le service n'est pas gratuit.", mt);
  expect(mt.slice(0, target?.start) + suggestions[0] + mt.slice(target?.end)).toBe('The service is not free.');
});

test.each([
  ['Only', 'en-de', 'Only administrators can change the address.', 'Administratoren können die Adresse ändern.'],
  ['permanently', 'en-de', 'This will permanently delete all files.', 'Dadurch werden alle Dateien gelöscht.'],
  ['at least', 'en-zh', 'Wait at least 30 minutes.', '等待30分钟。'],
  [
    'unless',
    'en-fr',
    'The fee applies unless you cancel in writing.',
    "Les frais s'appliquent si vous annulez par écrit.",
  ],
])('a lost "%s" is critical', async (word, pair, source, mt) => {
  expect((await edit(pair, source, mt)).findings).toContainEqual(
    expect.objectContaining({ kind: 'omission', severity: 'critical', text: expect.stringContaining(word) }),
  );
});

test.each([
  ['en-fr', 'He has only two books.', "Il n'a que deux livres."],
  ['en-de', 'Use at least 8 characters.', 'Verwenden Sie nicht weniger als 8 Zeichen.'],
  ['en-de', 'It is not only cheap but also good.', 'Es ist billig und auch gut.'],
  ['en-de', 'Well, it was actually quite a good film.', 'Es war ein guter Film.'],
])('%s: raises no alarm at %s', async (pair, source, mt) => {
  expect((await edit(pair, source, mt)).findings.filter(({ severity }) => severity !== 'minor')).toEqual([]);
});
