import { describe, expect, test } from 'vitest';
import { createEditor } from '../../../../shared/index.js';

const editor = createEditor();
const rowOf = (pair, source, mt) => ({ sourceLang: pair.slice(0, 2), targetLang: pair.slice(3), source, mt });

test.each([
  ['zh-en', '这座桥的造价为46亿元。', 'The bridge cost 46 billion yuan.', /4\.6 billion yuan/],
  [
    'ar-en',
    'زار الوزير مصر والأردن ولبنان الأسبوع الماضي.',
    'The minister visited Egypt and Lebanon last week.',
    /Egypt, Jordan,? and Lebanon/,
  ],
  ['fr-en', 'Le musée est fermé le lundi et le mardi.', 'The museum is closed on Monday.', /Monday and Tuesday\.$/],
  [
    'de-en',
    'Der Ausschuss hat den Plan nicht genehmigt.',
    'The committee approved the plan.',
    /did not approve the plan/,
  ],
  ['en-zh', 'Do not open the box before the inspection.', '请在检查之前打开箱子。', /(不要|勿|别).*打开/],
  ['en-fr', 'The children saw a camel at the zoo.', 'Les enfants ont vu un <unk> au zoo.', /un chameau au zoo/],
  ['de-en', '<b>Datei speichern</b>', 'Save file', /^<b>Save file<\/b>$/],
  ['de-en', 'Hallo {name}, willkommen zurück.', 'Hello {Name}, welcome back.', /^Hello \{name\},/],
])('%s: repairs %s', async (pair, source, mt, repaired) => {
  const result = await editor.edit(rowOf(pair, source, mt));
  expect(result.output).toMatch(repaired);
  expect(result.verdict).toBe('edited');
});

test.each([
  ['a sign for a word', 'de-en', 'Jede Karte kostet etwa 140 Pfund.', 'Each ticket costs about £140.'],
  [
    'an acronym in another order',
    'fr-en',
    "RDC : l'armée prépare une nouvelle offensive",
    'DRC: army prepares new offensive',
  ],
  [
    'a title',
    'fr-en',
    'Les enquêteurs ont interrogé Mlle Martin et sa sœur.',
    'Investigators questioned Ms Martin and her sister.',
  ],
  [
    'a name that is also a word',
    'fr-en',
    "Elle a visité l'Hôtel-Dieu avec Pierre Boulanger.",
    'She visited the Hôtel-Dieu with Pierre Boulanger.',
  ],
  [
    'a gloss in brackets',
    'en-zh',
    'The Bank of England raised interest rates.',
    '英格兰银行(Bank of England)提高了利率。',
  ],
  ['a name cut into two words', 'zh-en', '这趟列车从西安开往北京。', "this train runs from xi 'an to beijing."],
  ['a negation in a prefix', 'fr-en', "Ce résultat n'est pas possible.", 'This result is impossible.'],
  ['a place under its local name', 'en-de', 'Hradec Kralove', 'Königgrätz'],
  ['a brand in a label', 'en-zh', 'Firefox Terms of Use', 'Firefox 使用条款'],
  [
    'a brand in Arabic',
    'en-ar',
    'This helps Mozilla to count active users.',
    'يساعد هذا Mozilla على حساب المستخدمين النشطين.',
  ],
  ['an identifier', 'en-zh', 'Set the variable `width` before you draw the box.', '在绘制方框之前设置变量 `width`。'],
  ['a label in one word', 'en-de', 'Bank account number', 'Kontonummer'],
])('leaves %s alone', async (_, pair, source, mt) => {
  expect(await editor.edit(rowOf(pair, source, mt))).toMatchObject({ output: mt, verdict: 'ok' });
});

test.each([
  ['an idiom that looks like a list', 'ar-en', 'على الرحب والسعة.', "You're welcome."],
  [
    'one of several names kept in Latin letters',
    'en-zh',
    'Readers who signed as Zorvex and Valerius wrote many angry letters to the local newspapers about the new tax law.',
    '署名为 Zorvex 和 Valerius 的读者就新税法给当地报纸写了许多愤怒的信。',
  ],
  [
    'part of a chemical name',
    'en-zh',
    'The researchers found a large amount of phenyl-2-lactic acid in the liquid that they had purified.',
    '研究人员在他们纯化的液体中发现了大量的 phenyl-2-lactic 酸。',
  ],
  [
    'an adjective that looks like a compound',
    'de-en',
    'Der Regisseur verwendet Szenen aus einem autobiografisch geprägten Roman.',
    'The director uses scenes from an autobiografisch shaped novel.',
  ],
  [
    'a translated word that opens a sentence',
    'de-en',
    'Schmucklose Fassaden sind hier nicht typisch, die Stadt ist sehr bunt.',
    'Austere facades are not typical here, the city is very colourful.',
  ],
])('makes no edit to %s', async (_, pair, source, mt) => {
  expect((await editor.edit(rowOf(pair, source, mt))).output).toBe(mt);
});

