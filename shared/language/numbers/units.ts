// Units that translators convert between. Spellings are folded, in the order en, fr, de, zh, ar.
// CLDR adds the names in every other language.
import { memoise } from '../../base/text/memoise.js';
import { nameReader, namesIn } from './cldr-names.js';
import { currencyOf } from './currencies.js';
import { perQuantity, type Quantity } from './quantity.js';

export interface MeasureUnit {
  dimension: string;
  /** In the dimension's base unit. A currency has no fixed factor. */
  factor: number;
  offset?: number;
  /** Its name stands for units of several sizes: a ton, a gallon, a bare degree. */
  ambiguous?: boolean;
}

type Row = [dimension: string, factor: number, spellings: string, traits?: Pick<MeasureUnit, 'offset' | 'ambiguous'>];
const AMBIGUOUS = { ambiguous: true };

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
  ['length', 500, 'li|里', AMBIGUOUS],
  ['length', 0.01, 'centimet(?:er|re)s?|cm|centimètres?|zentimetern?|厘米|公分|سنتيمتر|سم(?![ء-ي])'],
  ['length', 0.001, 'millimet(?:er|re)s?|mm|millimètres?|millimetern?|毫米|م[لي]+متر|مم(?= )'],
  ['length', 1, 'met(?:er|re)s?|m|mètres?|metern?|米|公尺|متر|امتار'],
  ['length', 0.9144, 'yards?|verges?|[码碼]|يارد'],
  ['length', 0.3048, "f[eo]+t|ft|['′](?= ?\\d)|pieds?|fuß|英尺|قدم|اقدام"],
  ['length', 0.0254, 'inch(?:es)?|(?<=[\'′] ?\\d\\d?)["”″]|pouces?|zoll|英?寸|بوص'],
  ['mass', 1000, 'tonnes?|tons?|tonnen?|[吨噸]|طن|اطنان', AMBIGUOUS],
  ['mass', 1, 'kilo(?:gram(?:me)?)?s?|kg|kilogramm|公斤|千克|كيلو|كغ'],
  ['mass', 0.5, 'jin|catt(?:y|ies)|斤', AMBIGUOUS],
  ['mass', 0.453592, 'pounds?|lbs?|livres?|pfund|磅|رطل|ارطال', AMBIGUOUS],
  ['mass', 6.35029, 'stone|英石'],
  ['mass', 0.0283495, 'ounces?|oz|onces?|unzen?|盎司|اونص', AMBIGUOUS],
  ['mass', 0.001, 'gram(?:me)?s?|g|gramm|克|[غج]رام'],
  ['mass', 1e-6, 'milligram(?:me)?s?|mg|milligramm|毫克'],
  ['mass', 1e-9, 'microgram(?:me)?s?|[µμu]g|mcg|mikrogramm|微克'],
  ['power', 1e6, 'gigawatts?|gwh?|吉瓦'],
  ['power', 1e3, 'm[eé]gawatts?|mwh?|兆瓦|مي[غج]اوات'],
  ['power', 1, 'kilowatts?|kwh?|千瓦'],
  ['power', 0.7457, 'horsepower|hp'],
  ['power', 0.7355, 'chevaux|ps|[马馬]力|حصان'],
  ['power', 1e-3, 'watts?|wh?|瓦'],
  ['energy', 4.184, 'kcal'],
  ['energy', 1, 'kj'],
  ['pressure', 100, 'bars?'],
  ['pressure', 6.89476, 'psi'],
  ['pressure', 1, 'kpa'],
  ['pressure', 0.1, 'hpa|mbar'],
  ['frequency', 1e9, 'ghz'],
  ['frequency', 1e6, 'mhz'],
  ['frequency', 1e3, 'khz'],
  ['frequency', 1, 'hz'],
  ['charge', 1, 'ah'],
  ['charge', 1e-3, 'mah'],
  ['data', 1e6, 'terabytes?|tb'],
  ['data', 1e3, 'gigabytes?|gb'],
  ['data', 1, 'megabytes?|mb'],
  ['data', 1e-3, 'kilobytes?|kb'],
  ['share', 100, 'times|fold|fois|mal|fach(?:e[mnrs]?)?|倍|اضعاف', AMBIGUOUS],
  ['share', 1, 'percentage|points? de pourcentage|prozentpunkten?|百分点'],
  ['share', 0.1, '‰|per mille|pour mille|promille|千分点'],
  ['share', 0.01, 'basis points?|bps?|points? de base|basispunkten?|基点|نقطه اساس'],
  ['money', 0.01, '(?:euro)?cents?|centimes?|pence|penny|美分|便士|سنتا'],
  ['money', 0.1, 'jiao|mao|角|毛'],
  ['volume', 3.78541, 'gallons?|gallonen?|加[仑侖]|[غج]الون', AMBIGUOUS],
  ['volume', 0.24, 'cups?', AMBIGUOUS],
  ['volume', 0.001, 'millilit(?:er|re)s?|ml|毫升'],
  ['volume', 0.01, '[cz]entilit(?:er|re)s?|cl'],
  ['volume', 0.1, 'd[eé][cz]ilit(?:er|re)s?|dl'],
  ['volume', 100, 'he[ck]tolit(?:er|re)s?|hl'],
  ['volume', 1, 'lit(?:er|re)s?|l|litern?|公?升|لتر'],
  ['temperature', 5 / 9, '(?:° ?|degrees? |degrés? |grad )?(?:f|fahrenheit)|℉|[华華]氏|درجه فهرنهايت', { offset: -32 }],
  ['temperature', 1, '(?:° ?|degrees? |degrés? |grad )?(?:c|celsius|centigrade)|℃|[摄攝]氏|درجه ميويه|درجه مئويه'],
  ['temperature', 1, '°|degrees?|degrés?|grad|度|درج', AMBIGUOUS],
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
  ['time', 1 / 86_400_000, 'ms'],
];

