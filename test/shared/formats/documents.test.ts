import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../shared/base/text/spans.js';
import { change, input, rewritten, textsOf, unitsOf } from './files.js';

const beside = (name: string, source: string) => ({ source: input(name, source), from: 'en', to: 'de' });
const prose = async (name: string, file: string) => (await textsOf(name, file, beside(name, file))).map(([, mt]) => mt);
const found = async (name: string, source: string, target: string) =>
  (await unitsOf(name, target, beside(name, source))).flatMap(({ findings = [], line, segment }) =>
    findings.map(({ kind, text, link }) => [line, kind, link ?? (text || segment.mt)]),
  );

const GUIDE = [
  ['# Getting started', '# Erste Schritte'],
  [
    'Install the program with `npm install ferry`, and then open it.',
    'Installiere das Programm mit `npm install ferry` und öffne es dann.',
  ],
  [
    'The first start takes a while, because the timetable must be\ndownloaded from the server.',
    'Der erste Start dauert eine Weile, weil der Fahrplan vom Server geladen werden muss.',
  ],
  ['## Buying a ticket', '## Eine Fahrkarte kaufen'],
  ['- Choose a day.', '- Wähle einen Tag.'],
  ['- Enter your name and your address.', '- Gib deinen Namen und deine Adresse ein.'],
  ['- Pay by card.', '- Zahle mit Karte.'],
  ['Children travel free.', 'Kinder fahren umsonst.'],
  [
    'Dogs must stay on the upper deck during the whole crossing.',
    'Hunde müssen während der ganzen Überfahrt auf dem oberen Deck bleiben.',
  ],
];
const [ENGLISH, GERMAN] = [0, 1].map((side) => GUIDE.map((pair) => pair[side]));
const page = (blocks: string[]): string => `${blocks.join('\n\n')}\n`;

