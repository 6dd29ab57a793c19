// Spells whole numbers by CLDR's rule-based number formats, which `Intl` does not expose.
// The rules' syntax is in Unicode Technical Standard #35, part 3.
import { createRequire } from 'node:module';

type RuleSets = Record<string, [descriptor: string, body: string][]>;

const require = createRequire(import.meta.url);

export const ruleSetsOf = (code: string): RuleSets => require(`cldr-rbnf/rbnf/${code}.json`).rbnf.rbnf.SpelloutRules;

function ruleFor(rules: RuleSets[string], value: number): { body: string; divisor: number } {
  const parsed = rules.flatMap(([descriptor, body]) => {
    const [, digits, radix = '10', lowered] = /^(\d+)(?:\/(\d+))?(>*)$/.exec(descriptor.replaceAll(',', '')) ?? [];
    if (!digits) return [];
    const exponent = Math.max(0, Math.floor(Math.log(+digits) / Math.log(+radix) + 1e-9)) - lowered.length;
    return { base: +digits, divisor: (+radix) ** exponent, body: body.replace(/^'|;$/g, '') };
  });
  const at = parsed.findLastIndex(({ base }) => base <= value);
  const { base, divisor, body } = parsed[at];
  // A rule that always has a remainder leaves round numbers to the rule before it.
  const rollsBack = /→/.test(body) && value % divisor === 0 && base % divisor !== 0;
  return parsed[rollsBack ? at - 1 : at];
}

export function spellOut(code: string, ruleSet: string, value: number): string {
  const { body, divisor } = ruleFor(ruleSetsOf(code)[ruleSet], value);
  const parts: Record<string, number> = { '←': Math.floor(value / divisor), '→': value % divisor, '=': value };
  const plural = (forms: string, type: Intl.PluralRuleType): string => {
    const form = (category: string): string | undefined => new RegExp(`${category}\\{(.*?)\\}`).exec(forms)?.[1];
    return form(new Intl.PluralRules(code, { type }).select(parts['←'])) ?? form('other') ?? '';
  };
  return body
    .replace(/\[(.*?)(?:\|(.*?))?\]/, (_, rest, round = '') => (parts['→'] === 0 ? round : rest))
    .replace(/\$\((\w+),(.*?)\)\$/, (_, type, forms) => plural(forms, type))
    .replace(/([←→=])(.*?)\1/g, (_, mark, name) =>
      /^[#0]/.test(name) ? String(parts[mark]) : spellOut(code, name || ruleSet, parts[mark]),
    )
    .replaceAll('\u00ad', '');
}
