import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareMarkup } from '../../../../shared/language/markup/compare.js';
import { analysePair } from '../../analyse.js';

/** `-` is lost, `+` added, `→` a repair and `?` an alteration that is only reported. */
async function problems(source: string, target: string): Promise<string[]> {
  const { lost, added, altered } = compareMarkup(...(await analysePair('en-de', source, target)));
  return [
    ...lost.map(({ text }) => `-${text}`),
    ...added.map(({ text }) => `+${text}`),
    ...altered.map(
      (wrong) =>
        `${target.slice(wrong.target.start, wrong.target.end)}${wrong.repairable ? '→' : '?'}${wrong.source.text}`,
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
  ['<a href="/help">Help</a>', '<a href="/hilfe">Hilfe</a>', ['<a href="/hilfe">→<a href="/help">']],
  ['See www.example.com/a now', 'Siehe www. example. com / a jetzt', ['www. example. com / a→www.example.com/a']],
  ['See https://example.com/en', 'Siehe https://example.com/de', ['https://example.com/de?https://example.com/en']],
  ['{user} has {count}', '{Anzahl} hat {Nutzer}', ['{Anzahl}?{user}', '{Nutzer}?{count}']],
  ['%s has %d', '%d hat %s', ['%d?%s']],
])('%s | %s', async (source, target, expected) => {
  expect(await problems(source, target)).toEqual(expected);
});

const PIECES = [...'<>/{}% ｛ﷺİ😀a', '<b>', '</b>', '{x}', '%s', '%1$d', '&lt;', 'www.a.de', '{n, plural,'];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 14, size: 'max' });

test('a text has no problem against itself', async () => {
  await fc.assert(fc.asyncProperty(texts, async (text) => (await problems(text, text)).length === 0));
});

test('repairs lie inside the target and never overlap', async () => {
  await fc.assert(
    fc.asyncProperty(texts, texts, async (source, target) => {
      const { altered, matched } = compareMarkup(...(await analysePair('en-de', source, target)));
      const spans = [...matched, ...altered.filter(({ repairable }) => repairable)].map((item) => item.target);
      let done = 0;
      for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
        expect(start >= done && end > start && end <= target.length).toBe(true);
        done = end;
      }
    }),
    { numRuns: 1000 },
  );
});
