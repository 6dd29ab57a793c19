// Signs and abbreviations that stand for a word. A lexicon trained on words never sees "$" translate 美元.
import type { Token } from '../../language/language.js';

/** Each row's spellings mean the same. English and French plurals in -s need no entry. */
const EQUIVALENTS = [
  '$ us$ usd dollar 美元 美金 元 دولار دولارات',
  '€ eur euro 欧元 يورو',
  '£ gbp pound sterling livre pfund 英镑 镑 جنيه استرليني',
  '¥ rmb cny jpy yuan renminbi yen 人民币 日元 ين يوان',
  '% percent pourcent prozent 百分点',
  '° ℃ degree degré grad celsius 度 摄氏度 درجة',
  'km kilometre kilometer kilomètre kilometern 公里 千米 كم كيلومتر',
  'm metre meter mètre metern 米 متر امتار',
  'cm centimetre centimeter centimètre zentimeter 厘米 سم سنتيمتر',
  'mm millimetre millimeter millimètre 毫米 ملم',
  'kg kilo kilogram kilogramme kilogramm 公斤 千克 كجم كيلوغرام',
  'mg milligram milligramme milligramm 毫克',
  'ml millilitre milliliter 毫升',
  'h hr hour heure stunde stunden uhr am pm a.m. p.m. 小时 点 时 ساعة الساعة',
  'min minute minuten 分钟 دقيقة',
  '# no. n° nr. number numéro nummer 号 رقم',
  'dr dr. doctor docteur doktor 博士 医生 دكتور',
  'mr mr. m. mister monsieur herr herrn 先生 سيد',
  'ms ms. mrs mrs. miss mme mlle madame frau 女士 小姐 夫人 سيدة',
  'prof prof. professor professeur 教授',
  'st. st saint sainte sankt 圣',
];

const MEANINGS = new Map(
  EQUIVALENTS.flatMap((row, encoding) => row.split(' ').map((spelling) => [spelling, encoding])),
);

export const symbolMeaning = ({ norm, stem }: Token): number | undefined =>
  MEANINGS.get(norm) ??
  MEANINGS.get(stem) ??
  (norm.length > 3 && norm.endsWith('s') ? MEANINGS.get(norm.slice(0, -1)) : undefined);

export const isAcronym = ({ text }: Token): boolean => /^(?:[A-Z]\.?){2,6}s?$/.test(text);
