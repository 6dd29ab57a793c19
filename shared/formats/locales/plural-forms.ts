// The plural categories that a language needs, by CLDR's rules as `Intl` has them.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { groupBy } from '../../base/text/groups.js';
import { memoise } from '../../base/text/memoise.js';
import { languageIn } from '../languages.js';

export const CATEGORY = /^(?:zero|one|two|few|many|other)$/;

export interface PluralForm {
  /** The key that all forms of the plural share. */
  key: string;
  /** A CLDR category, or anything else where a format numbers its forms. */
  category: string;
  /** The format marks it as a plural, so it is one even alone. */
  declared?: boolean;
  ordinal?: boolean;
  /** A category that is lacking shows the source's text, and not the form `other`. */
  noFallback?: boolean;
  /** Its format has its own way to name forms, so CLDR's categories are not asked for. */
  numbered?: boolean;
}

/** Categories of millions and fractions alone, such as French `many`, are seldom written and seldom shown. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

const countsByCategory = memoise((rules): Map<string, number[]> => {
  const [code, type] = rules.split(' ') as [string, Intl.PluralRuleType];
  if (Intl.PluralRules.supportedLocalesOf(code).length === 0) return new Map();
  const plurals = new Intl.PluralRules(code, { type });
  return groupBy(COUNTS, (count) => plurals.select(count));
});

function lacking(selectors: readonly string[], language: string | undefined, ordinal?: boolean): string[] {
  const code = languageIn(language);
  if (!code) return [];
  return [...countsByCategory(`${code} ${ordinal ? 'ordinal' : 'cardinal'}`)]
    .filter(([category]) => !selectors.includes(category))
    .filter(([, counts]) => !counts.every((count) => selectors.includes(`=${count}`)))
    .map(([category]) => category);
}

export function lackingForms(forms: readonly PluralForm[], language?: string): string[] {
  if (forms.some(({ numbered }) => numbered)) return [];
  const categories = forms.map(({ category }) => category);
  return lacking(categories, language, forms[0].ordinal);
}

const EXACT: Record<string, string> = { '=0': 'zero', '=1': 'one', '=2': 'two' };

export function lackingIcuForms(message: string, language?: string, exactAsCategory?: boolean): string[] {
  if (!/,\s*(?:plural|selectordinal)\s*,/.test(message)) return [];
  const within = (elements: MessageFormatElement[]): string[] =>
    elements.flatMap((element) => {
      if (element.type !== TYPE.plural && element.type !== TYPE.select) return [];
      const below = Object.values(element.options).flatMap(({ value }) => within(value));
      if (element.type === TYPE.select) return below;
      const selectors = Object.keys(element.options).map((one) => (exactAsCategory && EXACT[one]) || one);
      const other = selectors.includes('other') ? [] : ['other'];
      return [...lacking(selectors, language, element.pluralType === 'ordinal'), ...other, ...below];
    });
  try {
    return [...new Set(within(parse(message, { ignoreTag: true, requiresOtherClause: false })))];
  } catch {
    // The editor reports a message that does not parse.
    return [];
  }
}
