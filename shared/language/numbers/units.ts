// Units that translators convert between. Spellings are folded, in the order en, fr, de, zh, ar.
import { perQuantity, type Quantity } from './quantity.js';

export interface Unit {
  dimension: string;
  /** In the dimension's base unit. A currency has no fixed factor. */
  factor: number;
  offset?: number;
}

type Row = [dimension: string, factor: number, spellings: string, offset?: number];

/** Longer spellings come first where one starts another. Factors are the legal definitions. */
const ROWS: Row[] = [
  ['area', 2_589_988, 'square miles?|sq\\.? ?mi(?:les?)?|mill?es? carrés?|quadratmeilen?|平方英里|ميلا? مربع'],
  [
    'area',
    1e6,
    'square kilomet(?:er|re)s?|sq\\.? ?km|km[²2]|kilomètres? carrés?|quadratkilometern?|平方(?:公里|千米)|كيلومترا? مربع',
  ],
  ['area', 0.092903, 'square[ -]f[eo]+t|sq\\.? ?ft|pieds? carrés?|quadratfuß|平方英尺|قدما? مربع'],
  ['area', 1, 'square met(?:er|re)s?|sq\\.? ?m|m[²2]|mètres? carrés?|quadratmetern?|平方?米|مترا? مربع'],
  ['area', 1e4, 'hectares?|ha|hektar|公[顷頃]|هكتار'],
  ['area', 4046.86, 'acres?|morgen|英[亩畝]|فدان'],
  ['area', 666.667, 'mu|[亩畝]'],
  ['length', 1609.344, 'miles?|mph|mi|milles?|meilen?|英里|ميل(?![يم])|اميال'],
  ['length', 1852, 'nautical miles?|knots?|nœuds?|knoten|seemeilen?|海里'],
  ['length', 1000, 'kilomet(?:er|re)s?|km|kph|kilomètres?|(?:stunden)?kilometern?|公里|千米|كيلو ?متر|كم(?![ء-ي])'],
  ['length', 500, 'li|里'],
  ['length', 0.01, 'centimet(?:er|re)s?|cm|centimètres?|zentimetern?|厘米|公分|سنتيمتر|سم(?![ء-ي])'],
  ['length', 0.001, 'millimet(?:er|re)s?|mm|millimètres?|millimetern?|毫米|م[لي]+متر|مم(?= )'],
  ['length', 1, 'met(?:er|re)s?|m|mètres?|metern?|米|公尺|متر|امتار'],
  ['length', 0.9144, 'yards?|verges?|[码碼]|يارد'],
  ['length', 0.3048, "f[eo]+t|ft|['′](?= ?\\d)|pieds?|fuß|英尺|قدم|اقدام"],
  ['length', 0.0254, 'inch(?:es)?|(?<=[\'′] ?\\d\\d?)["”″]|pouces?|zoll|英?寸|بوص'],
  ['mass', 1000, 'tonnes?|tons?|tonnen?|[吨噸]|طن|اطنان'],
  ['mass', 1, 'kilo(?:gram(?:me)?)?s?|kg|kilogramm|公斤|千克|كيلو|كغ'],
  ['mass', 0.5, 'jin|catt(?:y|ies)|斤'],
  ['mass', 0.453592, 'pounds?|lbs?|livres?|pfund|磅|رطل|ارطال'],
  ['mass', 6.35029, 'stone|英石'],
  ['mass', 0.0283495, 'ounces?|oz|onces?|unzen?|盎司|اونص'],
  ['mass', 0.001, 'gram(?:me)?s?|g|gramm|克|[غج]رام'],
  ['mass', 1e-6, 'milligram(?:me)?s?|mg|milligramm|毫克'],
  ['mass', 1e-9, 'microgram(?:me)?s?|[µμu]g|mcg|mikrogramm|微克'],
  ['power', 1e6, 'gigawatts?|gwh?|吉瓦'],
  ['power', 1e3, 'm[eé]gawatts?|mwh?|兆瓦|مي[غج]اوات'],
  ['power', 1, 'kilowatts?|kwh?|千瓦'],
  ['power', 0.7457, 'horsepower|hp|chevaux|ps|[马馬]力|حصان'],
  ['power', 1e-3, 'watts?|wh?|瓦'],
  ['data', 1e6, 'terabytes?|tb'],
  ['data', 1e3, 'gigabytes?|gb'],
  ['data', 1, 'megabytes?|mb'],
  ['data', 1e-3, 'kilobytes?|kb'],
  ['share', 100, 'times|fold|fois|mal|fach(?:e[mnrs]?)?|倍|اضعاف'],
  ['share', 1, 'percentage|points? de pourcentage|prozentpunkten?|百分点'],
  ['share', 0.1, '‰|per mille|pour mille|promille|千分点'],
  ['share', 0.01, 'basis points?|bps?|points? de base|basispunkten?|基点|نقطه اساس'],
  ['money', 0.01, '(?:euro)?cents?|centimes?|pence|penny|美分|便士|سنتا'],
  ['money', 0.1, 'jiao|mao|角|毛'],
  ['volume', 3.78541, 'gallons?|gallonen?|加[仑侖]|[غج]الون'],
  ['volume', 0.24, 'cups?'],
  ['volume', 0.001, 'millilit(?:er|re)s?|ml|毫升'],
  ['volume', 1, 'lit(?:er|re)s?|l|litern?|公?升|لتر'],
  ['temperature', 5 / 9, '(?:° ?|degrees? |degrés? |grad )?(?:f|fahrenheit)|℉|[华華]氏|درجه فهرنهايت', -32],
  ['temperature', 1, '° ?c?|℃|degrees?|degrés?|grad|c|[摄攝]氏|度|درج'],
  ['time', 36_525, 'century|centuries|siècles?|jahrhundert(?:en?|s)?|世纪|قرن|قرون'],
  ['time', 3652.5, 'decades?|décennies?|jahrzehnt(?:en?|s)?|عقد|عقود'],
  ['time', 365.25, 'years?|annual(?:ly)?|ans?|années?|jahr(?:e[ns]?)?|年|岁|عام|اعوام|سنه|سنت|سنوات'],
  ['time', 182.625, 'semesters?|semestres?|halbjahr(?:e[ns]?)?'],
  ['time', 91.3125, 'quarters?|quarterly|trimestres?|quartal(?:e[ns]?)?|vierteljahr|季度'],
  ['time', 30.4375, 'months?|monthly|mois|monat(?:e[ns]?)?|月|شهر|اشهر|شهور'],
  ['time', 14, 'fortnights?|fortnightly|quinzaines?'],
  ['time', 7, 'weeks?|weekly|semaines?|wochen?|周|星期|礼拜|اسبوع|اسابيع'],
  ['time', 1, 'days?|daily|clock|jours?|journées?|tag(?:e[ns]?)?|天|日|[昼晝]夜|يوم|ايام'],
  ['time', 1 / 24, 'hours?|hrs?|h|heures?|stunden?|小时|[钟鐘][头頭]|ساع'],
  ['time', 1 / 1440, 'minutes?|mins?|minuten?|分[钟鐘]?|دقيق|دقائق'],
  ['time', 1 / 86_400, 'seconds?|secondes?|sekunden?|秒|ثاني|ثوان'],
];

