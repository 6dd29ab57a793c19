// What a bilingual file says of itself and cannot be believed.
import type { Block, Format, FormatOptions, UnitContent } from './document.js';
import { languageIn } from './languages.js';

/** Such as `cart.remove_item`, which Symfony and some gettext projects keep in the place of the source. */
const KEY = /^[A-Za-z][\w-]+(?:[._][A-Za-z\d][\w-]*)+$/;

const hasKeyForSource = ({ segment: { source, mt }, skip, error }: UnitContent): boolean =>
  !skip && !error && KEY.test(source) && !KEY.test(mt) && !mt.includes(source);

/** Corrects a unit, and says what the user should know of it. */
function correct(unit: UnitContent, name: string, { from, to }: FormatOptions): string | undefined {
  const { segment } = unit;
  if (hasKeyForSource(unit)) {
    unit.skip = 'key';
    return `${name} has keys in the place of source texts, so those units cannot be checked. Export it with the source language's texts.`;
  }
  const { sourceLang, targetLang } = segment;
  if (!sourceLang || sourceLang !== targetLang) return undefined;
  const differs = (flag?: string): boolean => flag !== undefined && languageIn(flag) !== languageIn(sourceLang);
  if (differs(from)) segment.sourceLang = from;
  if (differs(to)) segment.targetLang = to;
  if (differs(from) || differs(to)) return undefined;
  return `The header of ${name} gives ${targetLang} as the language of both source and translation. If that is wrong, add --from and --to.`;
}

/** Leaves out units whose source is a key, and lets the options overrule a header that names one language twice. */
export const withCheckedHeader = (read: Format): Format =>
  async function* (input, options): AsyncGenerator<Block<UnitContent>> {
    const told = new Set<string>();
    for await (const block of read(input, options)) {
      const fresh = new Set(block.units.flatMap((unit) => correct(unit, input.name, options) ?? []));
      const notices = [...fresh].filter((notice) => !told.has(notice));
      for (const notice of notices) told.add(notice);
      yield { ...block, notices: [...(block.notices ?? []), ...notices] };
    }
  };
