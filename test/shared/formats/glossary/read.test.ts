import { expect, test } from 'vitest';
import { type GlossaryOptions, readDoNotTranslate, readGlossary } from '../../../../shared/formats/glossary/read.js';
import { input } from '../files.js';

const read = async (name: string, content: string, options?: GlossaryOptions): Promise<string[]> =>
  (await readGlossary([input(name, content)], options)).map(
    ({ source, target, sourceLang = '', targetLang = '' }) => `${sourceLang}:${source}>${targetLang}:${target}`,
  );

test.each([
  [
    'a.csv',
    '\ufeffTerms\n\nid;German;en-GB;Note\n1; Ventil ;valve;a, b\n2;Rohr;;',
    {},
    ['de:Ventil>en:valve', 'en:valve>de:Ventil'],
  ],
  ['a.csv', 'Term,Translation,Status\nVentil,valve,\nVentil,tap,Forbidden', {}, [':Ventil>:valve']],
  ['a.csv', 'source,target,source language,target language\nVentil,valve,de,en', {}, ['de:Ventil>en:valve']],
  ['a.csv', 'Englisch;Deutsch\nvalve;Ventil', { from: 'de' }, ['en:valve>de:Ventil', 'de:Ventil>en:valve']],
  ['a.csv', 'Ventil,valve', { from: 'de', to: 'en' }, ['de:Ventil>en:valve']],
  ['a.csv', 'Rohr,pipe\nVentil,safety\tvalve\nTür,door', {}, [':Rohr>:pipe', ':Ventil>:safety valve', ':Tür>:door']],
  ['a.txt', '# Glossary\nVentil\tvalve\ta comment', {}, [':Ventil>:valve']],
  ['a.csv', 'source_en,zh-CN,zh-TW\nnet,网络,網路', { to: 'zh_TW' }, ['en:net>zh:網路', 'en:net>zh:网络']],
])('%s: %j', async (name, content, options, terms) => {
  expect(await read(name, content, options)).toEqual(terms);
});

test.each([
  [
    'martif',
    'termEntry',
    'langSet',
    'tig',
    (status: string) => `<termNote type="administrativeStatus">${status}</termNote>`,
  ],
  [
    'tbx',
    'conceptEntry',
    'langSec',
    'termSec',
    (status: string) => `<min:administrativeStatus>${status}</min:administrativeStatus>`,
  ],
])('<%s> puts the preferred term first, and never offers a deprecated one', async (root, entry, set, group, note) => {
  const term = (text: string, status = 'admitted'): string =>
    `<${group}><term>${text}</term>${note(`${status}Term-admn-sts`)}</${group}>`;
  const english = term('tap', 'deprecated') + term('stopcock') + term('valve', 'preferred');
  const tbx = `<${root} xml:lang="en"><${entry}><${set} xml:lang="de-DE">${term('Ventil')}</${set}><${set} xml:lang="en">${english}</${set}></${entry}></${root}>`;
  expect((await read('a.tbx', tbx)).filter((one) => one.startsWith('de'))).toEqual([
    'de:Ventil>en:valve',
    'de:Ventil>en:stopcock',
  ]);
});

test.each([
  ['a1,b1,c1', 'cannot tell which columns'],
  ['de,en', 'no term with a translation'],
  ['de,en\nRohr, dünn,thin pipe', 'more cells than the header'],
  ['de,en\nRohr,"pipe', 'line 2'],
])('%j is refused', async (content, message) => {
  await expect(read('a.csv', content)).rejects.toThrow(message);
});

test('a do-not-translate list is lines, or a column of a table', async () => {
  const lists = [
    input('a.txt', '# Brands\r\nAcme, Inc.\r\n\r\n #1 Pro '),
    input('b.csv', 'Term,Why\n"Acme, Inc.",brand\nZip,product'),
    input('c.csv', 'Brands\n\nWhy;Name\nproduct;Zap'),
    input('d.csv', 'Zoo\nSource'),
  ];
  expect(await readDoNotTranslate(lists)).toEqual(['Acme, Inc.', '#1 Pro', 'Zip', 'Zap', 'Zoo', 'Source']);
});

test.each([
  ['a.po', readGlossary, 'A glossary is'],
  ['a.json', readGlossary, 'A glossary is'],
  ['a.tbx', readDoNotTranslate, 'an entry a line'],
  ['a.xlf', readDoNotTranslate, 'an entry a line'],
])('%s is not read as a list', async (name, reader, message) => {
  await expect(reader([input(name, 'a,b')])).rejects.toThrow(message);
});