const UNITS: MeasureUnit[] = ROWS.map(([dimension, factor, , traits]) => ({ dimension, factor, ...traits }));
const PERCENT = UNITS.find(({ dimension, factor }) => dimension === 'share' && factor === 1);
const MONEY: MeasureUnit = { dimension: 'money', factor: 1 };
const ANY_UNIT = `(?:${ROWS.map((row) => `(${row[2]})`).join('|')})(?![a-zß-ɏ])`;
/** The first figure of "5-10 acres" or "120 by 90 cm" has the unit of the last. */
const OTHER_ENDS = ' ?(?:[-~～x×至到]|to|by|and|or|à|et|sur|bis|und|mal|(?<= )\\p{L}{1,2}(?= )) ?\\d[\\d.,]{0,12}';
const UNIT_GAP = new RegExp(`(?:${OTHER_ENDS}){0,2}[ -]?(?:an? |of an? |de |d'|[多余]?个?多?)`, 'uy');
const UNIT_HERE = new RegExp(ANY_UNIT, 'y');
const UNIT_WITHIN = new RegExp(`(?<![a-zß-ÿ])${ANY_UNIT}`, 'g');
/** What may join a unit to the one that it is counted by: a slash, or a word such as "per". */
const RATE_GAP = /\.? ?(?:\/ ?|\p{L}{1,6} |每)(?:\d+ ?)?/uy;

const unitIn = (match: RegExpMatchArray): MeasureUnit =>
  UNITS[match.findIndex((group, index) => index > 0 && group) - 1];

/** Each of these CLDR names is also an English spelling in `ROWS`. */
const CLDR_UNITS =
  'acre hectare mile kilometer meter centimeter millimeter yard foot inch kilogram gram pound ounce gallon liter milliliter terabyte gigabyte megabyte kilobyte degree celsius fahrenheit year month week day hour minute second';

const namesOf = memoise((tag) =>
  nameReader(
    CLDR_UNITS.split(' ').flatMap((unit) => {
      const value = unitIn([...unit.matchAll(UNIT_WITHIN)][0]);
      const [long, short] = (['long', 'short'] as const).map((unitDisplay) =>
        namesIn(tag, { style: 'unit', unit, unitDisplay }),
      );
      // Symbols in Latin letters are in the table, less those that are words too, such as "in".
      return [...long, ...short.filter((name) => /^[^\p{sc=Latin}°]{2,}$/u.test(name))].map(
        (name): [string, MeasureUnit] => [name, value],
      );
    }),
  ),
);

function unitAt(folded: string, at: number, tag: string): { value: MeasureUnit; end: number } | undefined {
  UNIT_HERE.lastIndex = at;
  const match = UNIT_HERE.exec(folded);
  const named = namesOf(tag)(folded, at);
  return match && at + match[0].length >= (named?.end ?? 0)
    ? { value: unitIn(match), end: at + match[0].length }
    : named;
}

function past(gap: RegExp, folded: string, at: number): number {
  gap.lastIndex = at;
  return at + (gap.exec(folded)?.[0].length ?? 0);
}

const unitAfter = ({ numeral, language }: Quantity, folded: string): ReturnType<typeof unitAt> =>
  unitAt(folded, past(UNIT_GAP, folded, numeral.end), language);

export const unitOf = perQuantity((quantity, folded): MeasureUnit | undefined => {
  if (quantity.kind === 'percent') return PERCENT;
  // An Arabic dual is its own unit, and 一年半 holds one.
  const inside = quantity.form === 'words' && [...folded.slice(quantity.start, quantity.end).matchAll(UNIT_WITHIN)][0];
  if (inside && unitIn(inside).dimension === 'time') return unitIn(inside);
  return unitAfter(quantity, folded)?.value ?? (currencyOf(quantity, folded) < 0 ? undefined : MONEY);
});

/** The unit that a quantity is counted by: the litre of "5 g/l", the month of "€10 a month". */
export function rateOf(quantity: Quantity, folded: string): MeasureUnit | undefined {
  const wordEnd = past(/ ?(?:[€$£]|\p{L}+)/uy, folded, quantity.end);
  const ends = [unitAfter(quantity, folded)?.end ?? [], quantity.end, wordEnd].flat();
  const starts = ends.flatMap((end) => (past(RATE_GAP, folded, end) > end ? past(RATE_GAP, folded, end) : []));
  return starts.map((start) => unitAt(folded, start, quantity.language)?.value).find(Boolean);
}

export const inBaseUnit = (value: number, { factor, offset = 0 }: MeasureUnit): number => (value + offset) * factor;

/** The units of time that a text names, with or without a number. */
export function periodsIn(folded: string, tag: string): MeasureUnit[] {
  const listed = Array.from(folded.matchAll(UNIT_WITHIN), unitIn);
  const named = Array.from(folded.matchAll(/\p{L}+/gu), ({ index }) => namesOf(tag)(folded, index)?.value ?? []).flat();
  return [...new Set([...listed, ...named])].filter((unit) => unit.dimension === 'time');
}
