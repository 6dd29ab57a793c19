import { describe, expect, it } from 'vitest';
import type { Hints } from '../../../../shared/language/realise/realiser.js';
import { fitted } from './marked.js';

const NONE: Hints = {};
const [ADJ, ADV, NOUN, VERB] = (['ADJ', 'ADV', 'NOUN', 'VERB'] as const).map((tag): Hints => ({ tag }));
const NAME: Hints = { tag: 'PROPN', name: true };
const AND_BEFORE: Hints = { tag: 'NOUN', list: { conjunction: 'and', partner: 'before' } };
const AND_AFTER: Hints = { tag: 'NOUN', list: { conjunction: 'and', partner: 'after' } };
const OR_BEFORE: Hints = { tag: 'NOUN', list: { conjunction: 'or', partner: 'before' } };
const CLAUSE: Hints = { unit: 'clause' };
const SENTENCE: Hints = { unit: 'sentence' };

type Row = [code: string, marked: string, text: string, hints: Hints, first: string | undefined];

const TABLES: Record<string, Row[]> = {
  spacing: [
    ['en', 'Case colour:|', 'yellow', ADJ, 'Case colour: yellow'],
    ['en', 'He bought a (|car).', 'red', ADJ, 'He bought a (red car).'],
    ['en', 'He said "|cars" twice.', 'red', ADJ, 'He said "red cars" twice.'],
    ['en', 'He said "cars|" twice.', 'race', VERB, 'He said "cars race" twice.'],
    ['en', 'She left| .', 'early', ADV, 'She left early .'],
    ['en', 'She left.|', 'early', ADV, 'She left early.'],
    ['en', 'She left|\nat noon.', 'early', ADV, 'She left early\nat noon.'],
    ['en', 'Open the <b>|file</b>.', 'new', ADJ, 'Open the <b>new file</b>.'],
    ['en', 'Open the |<b>file</b>.', 'new', ADJ, 'Open the new <b>file</b>.'],
    ['en', 'Open the <b>file</b>|.', 'again', ADV, 'Open the <b>file</b> again.'],
    ['en', '<p>Done.</p><p>|Files were moved.</p>', '38', NONE, '<p>Done.</p><p>38 files were moved.</p>'],
    ['en', '|{}| files were moved.', '{total}', NONE, '{total} files were moved.'],
    ['en', 'It costs $|46| a day.', '4.6', NONE, 'It costs $4.6 a day.'],
    ['en', 'It is a |<unk>|-based tool.', 'web', NOUN, 'It is a web-based tool.'],
    ['en', "It is |Jon|'s book.", 'John', NAME, "It is John's book."],
    ['zh', '孩子们看到了一头|<unk>|。', '骆驼', NOUN, '孩子们看到了一头骆驼。'],
    ['zh', '孩子们看到了一头 |<unk>| 。', '骆驼', NOUN, '孩子们看到了一头骆驼。'],
    ['zh', '我们 使用 |工具 。', '这个', NONE, '我们 使用 这个 工具 。'],
    ['zh', '我们用 Python 编写|程序。', 'Web', NAME, '我们用 Python 编写 Web 程序。'],
    ['zh', '我们用Python编写|程序。', 'Web', NAME, '我们用Python编写Web程序。'],
    ['fr', 'Couleur| : jaune', 'du boîtier', NONE, 'Couleur du boîtier : jaune'],
    ['en', '|" we left "', 'then', ADV, 'then " we left "'],
    ['zh', '同时, |企业参加了。', '这些', NONE, '同时, 这些企业参加了。'],
    ['en', 'Yes, |, he said.', 'no', NONE, 'Yes, no, he said.'],
    ['en', 'Click |here</b> now', '<b>', NONE, 'Click <b>here</b> now'],
    ['en', 'Click <b>here| now', '</b>', NONE, 'Click <b>here</b> now'],
    ['en', 'Tom &amp; Jo like |labs.', 'R&D', NAME, 'Tom &amp; Jo like R&amp;D labs.'],
    ['de', 'Er sagte „guten|“.', 'Morgen', NONE, 'Er sagte „guten Morgen“.'],
    ['es', 'Compró un coche|.', 'rojo', NONE, 'Compró un coche rojo.'],
  ],
  'places that are refused': [
    ['en', "He did|n't go.", 'really', ADV, undefined],
    ['en', "It is John|'s book.", 'Smith', NAME, undefined],
    ['en', 'It is a long-|term plan.', 'new', ADJ, undefined],
    ['en', 'It cost 46 |billion yuan.', 'about', ADV, undefined],
    ['en', 'It rose 5|%.', 'about', ADV, undefined],
    ['en', 'It cost $|5.', 'about', ADV, undefined],
    ['en', 'In 2019 |ships came.', '380', NONE, undefined],
    ['en', 'It is <b>un</b>|known.', 'well', ADV, undefined],
    ['en', 'Hello |{name}|.', 'John', NAME, undefined],
    ['en', "I |ca|n't go.", 'may', NONE, undefined],
    ['en', 'He saw the red |car.', 'red', ADJ, undefined],
    ['zh', '他们在|商业区购物。', '商业', NOUN, undefined],
    ['de', 'Er hofft auf |Geld.', 'Gehalt', NOUN, undefined],
    ['en', 'Use <code>npm |install</code> now.', 'quickly', ADV, undefined],
    // Inline code is one token, so no place lies inside it.
    ['en', 'Use `npm |install` now.', 'quickly', ADV, 'Use `npm install` quickly now.'],
    ['en', 'He met New |York officials.', 'city', NOUN, undefined],
    ['zh', '造价为46|亿元。', '大约', ADV, undefined],
    ['ar', 'قرأت كتاب|ها أمس.', 'جديد', ADJ, undefined],
  ],
  case: [
    ['en', '|Ships arrived at the port.', '38', NONE, '38 ships arrived at the port.'],
    ['en', '|The ships arrived.', 'yesterday', ADV, 'Yesterday the ships arrived.'],
    ['en', '|London was quiet.', 'central', ADJ, 'Central London was quiet.'],
    ['en', '|Chinese ships arrived.', 'several', NONE, 'Several Chinese ships arrived.'],
    ['en', '|I left.', 'then', ADV, 'Then I left.'],
    ['en', '|Sales rose.', 'iPhone', NAME, 'iPhone sales rose.'],
    ['en', 'It rained. |The ships left.', 'later', ADV, 'It rained. Later the ships left.'],
    ['en', 'He said: "|The ships left."', 'later', ADV, 'He said: "Later the ships left."'],
    ['en', 'The ships left|.', 'Yesterday', ADV, 'The ships left yesterday.'],
    ['en', 'the ships left for|.', 'London', NAME, 'the ships left for london.'],
    ['en', 'send to|', 'Camille', NAME, 'send to Camille'],
    ['en', 'DO NOT OPEN THE |DOOR', 'rear', ADJ, 'DO NOT OPEN THE REAR DOOR'],
    ['en', 'How to Build and Sell a |House in Winter', 'wooden', ADJ, 'How to Build and Sell a Wooden House in Winter'],
    ['fr', '|Venne est là.', 'Michel', NAME, 'Michel Venne est là.'],
    ['de', '|Schiffe kamen an.', '38', NONE, '38 Schiffe kamen an.'],
  ],
  'articles and agreement': [
    ['en', 'He has a |car.', 'old', ADJ, 'He has an old car.'],
    ['en', 'He has an |apple.', 'red', ADJ, 'He has a red apple.'],
    ['en', 'He has a <b>|car</b>.', 'old', ADJ, 'He has an <b>old car</b>.'],
    ['en', 'A |man came.', 'honest', ADJ, 'An honest man came.'],
    ['en', 'It is an |idea.', 'useful', ADJ, 'It is a useful idea.'],
    ['en', 'It is a |idea.', 'unusual', ADJ, 'It is an unusual idea.'],
    ['en', 'He had a |scan.', 'MRI', NAME, 'He had an MRI scan.'],
    ['en', 'He is an |envoy.', 'UN', NAME, 'He is a UN envoy.'],
    ['en', 'It was a |7|% rise.', '18', NONE, 'It was an 18% rise.'],
    ['en', 'Vitamin A |helps.', 'often', ADV, 'Vitamin A often helps.'],
    ['en', 'She bought three |<unk>|.', 'book', NOUN, 'She bought three books.'],
    ['en', 'She saw a |<unk>|.', 'children', NOUN, 'She saw a child.'],
    ['en', 'Send the |to us.', 'the invoice', NOUN, 'Send the invoice to us.'],
    ['fr', 'Il lit le |livre.', 'ancien', ADJ, "Il lit l'ancien livre."],
    ['fr', 'Il voit l’|école.', 'nouveau', ADJ, 'Il voit la nouvelle école.'],
    ['fr', "Il parle de l'|hôtel.", 'grand', ADJ, 'Il parle du grand hôtel.'],
    ['fr', 'Il parle du |livre.', 'autre', ADJ, "Il parle de l'autre livre."],
    ['fr', 'Il a un |ami.', 'nouveau', ADJ, 'Il a un nouvel ami.'],
    ['fr', 'Il a des voitures|.', 'blanc', ADJ, 'Il a des voitures blanches.'],
    ['fr', 'Il a un livre|.', 'nationale', ADJ, 'Il a un livre national.'],
    ['fr', 'Il parle de|.', 'le projet', NOUN, 'Il parle du projet.'],
    ['fr', 'Il va au |<unk>|.', 'gare', NOUN, 'Il va à la gare.'],
    ['fr', 'Il va au |<unk>|.', 'école', NOUN, "Il va à l'école."],
    ['fr', 'Il voit ma |<unk>|.', 'école', NOUN, 'Il voit mon école.'],
    ['fr', 'Il voit le |<unk>|.', 'héros', NOUN, 'Il voit le héros.'],
    ['fr', 'Il ferme le compte|.', 'épargne', NOUN, "Il ferme le compte d'épargne."],
    ['en', 'It has three |<unk>|.', 'people', NOUN, 'It has three people.'],
    ['de', 'Dann stehen die |auf.', 'Patienten', NOUN, 'Dann stehen die Patienten auf.'],
    ['ar', 'اركب سيارتك| اليوم.', 'الخاصة', ADJ, 'اركب سيارتك الخاصة اليوم.'],
    ['de', 'Er kauft ein |Haus.', 'neu', ADJ, 'Er kauft ein neues Haus.'],
    ['de', 'Er wohnt im |Haus.', 'neue', ADJ, 'Er wohnt im neuen Haus.'],
    ['de', 'Die |Frau kam.', 'alt', ADJ, 'Die alte Frau kam.'],
    ['de', 'Er hat einen |roten Wagen.', 'teuer', ADJ, 'Er hat einen teuren roten Wagen.'],
    ['de', 'Er sieht einen |<unk>|.', 'rechnung', NOUN, 'Er sieht eine Rechnung.'],
    ['ar', 'وافقت اللجنة على الميزانية|.', 'جديد', ADJ, 'وافقت اللجنة على الميزانية الجديدة.'],
    ['ar', 'ذهب ل|<unk>| أمس.', 'المدرسة', NOUN, 'ذهب للمدرسة أمس.'],
    ['ar', 'ذهب ل|لمدرسة أمس.', 'زيارة', NOUN, 'ذهب لزيارة المدرسة أمس.'],
  ],
  lists: [
    [
      'en',
      'Please send the contract |to our office.',
      'invoice',
      AND_BEFORE,
      'Please send the contract and invoice to our office.',
    ],
    ['en', 'Please send the |invoice.', 'contract', AND_AFTER, 'Please send the contract and invoice.'],
    [
      'en',
      'Please send the contract and |to us.',
      'invoice',
      AND_BEFORE,
      'Please send the contract and invoice to us.',
    ],
    ['en', 'We sell apples |and pears.', 'plums', AND_BEFORE, 'We sell apples, plums and pears.'],
    ['en', 'We sell apples and |pears.', 'plums', AND_AFTER, 'We sell apples, plums and pears.'],
    ['en', 'We sell apples and pears|.', 'plums', AND_BEFORE, 'We sell apples, pears and plums.'],
    ['en', 'We sell |apples and pears.', 'plums', AND_AFTER, 'We sell plums, apples and pears.'],
    ['en', 'We sell apples, |figs and pears.', 'plums', AND_BEFORE, 'We sell apples, plums, figs and pears.'],
    ['en', 'We sell apples, figs, |and pears.', 'plums', AND_BEFORE, 'We sell apples, figs, plums, and pears.'],
    ['en', 'we sell apples |and pears .', 'plums', AND_BEFORE, 'we sell apples , plums and pears .'],
    ['en', 'Send the contract |and call me.', 'invoice', AND_BEFORE, 'Send the contract and invoice and call me.'],
    ['en', 'Bring tea|.', 'coffee', OR_BEFORE, 'Bring tea or coffee.'],
    ['fr', 'Envoyez le contrat|.', 'facture', AND_BEFORE, 'Envoyez le contrat et la facture.'],
    ['fr', 'Il parle du contrat|.', 'facture', AND_BEFORE, 'Il parle du contrat et de la facture.'],
    ['fr', 'Il vend des pommes |et des poires.', 'prunes', AND_BEFORE, 'Il vend des pommes, des prunes et des poires.'],
    ['de', 'Senden Sie den Vertrag|.', 'Rechnung', AND_BEFORE, 'Senden Sie den Vertrag und die Rechnung.'],
    ['zh', '请寄合同|。', '发票', AND_BEFORE, '请寄合同和发票。'],
    ['zh', '我们卖苹果|和香蕉。', '葡萄', AND_BEFORE, '我们卖苹果、葡萄和香蕉。'],
    ['ar', 'أرسل العقد| إلى المكتب.', 'فاتورة', AND_BEFORE, 'أرسل العقد والفاتورة إلى المكتب.'],
  ],
  'clauses and sentences': [
    [
      'en',
      'The bridge |will stay closed.',
      'which was damaged,',
      CLAUSE,
      'The bridge, which was damaged, will stay closed.',
    ],
    ['en', 'It will open|.', 'Although demand fell.', CLAUSE, 'It will open, although demand fell.'],
    ['en', 'It will open, although|', 'although demand fell', CLAUSE, 'It will open, although demand fell.'],
    ['en', '|We will go.', 'if it rains', CLAUSE, 'If it rains, we will go.'],
    ['en', '|The file is here.', 'thanks, Camille', SENTENCE, 'Thanks, Camille. The file is here.'],
    ['en', 'It opened. |It is big.', 'It has a ward.', SENTENCE, 'It opened. It has a ward. It is big.'],
    ['en', 'It opened|', 'it has a ward', SENTENCE, 'It opened. It has a ward.'],
    ['en', 'It opened|.', 'It has a ward .', SENTENCE, 'It opened. It has a ward.'],
    ['en', 'it opened .|', 'It has a ward.', SENTENCE, 'it opened . it has a ward .'],
    ['en', '"We won."|', 'he said', CLAUSE, '"We won," he said.'],
    ['ja', 'これは本です。|', 'はい', SENTENCE, 'これは本です。はい。'],
    ['fr', 'Il pleut.|', 'Tu viens?', SENTENCE, 'Il pleut. Tu viens ?'],
    ['zh', '他们采集了水样，|', '结果将在年底公布', CLAUSE, '他们采集了水样，结果将在年底公布。'],
  ],
};

describe.each(Object.entries(TABLES))('%s', (_, rows) => {
  it.each(rows)('%s: %s + %s', async (code, marked, text, hints, first) => {
    expect((await fitted(code, marked, text, hints))[0]).toBe(first);
  });
});

it('offers a bare English noun with each article', async () => {
  expect(await fitted('en', 'She bought |today.', 'apple', NOUN)).toEqual([
    'She bought apple today.',
    'She bought the apple today.',
    'She bought an apple today.',
  ]);
});