const UNITS: Unit[] = ROWS.map(([dimension, factor, , offset]) => ({ dimension, factor, offset }));
const PERCENT = UNITS.find(({ dimension, factor }) => dimension === 'share' && factor === 1);
const ANY_UNIT = `(?:${ROWS.map((row) => `(${row[2]})`).join('|')})(?![a-zß-ÿ])`;
/** The first figure of "5-10 acres" or "120 by 90 cm" has the unit of the last. */
const OTHER_ENDS = ' ?(?:[-~～x×至到]|to|by|and|or|à|et|sur|bis|und|mal) ?\\d[\\d.,]{0,12}';
const MONEY: Unit = { dimension: 'money', factor: 1 };
const UNIT_AFTER = new RegExp(`(?:${OTHER_ENDS}){0,2}[ -]?(?:[多余]?个?多?|an? |of an? |de |d')${ANY_UNIT}`, 'y');
const UNIT_WITHIN = new RegExp(`(?<![a-zß-ÿ])${ANY_UNIT}`, 'g');

const unitIn = (match: RegExpMatchArray): Unit => UNITS[match.findIndex((group, index) => index > 0 && group) - 1];

function findUnit(quantity: Quantity, folded: string): Unit | undefined {
  if (quantity.kind === 'percent') return PERCENT;
  // An Arabic dual is its own unit, and 一年半 holds one.
  const inside = quantity.form === 'words' && [...folded.slice(quantity.start, quantity.end).matchAll(UNIT_WITHIN)][0];
  UNIT_AFTER.lastIndex = quantity.numeral.end;
  const match = (inside && unitIn(inside).dimension === 'time' && inside) || UNIT_AFTER.exec(folded);
  if (match) return unitIn(match);
  return currencyOf(quantity, folded) < 0 ? undefined : MONEY;
}

export const unitOf = perQuantity(findUnit);

export const inBaseUnit = (value: number, { factor, offset = 0 }: Unit): number => (value + offset) * factor;

/** The units of time that a text names, with or without a number. */
export const periodsIn = (folded: string): Unit[] =>
  [...new Set(Array.from(folded.matchAll(UNIT_WITHIN), unitIn))].filter((unit) => unit.dimension === 'time');

const CURRENCIES = [
  '\\$|dollars?\\b|usd|美[元金]|دولار',
  '€|euros?\\b|eur\\b|[欧歐]元|يورو',
  '£|pounds?\\b|livres?\\b|pfund|gbp|英[镑鎊]|جنيه',
  'yen\\b|日[元圆圓]|ين ',
  'yuan|rmb|cny|人民[币幣]|元|يوان',
  'francs?\\b|franken|chf|法郎|فرنك',
].join(')|(');
const CURRENCY_AFTER = new RegExp(`^ ?[多余]?(?:de |d'|us )?(?:(${CURRENCIES}))`);
const CURRENCY_BEFORE = new RegExp(`(?:(${CURRENCIES})) ?$`);

function findCurrency({ start, end }: Quantity, folded: string): number {
  const match =
    CURRENCY_AFTER.exec(folded.slice(end, end + 16)) ??
    CURRENCY_BEFORE.exec(folded.slice(Math.max(0, start - 4), start));
  return match ? match.findIndex((group, index) => index > 0 && group) : -1;
}

/** A number that stands for the currency of an amount, or -1. */
export const currencyOf = perQuantity(findCurrency);