describe('a dropped sentence', () => {
  const row = rowOf(
    'de-en',
    'Schalten Sie die Pumpe aus. Öffnen Sie dann langsam das Ventil. Warten Sie einige Minuten.',
    'Switch off the pump. Wait a few minutes.',
  );

  test('is one finding, with its place and no gloss', async () => {
    expect(await editor.edit(row)).toMatchObject({
      output: row.mt,
      verdict: 'review',
      findings: [{ kind: 'omission', text: 'Öffnen Sie dann langsam das Ventil', at: 20, severity: 'critical' }],
    });
  });

  test('is taken from an alternative, and nothing else is', async () => {
    const alternatives = ['Turn the pump off. Then slowly open the valve. Please wait some minutes.'];
    expect((await editor.edit({ ...row, alternatives })).output).toBe(
      'Switch off the pump. Then slowly open the valve. Wait a few minutes.',
    );
  });
});

test('added content is reported and left', async () => {
  const mt = 'The shop opens early. Children under twelve must be accompanied by their parents at all times.';
  const { output, findings } = await editor.edit(rowOf('fr-en', 'Le magasin ouvre tôt.', mt));
  expect(output).toBe(mt);
  expect(findings).toMatchObject([{ kind: 'addition', text: '', target: { start: 22, end: mt.length - 1 } }]);
});

test('an added negation is reported and left', async () => {
  const result = await editor.edit(
    rowOf('fr-en', 'Le comité a approuvé le budget.', 'The committee has not approved the budget.'),
  );
  expect(result).toMatchObject({ verdict: 'review', findings: [{ kind: 'negation' }], edits: [] });
});

test.each([
  ['The fence prevents the sheep from leaving the field.', '围栏拦住了羊，使羊不能离开田地。'],
  ['Before she could speak, the phone rang.', '还没等她说话，电话就响了。'],
])('an added negation raises no alarm where the source invites one: %s', async (source, mt) => {
  const { findings } = await editor.edit(rowOf('en-zh', source, mt));
  expect(findings.filter(({ kind, severity }) => kind === 'negation' && severity !== 'minor')).toEqual([]);
});

describe("a team's terms", () => {
  const glossary = [
    { source: 'Rechnung', target: 'statement', sourceLang: 'de', targetLang: 'en' },
    { source: 'Rechnung', target: 'account', sourceLang: 'de', targetLang: 'en' },
  ];
  const strict = createEditor({ glossary, doNotTranslate: ['Wolke'] });

  test.each([
    [
      'take the place of another translation',
      'Senden Sie die Rechnung heute.',
      'Send the invoice today.',
      'Send the statement today.',
    ],
    [
      'are put back where they were dropped',
      'Senden Sie den Vertrag und die Rechnung.',
      'Send the contract.',
      /contract and (the )?statement\./,
    ],
    [
      'are accepted in any listed form',
      'Senden Sie die Rechnungen heute.',
      'Send the accounts today.',
      'Send the accounts today.',
    ],
    [
      'keep a brand as it is',
      'Speichern Sie das Foto in Wolke.',
      'Save the photo in Cloud.',
      'Save the photo in Wolke.',
    ],
  ])('%s', async (_, source, mt, output) => {
    expect((await strict.edit(rowOf('de-en', source, mt))).output).toMatch(output);
  });

  test('serve the other direction, where a noun is only suggested because of its gender', async () => {
    const result = await strict.edit(rowOf('en-de', 'Send the statement today.', 'Senden Sie die Erklärung heute.'));
    expect(result).toMatchObject({
      edits: [],
      findings: [{ kind: 'term', text: 'statement', suggestions: ['Rechnung'] }],
    });
  });
});

test.each([
  ['zh-en', '请寄合同和发票。', 'Please send the contract.', '发票'],
  ['de-en', 'Bitte bringen Sie Ihren Pass und Ihr Ticket mit.', 'Please bring your passport.', 'Ticket'],
])('%s: a lost item of a list is at least reported: %s', async (pair, source, mt, text) => {
  const { findings } = await editor.edit(rowOf(pair, source, mt));
  expect(findings).toMatchObject([
    {
      kind: 'omission',
      text: expect.stringContaining(text),
      suggestions: expect.arrayContaining([expect.any(String)]),
    },
  ]);
});

test.each([
  ['en-zh', 'Keyboard Shortcuts', '快捷键'],
  ['en-zh', 'These keyboard shortcuts are available in the editor.', '编辑器提供这些快捷键。'],
  ['fr-en', 'Il a trois frères et sœurs.', 'He has three siblings.'],
  ['en-fr', 'The film lasts 90 minutes.', 'Le film dure 1 h 30.'],
])('%s: nothing is put into the translation of %s', async (pair, source, mt) => {
  expect((await editor.edit(rowOf(pair, source, mt))).edits).toEqual([]);
});
