import { describe, expect, it } from 'vitest';
import { PROFILES } from '../../../../shared/language/languages/index.js';
import { compareQuantities, findQuantities } from '../../../../shared/language/numbers/index.js';
import { unitOf } from '../../../../shared/language/numbers/units.js';
import { ruleSetsOf, spellOut } from './spell-out.js';

// biome-ignore format: one row
const VALUES = [...Array(102).keys(), 110, 121, 200, 250, 300, 400, 500, 600, 700, 800, 900, 999, 1000, 1001, 1100, 1984, 2000, 2024, 3000, 5000, 10_000, 21_000, 100_000, 250_000, 1e6, 2e6, 5e6, 2_500_000, 1e8, 1e9, 3e9];

/** The numerals of cheques double as common words, and Finnish has plural numerals only for nouns with no singular. */
const isRead = (code: string, ruleSet: string): boolean =>
  /^%spellout-(?:cardinal|numbering$)/.test(ruleSet) &&
  !ruleSet.includes('financial') &&
  !(code === 'fi' && ruleSet.includes('plural'));

/** CLDR's Greek has an accent too many, and its verbose English has commas, which part the numbers of a list. */
const corrected = (text: string): string => text.replace('χίλιάδες', 'χιλιάδες').replaceAll(', ', ' ');

it.each([
  ['en', '%spellout-cardinal', 1984, 'one thousand nine hundred eighty-four'],
  ['de', '%spellout-numbering', 21, 'einundzwanzig'],
  ['ru', '%spellout-cardinal-masculine', 2000, 'две тысячи'],
])('spells by the rules of %s', (code, ruleSet, value, text) => {
  expect(spellOut(code, ruleSet, value)).toBe(text);
});

describe.each(PROFILES)('$code', ({ code }) => {
  it('reads the numbers that CLDR spells out, in each gender and case', () => {
    const ruleSets = Object.keys(ruleSetsOf(code)).filter((ruleSet) => isRead(code, ruleSet));
    const spelled = new Map(ruleSets.flatMap((set) => VALUES.map((n) => [corrected(spellOut(code, set, n)), n])));
    const misread = [...spelled].filter(([text, value]) => {
      const [first, ...others] = findQuantities(text, code);
      return !first || others.length > 0 || ![first.value, ...first.readings].includes(value);
    });
    expect(spelled.size).toBeGreaterThanOrEqual(VALUES.length);
    expect(misread).toEqual([]);
  });

  it('takes miles and kilometres, as CLDR names them, for a conversion', () => {
    const text = new Intl.NumberFormat(code, { style: 'unit', unit: 'kilometer', unitDisplay: 'long' }).format(80);
    const { matched } = compareQuantities(
      { text: code === 'en' ? '50 Meilen' : '50 miles', language: code === 'en' ? 'de' : 'en' },
      { text, language: code },
    );
    expect(matched.map(({ how }) => how)).toEqual(['converted']);
  });
});

it("does not read one language's units in another's text", () => {
  const dimensionIn = (text: string, tag: string): string | undefined =>
    unitOf(findQuantities(text, tag)[0], text)?.dimension;
  expect(dimensionIn('5 morgen', 'de')).toBe('area');
  expect(dimensionIn('5 morgen', 'nl')).toBeUndefined();
  expect(dimensionIn('5 feet', 'nl')).toBe('length');
});

it.each([
  ['cs', 'She is 41.', 'Je to jednačtyřicetiletá žena.'],
  ['tr', 'The share was 47 percent.', 'Oran yüzde kırk yediydi.'],
  ['es', 'A range of 300 nautical miles.', 'Un alcance de 300 millas náuticas.'],
  ['es', 'Between 3 million and 5 million people.', 'Entre 3 y 5 millones de personas.'],
  ['ru', 'It has 487 rooms.', 'В нём почти 490 комнат.'],
  ['it', 'It was -12 °C.', 'Era a 12 °C sotto zero.'],
])('finds nothing wrong in %s with %s', (language, source, text) => {
  const found = compareQuantities({ text: source, language: 'en' }, { text, language });
  expect([...found.lost, ...found.altered, ...found.mismeasured]).toEqual([]);
});
