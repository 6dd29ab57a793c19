import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const JAPANESE: LanguageProfile = {
  code: 'ja',
  scripts: 'Hani Hira Kana',
  unspaced: true,
  abbreviations: 'mr mrs dr st no',
  functionWords: `の に は を が と で も へ や か から まで より ね よ な て た だ です ます ある いる する なる こと もの ため よう これ それ あれ この その あの ここ そこ
    そして しかし また および または 私 僕 彼 彼女 彼ら 我々 私たち 自分 等 的 及び 又は 為 事 中 際 方 氏 御 達 対 関 者 々`,
  negation: {
    words: '*ません* *ない *なかっ* *なけれ* *なく *なくて* *なさそう* *なし 無し 無い 無く *ず *ずに いいえ',
    idioms: `*(なければ|なくては|ないと|ねば)(なら|なり|いけ)(ない|ません|なかった|ず|なく) *かもしれ(ない|ません) *(だけ|のみ|ばかり)で(|は)なく *のみならず
      *(にもかかわらず|に関わらず|にかかわらず|を問わず) *(違い|ちがい)(ない|ありません|なく) *ざるを得(ない|ません|なかった) 少な(い|く|かっ*) 少なくとも 危な(い|く) 必ず まず 思わず
      相変わらず *ずつ ずっと はず 間もなく まもなく すみません 申し訳(ありません|ございません|ない) もったいない とんでもない 亡く*
      *だけ(|のこと)では(ない|ありません) *変わ(らない|りません)`,
    implied: '*(不|無|非|未|否|禁)* *拒* *失敗* *欠* *避* *防* *難* *止* *ぬ *まい *にく* *づら* *な だめ ダメ',
    concord: true,
    follows: true,
  },
  limits: {
    only: '*だけ* *のみ* *しか 唯一 わずか たった 限* 専用 単に ただ',
    atLeast: '少なくとも 以上 最低* 最小* せめて',
    atMost: '最大* 最高* 以下 以内 *まで* 多くとも 上限 最長',
    except: '以外 *除* 限り *なければ* *ない場合',
    always: '常に いつも 必ず いつでも 毎回 ずっと',
    permanently: '永久* 永遠* 完全に 恒久* 永続*',
    never: '決して 一度も 二度と 絶対* 全く まったく *ことがない *ことはない *ことはありません *ことがありません',
    all: 'すべて* *全* あらゆる 皆* みんな 各* 毎* *も',
    before: '*前* 先立* までに あらかじめ',
    after: '*後* あと* *てから 以降 以来 *受け*',
    must: '*なければ* *なくては* *ないと* 必要* 必須 *べき* 義務* *ねば* 必ず *ください *いけ* *なりません *ならない',
  },
  numbers: {
    cardinals: counting(
      0,
      1,
      '〇 零 ゼロ, 一 ひとつ ひとり, 二 ふたつ ふたり, 三 みっつ, 四 よっつ, 五, 六, 七, 八, 九',
    ),
    scales: {
      10: '十',
      100: '百',
      1e3: '千',
      1e4: '万',
      1e8: '億',
      1e12: '兆',
    },
    hints: {
      0.5: '半 半分',
      1: '初 最初',
      2: '両 両方 双方 倍',
      12: 'ダース',
    },
    ambiguous: '一 十 千 万',
    compounds: true,
    endings: 'つ 人 名 個 回 度 年 月 日 時 分 秒 週 歳 本 枚 台 件 円 錠 階 番 倍 か月 ヶ月 カ月',
    point: '点',
    percent: 'パーセント',
  },
  measures: {
    units: {
      tonne: 'トン',
      times: '倍',
      century: '世紀',
      year: '歳',
      quarter: '四半期',
      month: '(|ヶ|カ|ヵ)月',
      week: '週',
      celsius: '摂氏',
      fahrenheit: '華氏',
    },
    currencies: { cny: '元' },
    beforeUnit: '余',
    to: 'から 〜',
    about: '約 およそ ほぼ',
    orSo: '余 以上 近く 前後 程度 ほど 超',
    minus: 'マイナス 零下 氷点下',
    ranks: '階 年生 以(上|下) 未満',
  },
  signs: { '°': '度', '#': '号', dr: '博士', prof: '教授' },
  translationRoots: '(翻|直|意|和)訳 訳(文|注|註|者注|者註)',
  headers: { source: '原文', target: '訳文' },
  typography: {
    quotes: '「」『』',
    comma: '、',
    stop: '。',
    questionMark: '？',
    questionEndings: 'か かな かね かい かしら の だい っけ でしょう だろう ね',
  },
  syntax: { genderless: true, afterNumber: '年 月 日 号 時 分', beforeNumber: '第', quotatives: 'と という って など' },
  lengthWeight: 0.95,
  neighbours: {
    zh: '的 了 是 在 已 你 您 (我|你|他)(们|們|的) 您的 你的 (这|這)(|个|個|些) 请 請 (没|沒)有 可以 一个 (吗|嗎) 到 为 从 与 对 将',
  },
};
