import { expect, it } from 'vitest';
import { tokensOf } from './load.js';

it.each([
  ['en', "I don't know, and he never will.", "n't never"],
  ['en', 'we don &apos;t know', '&apos;t'],
  ['en', 'No. 5 is not only big, whether you like it or not.', ''],
  ['en', 'It is not just big, no matter who says so.', ''],
  ['fr', "Il ne sait pas, et il n'y a personne.", 'pas personne'],
  ['fr', 'Il avait peur que la lettre secrète de sa vieille tante ne soit publiée.', ''],
  ['fr', "Elle dit qu'elle ne peut venir.", 'ne'],
  ['fr', "Il ne saurait mentir, il n'a plus d'argent.", 'ne plus'],
  ['fr', "Une personne n'a qu'un chien, pas seulement un pas de plus.", ''],
  ['de', 'Er hat kein Geld und kommt nicht.', 'kein nicht'],
  ['de', 'Nicht nur er kommt.', ''],
  ['zh', '他没有钱，也不喜欢工作。', '没有 不'],
  ['zh', '我看不到地址，别走。', '不到 别'],
  ['zh', '非常好，不仅如此，未来不到十年，别人不断进步。', ''],
  ['zh', '你去不去？他会不会来？有没有钱？', ''],
  ['ar', 'لم يذهب ولن يعود.', 'لم لن'],
  ['ar', 'ما من أحد هنا.', 'ما'],
  ['ar', 'قال ما يريد، ولا يزال هنا. ما هذا؟', ''],
])('%s: negation in %s', async (code, text, expected) => {
  expect(await tokensOf(code, text, ({ negation }) => negation)).toBe(expected);
});

it.each([
  ['en', 'Yesterday Maria Lopez flew to Berlin.', 'Maria Lopez Berlin'],
  ['en', 'yesterday hillary clinton flew to china .', 'hillary clinton china'],
  ['en', 'POLICE LEFT FRANCE AFTER TALKS.', 'FRANCE'],
  ['fr', 'Hier, Marie Dupont est allée à Lyon.', 'Marie Dupont Lyon'],
  ['de', 'Gestern fuhr Angela Merkel mit dem Zug nach Berlin.', 'Angela Merkel Berlin'],
  ['zh', '张晓芳和约翰·史密斯在北京工作。', '张晓芳 约翰 史密斯 北京'],
  ['ar', 'وصل توماس إديسون إلى جامعة في باريس.', 'توماس إديسون باريس'],
  ['es', '¿Dónde vive ahora García?', 'García'],
])('%s: names in %s', async (code, text, expected) => {
  expect(await tokensOf(code, text, ({ name }) => name)).toBe(expected);
});

it.each([
  ['en', 'She will open the <b>can</b> of 2 beans.', 'open can 2 beans'],
  ['fr', 'Il a vendu son or à la banque.', 'vendu or banque'],
  ['de', 'Er hat das Buch mit ihr gelesen.', 'Buch gelesen'],
  ['zh', '我们已经买了一个新的电脑。', '买 新 电脑'],
  ['ar', 'وقد ذهب إلى مدرسته.', 'ذهب مدرست'],
])('%s: content in %s', async (code, text, expected) => {
  expect(await tokensOf(code, text, ({ content }) => content)).toBe(expected);
});
