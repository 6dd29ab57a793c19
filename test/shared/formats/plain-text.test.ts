import { expect, test } from 'vitest';
import { edited, input, rewritten, textsOf, unitsOf } from './files.js';

const beside = (source: string) => ({ source: input('de.txt', source) });

test('only the edit changes', async () => {
  const written = await edited(
    'en.txt',
    '\ufeffHello\r\n\r\nOn Monday\r\n\r\n',
    beside('Hallo\n\nMontag und Dienstag'),
  );
  expect(written).toBe('\ufeffHello\r\n\r\nOn Monday and Tuesday\r\n\r\n');
});

test.each([
  [20_600, 2],
  [2, 20_600],
  [20_257, 20_256],
])('%i lines against %i are too many to align, and are refused with both counts', async (sources, targets) => {
  const source = { name: 'de.txt', bytes: [Buffer.from('b\n'.repeat(sources))] };
  await expect(textsOf('en.txt', 'a\n'.repeat(targets), { source })).rejects.toThrow(
    `de.txt has ${sources} lines and en.txt has ${targets}`,
  );
});

const LABELS = [
  ['Open', 'Öffnen'],
  ['Save', 'Speichern'],
  ['Close', 'Schließen'],
  ['Print', 'Drucken'],
  ['Copy', 'Kopieren'],
  ['Delete', 'Löschen'],
  ['Search', 'Suchen'],
  ['Help', 'Hilfe'],
  ['Settings', 'Einstellungen'],
  ['Language', 'Sprache'],
  ['Window', 'Fenster'],
  ['View', 'Ansicht'],
  ['Edit', 'Bearbeiten'],
  ['File', 'Datei'],
  ['Next', 'Weiter'],
  ['Back', 'Zurück'],
  ['Cancel', 'Abbrechen'],
  ['Send', 'Senden'],
  ['Reply', 'Antworten'],
  ['Share', 'Teilen'],
  ['Account', 'Konto'],
  ['Password', 'Passwort'],
  ['Colour', 'Farbe'],
  ['Size', 'Größe'],
  ['Picture', 'Bild'],
  ['Table', 'Tabelle'],
  ['Page', 'Seite'],
  ['Today', 'Heute'],
  ['Week', 'Woche'],
  ['Month', 'Monat'],
];
const [ENGLISH, GERMAN] = [0, 1].map((side) => LABELS.map((pair) => pair[side]));
const fromEnglish = (text: string) => ({ source: input('en.txt', text), from: 'en', to: 'de' });

test('one line dropped from 30 short labels is located', async () => {
  const missed: string[] = [];
  for (const [at, label] of ENGLISH.entries()) {
    const texts = await textsOf('de.txt', GERMAN.toSpliced(at, 1).join('\n'), fromEnglish(ENGLISH.join('\n')));
    if (JSON.stringify(texts) !== JSON.stringify(LABELS.with(at, [label, '']))) missed.push(label);
  }
  expect(missed.length, missed.join()).toBeLessThanOrEqual(1);
});

test('equal counts are no proof: a dropped line and an added one are both found', async () => {
  const german = GERMAN.toSpliced(4, 1).toSpliced(20, 0, 'Vielen Dank');
  const units = await unitsOf('de.txt', german.join('\n'), fromEnglish(ENGLISH.join('\n')));
  expect(units.flatMap(({ findings = [], line }) => findings.map(({ kind }) => [kind, line]))).toEqual([
    ['omission', 5],
    ['addition', 21],
  ]);
});

test('a dropped line can be written in its place', async () => {
  const written = await rewritten(
    'de.txt',
    `${GERMAN.toSpliced(3, 1).join('\r\n')}\r\n`,
    ({ segment }) => (segment.mt ? undefined : { edits: [{ start: 0, end: 0, text: 'Drucken' }] }),
    fromEnglish(ENGLISH.join('\n')),
  );
  expect(written.toString()).toBe(`${GERMAN.join('\r\n')}\r\n`);
});

test('hard wrapping means nothing, though the line counts agree', async () => {
  const english = [
    'The ferry leaves the harbour at seven and reaches the\nisland some two hours later, if the wind is fair and\nthe sea is calm.',
    'Tickets are sold on board, and children under six may\ntravel free.',
  ];
  const german = [
    'Die Fähre verlässt den Hafen um sieben und erreicht die Insel zwei\nStunden später, wenn der Wind günstig und die See ruhig ist.',
    'Fahrkarten werden an Bord verkauft, und alle Kinder, die jünger\nals sechs Jahre sind, dürfen auf der ganzen Strecke gern auch\numsonst fahren.',
  ];
  expect(await textsOf('de.txt', german.join('\n\n'), fromEnglish(english.join('\n\n')))).toEqual(
    english.map((text, at) => [text, german[at]].map((one) => one.replaceAll('\n', ' '))),
  );
});

test('a stray carriage return does not put the files out of step', async () => {
  expect(await textsOf('en.txt', 'a\rb\nc\n', beside('x\ny\n'))).toEqual([
    ['x', 'a\rb'],
    ['y', 'c'],
  ]);
});

test('text needs its source, unless that is optional', async () => {
  await expect(textsOf('en.txt', 'Hello')).rejects.toThrow('add --source FILE');
  for (const name of ['en.txt', 'news.en'])
    expect(await textsOf(name, 'Hello', { sourceOptional: true })).toEqual([['', 'Hello']]);
});

test("a workbook in Excel's old format is not taken for text", async () => {
  await expect(textsOf('a.xls', Buffer.from('d0cf11e0a1b11ae1000009', 'hex'))).rejects.toThrow('old format');
});
