import { expect, it } from 'vitest';
import { createEditor } from '../../../shared/pipeline/create-editor.js';

const editor = createEditor({ encoder: false });
const source = 'The changes could not be saved because there is no space left on the disk.';

/** Each of these says what `source` does. */
const TRANSLATIONS: Record<string, string> = {
  af: 'Die veranderinge kon nie gestoor word nie, want daar is nie genoeg plek vir hulle op die skyf nie.',
  bg: 'Промените не можаха да бъдат запазени, защото на диска няма свободно място.',
  ca: "No s'han pogut desar els canvis perquè no queda espai al disc.",
  cs: 'Změny se nepodařilo uložit, protože na disku už není volné místo.',
  da: 'Ændringerne kunne ikke gemmes, fordi der ikke er mere plads på disken.',
  es: 'No se pudieron guardar los cambios porque no queda espacio en el disco.',
  fa: 'تغییرات ذخیره نشد زیرا فضای خالی روی دیسک باقی نمانده است.',
  hi: 'बदलाव सहेजे नहीं जा सके क्योंकि डिस्क पर कोई जगह नहीं बची है।',
  id: 'Perubahan tidak dapat disimpan karena tidak ada ruang yang tersisa di disk.',
  it: 'Non è stato possibile salvare le modifiche perché non resta spazio sul disco.',
  ja: 'ディスクに空き容量がないため、変更を保存できませんでした。',
  mr: 'डिस्कवर जागा शिल्लक नाही आणि त्यामुळे बदल जतन केले जाऊ शकले नाहीत.',
  ms: 'Perubahan tidak dapat disimpan kerana tiada sebarang ruang lagi pada cakera.',
  nb: 'Endringene kunne ikke lagres fordi det ikke er noe ledig plass igjen på disken.',
  pl: 'Nie udało się zapisać zmian, ponieważ na dysku nie ma już wolnego miejsca.',
  pt: 'Não foi possível salvar as alterações porque não há mais espaço no disco.',
  ru: 'Не удалось сохранить изменения, потому что на диске не осталось места.',
  sk: 'Zmeny sa nepodarilo uložiť, pretože na disku už nie je voľné miesto.',
  sr: 'Izmene nisu mogle da budu sačuvane jer na disku nema više prostora.',
  sv: 'Ändringarna kunde inte sparas eftersom det inte finns något utrymme kvar på disken.',
  uk: 'Не вдалося зберегти зміни, оскільки на диску не залишилося місця.',
  zh: '由于磁盘上没有剩余的空间，无法保存您的更改。',
};

it.each([
  ['sk', 'cs', 'Slovak'],
  ['cs', 'sk', 'Czech'],
  ['sk', 'pl', 'Slovak'],
  ['uk', 'ru', 'Ukrainian'],
  ['ru', 'uk', 'Russian'],
  ['bg', 'ru', 'Bulgarian'],
  ['pt', 'es', 'Portuguese'],
  ['ca', 'es', 'Catalan'],
  ['es', 'it', 'Spanish'],
  ['da', 'sv', 'Danish'],
  ['nb', 'da', 'Norwegian'],
  ['mr', 'hi', 'Marathi'],
  ['ms', 'id', 'Malay'],
  ['af', 'nl', 'Afrikaans'],
  ['fa', 'ar', 'Persian'],
  ['zh', 'ja', 'Chinese'],
  ['ja', 'zh', 'Japanese'],
])('rejects %s given as %s', async (written, targetLang, name) => {
  const result = await editor.edit({ source, mt: TRANSLATIONS[written], sourceLang: 'en', targetLang });
  expect(result).toMatchObject({ verdict: 'retranslate', reason: expect.stringContaining(`looks like ${name},`) });
});

it.each(Object.entries(TRANSLATIONS))('accepts %s as itself, on either side', async (code, text) => {
  const outcomes = await editor.editBatch([
    { source, mt: text, sourceLang: 'en', targetLang: code },
    { source: text, mt: source, sourceLang: code, targetLang: 'en' },
  ]);
  expect(JSON.stringify(outcomes)).not.toContain('looks like');
});

const GERMAN = [
  ['Die Datei wurde nicht in dem Ordner gefunden.', 'The file was not found in the folder.'],
  ['Wir haben den Vertrag am Montag unterschrieben.', 'We signed the contract on Monday.'],
  ['Bitte senden Sie uns die Rechnung bis morgen.', 'Please send us the invoice by tomorrow.'],
  ['Das Museum ist an den Feiertagen geschlossen.', 'The museum is closed on public holidays.'],
  ['Abbrechen', 'Cancel'],
];

it.each([
  ['ar', 'en', /^The source looks like German, not Arabic\./],
  ['en', 'de', /^The sides are swapped: the source looks like German and the translation like English\./],
])('fails every German row given as %s-%s, with one cause', async (sourceLang, targetLang, cause) => {
  const outcomes = await editor.editBatch(GERMAN.map(([text, mt]) => ({ source: text, mt, sourceLang, targetLang })));
  const messages = new Set(outcomes.map((outcome) => ('error' in outcome ? outcome.error.message : undefined)));
  expect([...messages]).toEqual([expect.stringMatching(cause)]);
});

it('leaves a stray row unchecked, and checks the others', async () => {
  const rows = [...GERMAN, [TRANSLATIONS.es, source]];
  const outcomes = await editor.editBatch(
    rows.map(([text, mt]) => ({ source: text, mt, sourceLang: 'de', targetLang: 'en' })),
  );
  expect(outcomes.at(-1)).toMatchObject({
    verdict: 'review',
    output: source,
    findings: [],
    notices: [expect.stringMatching(/^Not checked\. The source looks like Spanish, not German/)],
  });
  expect(JSON.stringify(outcomes.slice(0, -1))).not.toContain('looks like');
});