describe('alignment', () => {
  test('a whole translation has no finding', async () => {
    expect(await found('a.md', page(ENGLISH), page(GERMAN))).toEqual([]);
  });

  test.each(ENGLISH.map((block, at) => [at, block] as const))(
    'block %i is missed where it was dropped',
    async (at, block) => {
      expect(await found('a.md', page(ENGLISH), page(GERMAN.toSpliced(at, 1)))).toEqual([
        [Math.min(2 * at + 1, 15), 'omission', block.replace(/^[#-]+ /, '').replace('\n', ' ')],
      ]);
    },
  );

  test('added, merged and untranslated blocks are told apart', async () => {
    const german = [...GERMAN.slice(0, 7), `${GERMAN[7]} ${GERMAN[8]}`].with(2, ENGLISH[2]);
    const findings = await found('a.md', page(ENGLISH), page(['Hier ist die Übersetzung:', ...german]));
    expect(findings.map(([line, kind]) => [line, kind])).toEqual([
      [1, 'addition'],
      [7, 'untranslated'],
      [18, 'structure'],
    ]);
  });

  test('a table is aligned by rows and checked by cells', async () => {
    const source = '| Day | Price |\n|-|-|\n| Monday | 12 euros |\n| Tuesday | 15 euros |\n| Friday | 20 euros |\n';
    const target = '| Tag | Preis |\n|-|-|\n| Montag | 12 Euro |\n| Freitag | 20 Euro |\n';
    expect((await textsOf('a.md', target, beside('a.md', source))).slice(2)).toEqual([
      ['Monday', 'Montag'],
      ['12 euros', '12 Euro'],
      ['Tuesday | 15 euros', ''],
      ['Friday', 'Freitag'],
      ['20 euros', '20 Euro'],
    ]);
  });

  test('a lost chapter of a long document is crossed', async () => {
    const blocks = (word: string) => Array.from({ length: 400 }, (_, at) => `${word} ${at}.`);
    const findings = await found('a.md', page(blocks('Step')), page(blocks('Schritt').toSpliced(100, 150)));
    expect(findings.map(([, , text]) => text)).toEqual(blocks('Step').slice(100, 250));
  });

  test('a lost link is a finding, and a localised one is not', async () => {
    const source = 'See [the guide](/guide/#top), [help](https://example.com/en/help) and [us](https://example.org/).';
    const target = 'Siehe [die Anleitung](/de/anleitung/#oben), [Hilfe](https://example.com/de/help) und uns.';
    expect(await found('a.md', source, target)).toEqual([[1, 'markup', 'https://example.org/']]);
  });
});

const MDX = `---
title: Der Titel
layout: wide
---

import { Tabs } from '@astrojs/starlight/components';

## Die Wahl {#choice}

:::tip[Ein Rat]
Nimm **die
[Fähre](/ferry "x")** \\* &amp; <kbd>Strg</kbd> {count} mal.
:::

<Tabs label="one">

> Ein
> Zitat

</Tabs>

\`\`\`sh
:::note[no title]
\`\`\`
`;

const HTML = `<!doctype html><title>Der Titel</title><script>let a = "b";</script>
<h1><a id="top"/>Die Wahl</h1>
<ul><li>Nimm <b>die
  <a href="/ferry">Fähre</a></b> &amp; <code>ls</code><li><p>Ein Zitat</ul>
<pre>make all</pre><p translate="no">Lacuna</p>`;

const SRT =
  '1\r\n00:00:01,000 --> 00:00:02,000\r\nNimm <i>die\r\nFähre</i>\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\nam Abend.\r\n';
const VTT = 'WEBVTT\n\nNOTE a --> b\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v Ann>Nimm die Fähre &amp; geh.\n';

describe.each([
  ['a.mdx', MDX, ['Der Titel', 'Die Wahl', 'Ein Rat', 'Nimm die Fähre * & `Strg` {count} mal.', 'Ein Zitat']],
  ['a.html', HTML, ['Der Titel', 'Die Wahl', 'Nimm die Fähre & `ls`', 'Ein Zitat']],
  ['a.srt', SRT, ['Nimm die Fähre am Abend.']],
  ['a.vtt', VTT, ['Nimm die Fähre & geh.']],
])('%s', (name, file, texts) => {
  test('gives its prose alone, and comes back as it was', async () => {
    expect(await prose(name, file)).toEqual(texts);
    expect((await rewritten(name, file, () => ({ edits: [] }), beside(name, file))).toString()).toBe(file);
  });

  test('an edit changes no other byte', async () => {
    const written = await rewritten(
      name,
      file,
      ({ segment: { mt } }) => (mt.includes('Fähre') ? { edits: [change(mt, 'Fähre', 'Bahn')] } : undefined),
      beside(name, file),
    );
    expect(written.toString()).toBe(file.replace('Fähre', 'Bahn'));
  });

  test('an edit is refused, or reads back as it was meant', async () => {
    const units = await unitsOf(name, file, beside(name, file));
    const marks = name === 'a.srt' ? 'ü*:' : 'ü*_[]<>&#:"\\|';
    const text = fc.string({ unit: fc.constantFrom(...marks), minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(fc.constantFrom(...units), text, fc.nat(), async (unit, added, place) => {
      const start = place % (unit.segment.mt.length + 1);
      const edits = [{ start, end: start, text: added }];
      fc.pre(!unit.refuse?.(edits));
      const written = await rewritten(
        name,
        file,
        ({ index }) => (index === unit.index ? { edits } : undefined),
        beside(name, file),
      );
      expect(await prose(name, written.toString())).toEqual(texts.with(unit.index, applyEdits(unit.segment.mt, edits)));
    });
    await fc.assert(property, { numRuns: 60, seed: 1 });
  });
});

test('a file is read as its name says, though it opens with a tag, and whatever its line ends', async () => {
  expect(await prose('a.md', '<!-- x -->\n\n```\nimport a from "b";\n```\n\na < b {')).toEqual(['a < b {']);
  expect(await prose('a.md', '---\rtitle: Titel\rlayout: wide\r---\r\rText\r')).toEqual(['Titel', 'Text']);
});

test("a box's own title is no paragraph, and may be given where the source has none", async () => {
  expect(await found('a.md', ':::tip\nBring a coat.\n:::\n', ':::tip[Tipp]\n:::\n')).toEqual([
    [1, 'omission', 'Bring a coat.'],
  ]);
});

test('code is never edited, and new words go beside a link', async () => {
  const file = 'Am [**Montag**](/mo) `ls -l`';
  const [unit] = await unitsOf('a.md', file, beside('a.md', file));
  expect(unit.refuse?.([change(unit.segment.mt, 'ls', 'dir')])).toMatch(/code/);
  const edits = [change(unit.segment.mt, 'Montag', 'Montag und Dienstag')];
  expect((await rewritten('a.md', file, () => ({ edits }), beside('a.md', file))).toString()).toBe(
    'Am [**Montag**](/mo) und Dienstag `ls -l`',
  );
});

describe('subtitles', () => {
  const srt = (cues: [number, number, string][], shift = 0): string => {
    const time = (seconds: number): string =>
      new Date((seconds + shift) * 1000).toISOString().slice(11, 23).replace('.', ',');
    return cues.map(([from, to, text], at) => `${at + 1}\n${time(from)} --> ${time(to)}\n${text}\n`).join('\n');
  };
  const source = srt([
    [1, 3, 'The ferry leaves'],
    [3, 5, 'at 7 in the morning.'],
    [6, 8, 'Do not be late!'],
    [9.5, 13, 'Tickets cost 12 euros on board.'],
    [14, 16, 'Any questions?'],
  ]);
  const cues: [number, number, string][] = [
    [1.1, 5, 'Die Fähre geht um 7 Uhr morgens.'],
    [9.5, 11, 'Karten kosten'],
    [11, 13, 'an Bord 12 Euro.'],
    [14, 16.1, 'Noch Fragen?'],
  ];

  test.each([0, 20])('cues that are cut differently and %i seconds late pair by sentence', async (shift) => {
    expect(await textsOf('a.srt', srt(cues, shift), beside('a.srt', source))).toEqual([
      ['The ferry leaves at 7 in the morning.', 'Die Fähre geht um 7 Uhr morgens.'],
      ['Do not be late!', ''],
      ['Tickets cost 12 euros on board.', 'Karten kosten an Bord 12 Euro.'],
      ['Any questions?', 'Noch Fragen?'],
    ]);
  });
});

test.each([
  ['a.mdx', 'Text\n\n<Tabs>\n\n{a b}\n', 'a.mdx, line 5: it is not valid MDX'],
  ['a.md', '---\ntitle: a: b\n---\n', 'a.md, line 2: it is not valid YAML'],
  ['a.md', `${'> '.repeat(5000)}a`, 'nested deeper than the limit'],
  ['a.html', '<div>'.repeat(5000), 'nested deeper than the limit'],
  ['a.srt', '1\n00:00:01 --> soon\nText\n', 'a.srt, line 2: the times must read'],
])('a bad %s is refused with its line and cause', async (name, file, message) => {
  await expect(prose(name, file)).rejects.toThrow(message);
});
