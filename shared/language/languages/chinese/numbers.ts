// Traditional characters are folded to simplified ones before these patterns see them.
import { hints, type NumberReader, scale, series, spelled, wordTable } from '../../numbers/number-language.js';
import { isWhole, type Quantity, tidy } from '../../numbers/quantity.js';
import {
  andAHalf,
  asCentury,
  asDecade,
  asOrdinal,
  asTime,
  clock,
  fraction,
  inHalfOfDay,
  weaken,
  weakenWords,
} from '../../numbers/rules.js';

type Change = Partial<Quantity> | undefined;

const WEEKDAYS = '一 二 三 四 五 六 日|天'.replace(/[^| ]/g, '周$&|星期$&|礼拜$&');
const WORDS = wordTable([
  series('零|〇 一|壹 二|两|贰 三|叁 四 五 六 七|柒 八|捌 九|玖', 0, 1),
  series('廿 卅', 20, 10),
  scale('十', 10),
  scale('百|佰', 100),
  scale('千|仟', 1e3),
  scale('万', 1e4),
  scale('亿', 1e8),
  scale('兆', 1e12),
  spelled('点', 0, { role: 'point' }),
  series(WEEKDAYS, 1, 1, { kind: 'weekday' }),
  series('ⅰ ⅱ ⅲ ⅳ ⅴ ⅵ ⅶ ⅷ ⅸ ⅹ', 1, 1, { weak: true, vague: true }),
  hints({ 半: 0.5 }, 'fraction'),
  hints({ '首|元旦': 1, '双|雙|俩|倆|翻番|翻倍': 2, 仨: 3 }),
  hints({ '中午|正午': 12, 午夜: 0 }, 'time'),
]);

const WORD = [
  '(?<![一两二三四五六七八九十每\\d])周[一二三四五六日天](?![十百千万次个])|(?:星期|礼拜)[一二三四五六日天]',
  '点(?=[零一二三四五六七八九]{1,6}(?![零一二三四五六七八九十刻]|分(?!钟)))',
  // Not the kilo-, mega- or per cent of a unit's name.
  '千(?![米克瓦卡赫焦帕伏])|兆(?![瓦赫帕字位比])|百(?!分[点比位率])',
  '元旦|翻[番倍]|[中正]午|午夜|(?<![唯统統单單])一|[ⅰ-ⅹ]|[零〇壹二两贰三叁四五六七柒八捌九玖廿卅十佰仟万亿半首双雙俩倆仨]',
].join('|');

/** Units and common measure words, in both scripts. After one of them, a numeral counts something. */
const MEASURE =
  /^[多余]?(?:[个名位人次年月日天岁号届屆家条條件本只隻张張辆輛架艘座所台部项項种種场場枚颗顆块塊元倍层層楼樓米吨噸斤亩畝周秒份篇章页頁轮輪批支间間栋棟例起套杯瓶封首款片匹头頭棵度]|小时|分钟|分鐘|公[里斤顷]|英[里尺寸镑]|美[元分]|欧元|星期|世纪|季度)/;

/** Words in which a numeral only seems to count: "all around", "they", Roppongi. */
const IDIOM = /^(?:四[周起]|[两兩二]人|六本木|二[元次]|三[轮輪]|一[万萬]步)/;

/** Numerals abound in names and idioms (四川, 十分, 乱七八糟), so one must count something or be long to be sure. */
function countsSomething(quantity: Quantity, after: string): Change {
  // 1名 is as often "a" as 一名 is.
  if (quantity.text === '1' && MEASURE.test(after) && !/^[年月日号岁]/.test(after)) return { weak: true };
  if (quantity.form === 'digits' || quantity.kind !== 'number' || quantity.parts.length > 0) return undefined;
  const { value, text } = quantity;
  const isVague = /^[百千万萬亿億兆]/.test(text) || /^[十一][万萬]$/.test(text);
  if (/^[双雙俩倆仨首]$/.test(text) || IDIOM.test(text + after)) return { weak: true };
  if (value <= 1 || (isVague && !text.startsWith('一'))) return { weak: value !== 0 || text.length < 3 };
  return { weak: !MEASURE.test(after) && text.length < 3 && !/^[^十][十百千万萬亿億]$/.test(text) };
}

