import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareMarkup } from '../../../../shared/language/markup/compare.js';
import { analysePair } from '../../analyse.js';

const SIGNS = { damaged: '→', localised: '~', differs: '?' };

/** `-` is lost, `+` added, `→` damaged, `~` localised, and `?` differs. */
async function problems(source: string, target: string): Promise<string[]> {
  const { lost, added, altered } = compareMarkup(...(await analysePair('en-de', source, target)));
  return [
    ...lost.map(({ text }) => `-${text}`),
    ...added.map(({ text }) => `+${text}`),
    ...altered.map(
      (wrong) => `${target.slice(wrong.target.start, wrong.target.end)}${SIGNS[wrong.change]}${wrong.source.text}`,
    ),
  ];
}

test.each([
  ['Hi {name}, %d in <a href="/x">inbox</a>', "Im <a href='/x'>Eingang</a>: %d, {name}", []],
  ['%s has %d', '%2$d hat %1$s', []],
  ['%1$s has %2$d', '%s hat %d', []],
  ['<img src="a.png" alt="Dog"><br>', '<img alt="Hund" src="a.png"/><BR />', []],
  ['Hi {{name}}', 'Hallo {{ name }}', []],
  ['caf&eacute;&nbsp;open', 'Café offen', []],
  ['Press <Enter>', 'Drücke <Eingabe>', []],
  ['See https://Example.com/', 'Siehe https://example.com', []],
  ['{g, select, male {He} other {They}} left', '{g, select, male {Er} other {Sie}} ging', []],
  ['{n, plural, one {{n} file} other {{n} files}}', '{n, plural, other {{n} Dateien}}', []],
  ['<b>Save</b> {n}', '<b>Speichern', ['-</b>', '-{n}']],
  ['{n} of {n}', '{n} von', ['-{n}']],
  ['Save', '<i>Speichern</i>', ['+<i>', '+</i>']],
  ['%s is 50% sure', 'ist 50% sicher', ['-%s']],
  ['{total} files in {folder}', '{} Dateien in {folder}', ['{}→{total}']],
  ['Hi {name}', 'Hallo {名字}', ['{名字}→{name}']],
  ['Hi {name}', 'Hallo { Name }', ['{ Name }→{name}']],
  ['Hi {name}', 'Hallo {{name}}', ['{{name}}→{name}']],
  ['Hi {{name}}', 'Hallo {name}', ['{name}→{{name}}']],
  ['Hi {name}', 'Hallo ｛name｝', ['｛name｝→{name}']],
  ['%d of <b>all</b>', '% d von < b >allen</ b>', ['% d→%d', '< b >→<b>', '</ b>→</b>']],
  ['<b>all</b>', '&lt;b&gt;alle</b>', ['&lt;b&gt;→<b>']],
  ['<a href="/help">Help</a>', '<a href="/hilfe">Hilfe</a>', ['<a href="/hilfe">~<a href="/help">']],
  ['See www.example.com/a now', 'Siehe www. example. com / a jetzt', ['www. example. com / a→www.example.com/a']],
  ['See https://example.com/en', 'Siehe https://example.com/de', ['https://example.com/de~https://example.com/en']],
  ['{user} has {count}', '{Anzahl} hat {Nutzer}', ['{Anzahl}?{user}', '{Nutzer}?{count}']],
  ['%s has %d', '%d hat %s', ['%d?%s']],
  [
    'See https://example.com/big-dogs',
    'Siehe https://example.com/hunde',
    ['https://example.com/hunde?https://example.com/big-dogs'],
  ],
  ['<p class="note">Hi</p>', '<p class="Notiz">Hallo</p>', ['<p class="Notiz">?<p class="note">']],
  ['Due {0:MM/dd}', 'Fällig {0:dd.MM}', ['{0:dd.MM}~{0:MM/dd}']],
  ['%b %d at %I:%M %p', '%e. %b um %H:%M', []],
  [`Total: $${'{0}'}`, 'Summe: {0} $', []],
  ['{0}% done', '%{0} bitti', []],
  ['Hi {{- name}}, %ld new', 'Hallo {{-name}}, %li neu', []],
  ['Up 5%', '%5 mehr', []],
  ['%d%% left', '%%%d übrig', []],
  ['{n} item|{n} items', '{n} Artikel', []],
  ['<sc id="1"/>Hi<ec id="1"/>', '<pc id="1">Hallo</pc>', []],
  ['Page %1 of %2', 'Seite % 1 von % 2', ['% 1→%1', '% 2→%2']],
  ['Open %1.', 'Öffne 1%.', ['1%→%1']],
  ['Copy %1 to %2', 'Kopiere nach %2', ['-%1']],
  ['Hi $USER$!', 'Hallo $USER!', ['$USER→$USER$']],
  ['Hi %{name}', 'Hallo % {name}', ['% {name}→%{name}']],
  ['Hi %(name)s', 'Hallo %(名字)s', ['%(名字)s→%(name)s']],
  ['In {month}', 'Im {monthDative}', ['{monthDative}?{month}']],
  ['See [it](docs/a.md).', 'Siehe [es] (docs / a.md).', ['] (docs / a.md)→](docs/a.md)']],
  ['See [it](#start).', 'Siehe [es](#anfang).', ['](#anfang)~](#start)']],
  ['A **big** dog', 'Ein ** großer ** Hund', ['** großer **→**']],
  ['A **big** dog', 'Ein __großer__ Hund', []],
  ['A **big** dog', 'Ein **großer Hund', ['-**']],
  ['f**k, 2 * 3 * 4, a_b_c', 'Sch**, 24', []],
  ['Add `--force`', 'Nimm `--erzwingen`', ['`--erzwingen`→`--force`']],
  ['Set `your_name`', 'Setze `dein_name`', ['`dein_name`?`your_name`']],
  ['Run `get <url>`', 'Starte `get <URL>`', ['`get <URL>`~`get <url>`']],
  ['tool <input file>', 'tool <Eingabedatei>', []],
  ['Run `npm install`', 'Starte `npm installieren`', ['`npm installieren`?`npm install`']],
  ["No `%s' in `%s'", 'Kein „%s“ in „%s“', []],
  ['Thanks 🎁 👍🏽 ™', 'Danke 👍', ['-🎁']],
  ['@user7 hi', '@Benutzer7 hallo', ['@Benutzer7→@user7']],
])('%s | %s', async (source, target, expected) => {
  expect(await problems(source, target)).toEqual(expected);
});

const PIECES = [
  ...'<>/{}% ｛ﷺİ😀a',
  '<b>',
  '</b>',
  '{x}',
  '%s',
  '%1$d',
  '&lt;',
  'www.a.de',
  '{n, plural,',
  '**',
  '`',
  '](a)',
  '%1',
  '@ab',
  '$A$',
];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 14, size: 'max' });

test('a text has no problem against itself', async () => {
  await fc.assert(fc.asyncProperty(texts, async (text) => (await problems(text, text)).length === 0));
});

test('matches lie inside the target and never overlap', async () => {
  await fc.assert(
    fc.asyncProperty(texts, texts, async (source, target) => {
      const { places } = compareMarkup(...(await analysePair('en-de', source, target)));
      const spans = [...places.values()];
      let done = 0;
      for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
        expect(start >= done && end > start && end <= target.length).toBe(true);
        done = end;
      }
    }),
    { numRuns: 1000, seed: 1 },
  );
});
