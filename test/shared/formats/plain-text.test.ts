import { expect, test } from 'vitest';
import { edited, input, textsOf } from './files.js';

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
  [600, 2],
  [2, 600],
  [257, 256],
])('%i lines against %i are refused with both counts', async (sources, targets) => {
  await expect(textsOf('en.txt', 'a\n'.repeat(targets), beside('b\n'.repeat(sources)))).rejects.toThrow(
    `de.txt has ${sources} lines and en.txt has ${targets}`,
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
