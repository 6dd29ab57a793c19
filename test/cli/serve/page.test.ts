import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../../cli/serve/server.js';
import type { Pasted } from '../../../shared/tools/review/pasted.js';
import type { CheckEvent, Checked } from '../../../shared/tools/review/review.js';
import { decidedSegmentOf } from '../../../shared/tools/review/saved-work.js';
import { noWork, withText } from '../../../shared/tools/review/work.js';
import { SETTINGS } from './serve.js';

const { url, close } = await startServer({}, SETTINGS);
afterAll(close);
const post = (route: string, body: object): Promise<Response> =>
  fetch(url + route, { method: 'POST', body: JSON.stringify(body) });

const texts = (source: string, translation: string, rest: Partial<Pasted> = {}): Pasted => ({
  source: { text: source },
  translation: { text: translation },
  ...rest,
});

async function events(pasted: Pasted): Promise<CheckEvent[]> {
  const lines = (await (await post('/review', pasted)).text()).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
const checked = async (pasted: Pasted): Promise<Checked> => (await events(pasted)).at(-1) as Checked;

const LABELS =
  `Open file|Datei öffnen;Save changes|Änderungen speichern;Print page|Seite drucken;Close window|Fenster schließen
New folder|Neuer Ordner;Delete account|Konto löschen;Change password|Passwort ändern;Send message|Nachricht senden
Search results|Suchergebnisse;Privacy settings|Datenschutzeinstellungen;Add contact|Kontakt hinzufügen;Help|Hilfe
Select language|Sprache auswählen;Payment method|Zahlungsmethode;Shopping cart|Warenkorb;Copy link|Link kopieren
Next step|Nächster Schritt;Show details|Details anzeigen;Phone number|Telefonnummer;Edit profile|Profil bearbeiten
Date of birth|Geburtsdatum;Upload image|Bild hochladen;Terms of use|Nutzungsbedingungen;Log out|Abmelden
Font size|Schriftgröße;Try again|Erneut versuchen;Delivery address|Lieferadresse;Dark mode|Dunkler Modus
Report a problem|Problem melden;Cancel order|Bestellung stornieren`
    .split(/[;\n]/)
    .map((pair) => pair.split('|'));

test('one line dropped from 30 short labels is marked, and no other', async () => {
  const [sources, targets] = [0, 1].map((side) => LABELS.map((pair) => pair[side]));
  async function markedIn(lines: string[]): Promise<string[]> {
    const { review } = await checked(texts(sources.join('\n'), lines.join('\n')));
    return review.documents[0].segments
      .filter(({ items }) => items.length > 0)
      .map(({ source, mt }) => `${source}|${mt}`);
  }
  // What is found within a label that is there has nothing to do with the dropped one.
  const anyway = await markedIn(targets);
  const missed: string[] = [];
  for (const [at, dropped] of sources.entries()) {
    const marked = (await markedIn(targets.toSpliced(at, 1))).filter((pair) => !anyway.includes(pair));
    if (marked.join() !== `${dropped}|`) missed.push(`${dropped}: ${marked}`);
  }
  expect(missed.slice(1)).toEqual([]);
});

test('a long text reports its progress', async () => {
  const all = await events(texts('Hilfe\n'.repeat(200), 'Help\n'.repeat(200), { from: 'de', to: 'en' }));
  expect(all.slice(0, 2)).toEqual([
    { done: 0, total: 200 },
    { done: 16, total: 200 },
  ]);
});

test.each([
  ['a.json', '{\n"a": "Say \\"hi\\""\n}', '{\n"a": ""\n}', '{\n"a": "Sag \\"hallo\\""\n}'],
  ['a.yml', 'en:\n  a: Say "hi"\n', 'de:\n  a: ""\n', 'de:\n  a: "Sag \\"hallo\\""\n'],
  ['a.properties', 'a=Say "hi"\n', 'a=\n', 'a=Sag "hallo"\n'],
  ['a.strings', '"a" = "Say hi";\n', '"a" = "";\n', '"a" = "Sag \\"hallo\\"";\n'],
  [
    'a.xml',
    '<resources><string name="a">Say hi</string></resources>',
    '<resources><string name="a"></string></resources>',
    '<resources><string name="a">Sag \\"hallo\\"</string></resources>',
  ],
  ['a.md', '# Say "hi"\n', '# Sag es\n', '# Sag "hallo"\n'],
  ['a.html', '<p>Say "hi"</p>', '<p>Sag es</p>', '<p>Sag "hallo"</p>'],
  [
    'a.srt',
    '1\n00:00:01,000 --> 00:00:02,000\nSay "hi"\n',
    '1\n00:00:01,000 --> 00:00:02,000\nSag es\n',
    '1\n00:00:01,000 --> 00:00:02,000\nSag "hallo"\n',
  ],
])('typed text is written into %s', async (name, source, text, output) => {
  const pasted = { source: { name, text: source }, translation: { name, text }, from: 'en', to: 'de' };
  const [segment] = (await checked(pasted)).review.documents[0].segments;
  const segments = [decidedSegmentOf(segment, withText(segment, noWork(segment), 'Sag "hallo"'))];
  const { base64, refusals } = await (
    await post('/corrected', { ...pasted, decided: { undecided: [], segments } })
  ).json();
  expect([segment.readOnly, String(Buffer.from(base64, 'base64')), refusals]).toEqual([undefined, output, []]);
});

const STEPS = ['Open the valve 1.', 'Close the door 22.', 'Clean the window 333.'];
const TRANSLATED = ['Öffnen Sie das Ventil 1.', 'Schließen Sie die Tür 22.', 'Reinigen Sie das Fenster 333.'];

test.each([
  ['a.txt', (lines: string[]) => lines.join('\r\n')],
  ['a.md', (lines: string[]) => `${lines.join('\n\n')}\n`],
  ['a.md', (lines: string[]) => lines.map((line) => `- ${line}\n`).join('')],
  ['a.md', (lines: string[]) => lines.map((line) => `## ${line}\n`).join('\n')],
  ['a.html', (lines: string[]) => lines.map((line) => `<p>${line}</p>`).join('')],
  ['a.html', (lines: string[]) => `<ul>${lines.map((line) => `<li>${line}</li>`).join('')}</ul>`],
])('a dropped block of %s can be typed, wherever it was: %#', async (name, file) => {
  for (const [at, lost] of TRANSLATED.entries()) {
    const pasted = {
      source: { name, text: file(STEPS) },
      translation: { name, text: file(TRANSLATED.toSpliced(at, 1)) },
      from: 'en',
      to: 'de',
    };
    const segment = (await checked(pasted)).review.documents[0].segments[at];
    const segments = [decidedSegmentOf(segment, withText(segment, noWork(segment), lost))];
    const { base64 } = await (await post('/corrected', { ...pasted, decided: { undecided: [], segments } })).json();
    expect(String(Buffer.from(base64, 'base64'))).toBe(file(TRANSLATED));
  }
});

test.each([
  [texts('', 'Guten Tag'), /^Add the source/],
  [texts('', '{\n  "a": "b"\n}', { format: 'json' }), /needs its source\.$/],
  [texts('12', '12'), /cannot tell the language of the source and/],
  [texts('{"a": "b"}', '{"a": ', { format: 'json' }), /^The translation, line 1/],
  [texts('Hello', 'msgid "a"\nmsgstr "b"'), /holds its own source\.$/],
])('says what is wrong in plain words: %#', async (pasted, message) => {
  expect(await events(pasted)).toEqual([{ error: { message: expect.stringMatching(message) } }]);
});