function tenths({ value, form }: Quantity, match: string): Change {
  const isDiscount = match.startsWith('折');
  if (!(value >= 1 && value < (isDiscount ? 100 : 10))) return undefined;
  const share = tidy(value < 10 ? value * 10 : value);
  const [likeliest, ...others] = isDiscount ? [tidy(100 - share), share] : [share];
  return { kind: 'percent', value: likeliest, readings: others, parts: [value], weak: form === 'words' && value === 1 };
}

function outOf(denominator: Quantity, numerator: Quantity): Change {
  if (denominator.value !== 100) return fraction(numerator.value, denominator.value);
  const { value, form, numeral } = numerator;
  return { kind: 'percent', value, form, numeral, weak: false };
}

export const CHINESE_NUMBERS: NumberReader = {
  word: new RegExp(WORD),
  lookUp: (word) => WORDS.get(word),
  beforeScale: /^ ?(?:[多余]|多?个) ?$/,
  positional: true,
  dropsLastScale: true,
  notation: {
    words: [...'零一', '', ...'三四五六七八九十'],
    month: 'numeric',
    weekday: 'short',
    ordinal: (value) => `第${value}`,
    century: String,
    decade: (value) => `${value}年代`,
  },
  joins: [
    { gap: /^分之 ?$/, read: outOf },
    { gap: /^ ?[点时] ?$/, read: (hour, minutes) => clock(hour.value, minutes.value === 0.5 ? 30 : minutes.value) },
    andAHalf(/^ ?(?:个|年|天|岁|周|小时|个月)$/),
    // 三成五
    {
      gap: /^成$/,
      read: (tens, units) =>
        isWhole(tens.value, 1, 9) && isWhole(units.value, 1, 9)
          ? { kind: 'percent', value: tens.value * 10 + units.value, weak: false }
          : undefined,
    },
    // 三四个 is "three or four", but 八五折 is 85 and 五一 a holiday.
    {
      gap: /^$/,
      read: (first, second) =>
        first.form === 'words' && second.form === 'words' && isWhole(first.value, 0, 9) && isWhole(second.value, 0, 9)
          ? { value: first.value * 10 + second.value, readings: [first.value, second.value], weak: true }
          : undefined,
    },
  ],
  rules: [
    { after: /^.{0,3}/s, read: countsSomething },
    {
      before: /第 ?$/,
      covers: true,
      read: (quantity) => ({ ...asOrdinal(quantity), weak: quantity.value <= 2 && quantity.form === 'words' }),
    },
    { after: /^ ?(?:折(?![叠疊磨])|成(?![为為功立员員本长長绩績果交人年熟就分品都]))/, covers: true, read: tenths },
    { after: /^ ?年代/, covers: true, read: asDecade },
    { after: /^ ?[后後]/, read: (quantity) => (/^\d0$/.test(quantity.text) ? asDecade(quantity) : undefined) },
    // 六七十年代
    {
      after: /^[二三四五六七八九]十年代/,
      read: ({ value }) => (isWhole(value, 1, 8) ? { kind: 'decade', value: value * 10, weak: false } : undefined),
    },
    { before: /[双雙]$/, read: weaken },
    { after: /^ ?世纪/, read: asCentury },
    {
      after: /^ ?月份?/,
      covers: true,
      read: ({ value, kind }) =>
        kind === 'number' && isWhole(value, 1, 12) ? { kind: 'month', weak: false } : undefined,
    },
    {
      after: /^ ?(?:点|时(?![间間代期候]))/,
      read: (quantity) =>
        quantity.form === 'digits' && Number.isInteger(quantity.value) ? asTime(quantity) : undefined,
    },
    {
      before: /(?:上午|早上|早晨|凌晨|清晨) ?$/,
      after: /^ ?[点时分]|^(?![\d个人名次])/,
      read: (quantity) => (quantity.kind === 'time' ? inHalfOfDay(0)(quantity) : undefined),
    },
    {
      before: /(?:下午|晚上|傍晚|晚间|晚) ?$/,
      read: (quantity) => (quantity.kind === 'time' ? inHalfOfDay(12)(quantity) : undefined),
    },
    { before: /(?:[数几上]|成千)$/, read: weakenWords },
    // 1至5月 is "the first five months".
    { after: /^ ?[-至到~] ?\d\d? ?月/, read: ({ value }) => (value === 1 ? weaken() : undefined) },
    { after: /^几/, read: weaken },
    { before: /[这這那]$/, read: ({ value }) => (value === 2 ? weaken() : undefined) },
  ],
};
