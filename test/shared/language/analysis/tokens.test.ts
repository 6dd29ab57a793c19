import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, tokensOf } from './load.js';

describe('tokens', () => {
  it.each([
    ['en', "I can't see O'Brien's long-term plan.", "I ca n't see O'Brien 's long - term plan ."],
    ['en', 'The U.S. co-operates; we cannot.', 'The U.S. co-operates ; we can not .'],
    ['en', 'it &apos;s a &quot;test&quot;', 'it &apos;s a &quot; test &quot;'],
    ['en', 'a 5km run, 100%sure', 'a 5 km run , 100 % sure'],
    [
      'fr',
      "Aujourd'hui l'homme va-t-il jusqu’à l'après-midi ?",
      "Aujourd'hui l' homme va - t - il jusqu’ à l' après-midi ?",
    ],
    ['de', 'Die E-Mail der US-Regierung', 'Die E-Mail der US - Regierung'],
    ['zh', '他想成为一名科学家。', '他 想 成为 一 名 科学家 。'],
    ['zh', '张晓芳见了克里斯托弗森', '张晓芳 见 了 克里斯托弗森'],
    ['zh', '約翰·史密斯在臺灣', '約翰 · 史密斯 在 臺灣'],
    ['zh', '三个人花了三千五百万元买iPhone', '三 个 人 花 了 三千五百万 元 买 iPhone'],
    ['zh', '𠮷是字', '𠮷 是 字'],
    ['ar', 'وسيكتبونها للمدرسة بسيارتهم', 'و س يكتبون ها ل لمدرسة ب سيارت هم'],
    ['ar', 'وفي بيته وزير لبنان ووالدي', 'و في بيت ه وزير لبنان و والد ي'],
    ['ar', 'فإنه سيتم لأن كان', 'ف إن ه س يتم لأن كان'],
    ['ar', 'وَكِتَابُهُ', 'وَ كِتَابُ هُ'],
    ['ja', '彼はコーヒーを飲む。', '彼 は コーヒー を 飲む 。'],
    ['th', 'ฉันชอบกินข้าว', 'ฉัน ชอบ กิน ข้าว'],
    ['es', '¿Dónde está?', '¿ Dónde está ?'],
  ])('%s: %s', async (code, text, expected) => {
    expect(await tokensOf(code, text)).toBe(expected);
  });

  it.each([
    ['markup', ['<a href="x">', '</b>', '<br/>', '<0>', '&nbsp;', '%s', '%1$s', '%(name)s', '%.2f', '{0}', '{{user}}']],
    ['markup', ['{n, number}', '$HOME', '$user_name', '%PATH%', `$${'{x}'}`]],
    ['markup', ['%1$,d', '%1$tY', '%@', '%lld', '%#@files@', '%1', '%L1', '%n', '%{n}', '%<n>.2f', '%<PRIu64>']],
    ['markup', ['$t(menu.open)', '@:menu.open', '$NAME$', '%count%', '{0,number,#.##}', '{0:N2}', '{0,-10}']],
    ['markup', ['**', '__', '~~', '`a b`', '](docs/a_(b).md "Title")']],
    ['url', ['https://example.org/a_(b)?c=1', 'www.example.org', 'a.b@example.org']],
    ['number', ['1,234.5', '1 000,50', '10:30', '21st', '1990s', '١٢٣', '２.１８']],
    ['unknown', ['<unk>', '&lt;unk&gt;', 'UNK']],
    ['punctuation', ['&apos;', '&quot;', '&#91;', '@-@', '...', '👩‍👧']],
  ])('keeps %s whole: %j', async (kind, texts) => {
    for (const text of texts) {
      for (const code of ['en', 'zh', 'ar']) {
        expect((await analyse(code, `( ${text}, ok)`)).tokens[1]).toMatchObject({ text, kind });
      }
    }
  });

  it.each(['50% de', '50%de', '%5', '%15', '$5', '$USD 5', 'Ke$ha', '3 < 4 > 2', 'if a<b and c>d'])(
    'finds no markup in %s',
    async (text) => {
      expect(await tokensOf('en', text, ({ kind }) => kind === 'markup')).toBe('');
    },
  );

  it.each([
    ['en', '“Don’t” &amp; ＡＢＣ', `" do n't " & abc`],
    ['zh', '他們的頭髮很乾淨', '他们 的 头发 很 干净'],
    ['ar', 'إلى مَدْرَسَتِهِ للـكتاب ١٢', 'الي مدرسة ه ل الكتاب 12'],
  ])('%s: normalises %s', async (code, text, expected) => {
    expect((await analyse(code, text)).tokens.map(({ norm }) => norm).join(' ')).toBe(expected);
  });
});

const FRAGMENTS =
  `<b> </b> < > { } %s % $a & &apos; ' ’ " “ ” « » - . . ! ? , : · @ / 1 0 ٣ http:// www. <unk> a I The n't can l'
  é ß İ ﬁ 中 國 不 一 个 斯 。 𠮷 の ก و ل ال ه ها ة كتاب ﻻ ـ \u064e \u0301 \u200d \u00ad 😀 __proto__ constructor`.split(
    /\s+/,
  );
const texts = fc.oneof(
  fc
    .array(fc.constantFrom(' ', ' ', '\n', '\u00a0', ...FRAGMENTS), { maxLength: 30, size: 'max' })
    .map((all) => all.join('')),
  fc.string({ unit: 'binary' }),
);

describe.each(['en', 'zh', 'ar', 'fr', 'de', 'ja'])('any text in %s', (code) => {
  it('is covered, in order, by tokens that slice to their text and by sentences', async () => {
    const { language } = await analyse(code, '');
    fc.assert(
      fc.property(texts, (text) => {
        const { tokens, sentences } = language.analyse(text);
        let between = '';
        let done = 0;
        for (const token of tokens) {
          expect(token.start >= done && token.end > token.start && token.norm !== '' && token.stem !== '').toBe(true);
          expect(text.slice(token.start, token.end)).toBe(token.text);
          between += text.slice(done, token.start);
          done = token.end;
        }
        expect(between + text.slice(done)).toMatch(/^[\s\p{Cf}\p{Cc}]*$/u);
        expect([0, ...sentences.map(({ to }) => to)]).toEqual([...sentences.map(({ from }) => from), tokens.length]);
        expect(sentences.every(({ from, to }) => to > from)).toBe(true);
        expect(language.words(text)).toEqual(tokens.map(({ norm }) => norm));
      }),
      { numRuns: 150 },
    );
  });

  it('may be 20,000 characters of one thing', async () => {
    for (const unit of ['a', '中', 'و', '<a ', '. ']) {
      const text = unit.repeat(20_000 / unit.length).trim();
      expect((await analyse(code, text)).tokens.at(-1)?.end).toBe(text.length);
    }
  });
});
