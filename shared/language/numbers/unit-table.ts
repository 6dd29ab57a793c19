// Units that translators convert between, with the symbols that all languages share. Factors are the legal definitions.

export interface MeasureUnit {
  dimension: string;
  /** In the dimension's base unit. A currency has no fixed factor. */
  factor: number;
  offset?: number;
  /** Its name stands for units of several sizes: a ton, a gallon, a bare degree. */
  ambiguous?: boolean;
}

type Row = [dimension: string, factor: number, symbols?: string, traits?: Pick<MeasureUnit, 'offset' | 'ambiguous'>];
const AMBIGUOUS = { ambiguous: true };

/** By CLDR's identifiers, where it has the unit. Symbols are folded. */
const ROWS = {
  'square-mile': ['area', 2_589_988],
  'square-kilometer': ['area', 1e6, 'km² km2'],
  'square-foot': ['area', 0.092903],
  'square-meter': ['area', 1, 'm² m2'],
  hectare: ['area', 1e4, 'ha'],
  acre: ['area', 4046.86],
  mu: ['area', 666.667],
  mile: ['length', 1609.344, 'mi mph'],
  'nautical-mile': ['length', 1852],
  kilometer: ['length', 1000, 'km'],
  li: ['length', 500, '', AMBIGUOUS],
  centimeter: ['length', 0.01, 'cm'],
  millimeter: ['length', 0.001, 'mm'],
  meter: ['length', 1, 'm'],
  yard: ['length', 0.9144],
  foot: ['length', 0.3048, 'ft'],
  inch: ['length', 0.0254],
  tonne: ['mass', 1000, '', AMBIGUOUS],
  kilogram: ['mass', 1, 'kg'],
  jin: ['mass', 0.5, '', AMBIGUOUS],
  pound: ['mass', 0.453592, 'lb', AMBIGUOUS],
  stone: ['mass', 6.35029],
  ounce: ['mass', 0.0283495, 'oz', AMBIGUOUS],
  gram: ['mass', 0.001, 'g'],
  milligram: ['mass', 1e-6, 'mg'],
  microgram: ['mass', 1e-9, '(µ|μ|u|mc)g'],
  gigawatt: ['power', 1e6, 'gw gwh'],
  megawatt: ['power', 1e3, 'mw mwh'],
  kilowatt: ['power', 1, 'kw kwh'],
  horsepower: ['power', 0.7457, 'hp'],
  'metric-horsepower': ['power', 0.7355, 'ps'],
  watt: ['power', 1e-3, 'w wh'],
  kilocalorie: ['energy', 4.184, 'kcal'],
  kilojoule: ['energy', 1, 'kj'],
  bar: ['pressure', 100, 'bar'],
  psi: ['pressure', 6.89476, 'psi'],
  kilopascal: ['pressure', 1, 'kpa'],
  hectopascal: ['pressure', 0.1, 'hpa mbar'],
  gigahertz: ['frequency', 1e9, 'ghz'],
  megahertz: ['frequency', 1e6, 'mhz'],
  kilohertz: ['frequency', 1e3, 'khz'],
  hertz: ['frequency', 1, 'hz'],
  'ampere-hour': ['charge', 1, 'ah'],
  'milliampere-hour': ['charge', 1e-3, 'mah'],
  terabyte: ['data', 1e6, 'tb'],
  gigabyte: ['data', 1e3, 'gb'],
  megabyte: ['data', 1, 'mb'],
  kilobyte: ['data', 1e-3, 'kb'],
  times: ['share', 100, '', AMBIGUOUS],
  'percentage-point': ['share', 1],
  permille: ['share', 0.1, '‰'],
  'basis-point': ['share', 0.01, 'bp bps'],
  cent: ['money', 0.01],
  jiao: ['money', 0.1],
  gallon: ['volume', 3.78541, '', AMBIGUOUS],
  cup: ['volume', 0.24, '', AMBIGUOUS],
  milliliter: ['volume', 0.001, 'ml'],
  centiliter: ['volume', 0.01, 'cl'],
  deciliter: ['volume', 0.1, 'dl'],
  hectoliter: ['volume', 100, 'hl'],
  liter: ['volume', 1, 'l'],
  fahrenheit: ['temperature', 5 / 9, '(|°|°_)(f|fahrenheit) ℉', { offset: -32 }],
  celsius: ['temperature', 1, '(|°|°_)(c|celsius) ℃'],
  degree: ['temperature', 1, '°', AMBIGUOUS],
  century: ['time', 36_525],
  decade: ['time', 3652.5],
  year: ['time', 365.25],
  'half-year': ['time', 182.625],
  quarter: ['time', 91.3125],
  month: ['time', 30.4375],
  fortnight: ['time', 14],
  week: ['time', 7],
  day: ['time', 1],
  hour: ['time', 1 / 24, 'h'],
  minute: ['time', 1 / 1440, 'min'],
  second: ['time', 1 / 86_400],
  millisecond: ['time', 1 / 86_400_000, 'ms'],
} satisfies Record<string, Row>;

export type UnitName = keyof typeof ROWS;

export const UNITS = Object.fromEntries(
  Object.entries<Row>(ROWS).map(([name, [dimension, factor, , traits]]) => [name, { dimension, factor, ...traits }]),
) as Record<UnitName, MeasureUnit>;

export const UNIT_SYMBOLS = Object.entries<Row>(ROWS).map(([name, row]) => [name as UnitName, row[2]] as const);
