import { withoutAccents } from '../../base/text/normalise.js';
import { isIn } from '../../language/analysis/word-lists.js';
import { PROFILES } from '../../language/languages/index.js';
import { languageIn } from '../languages.js';

/** The names of Lacuna's fields and their usual variants, as `folded` leaves them. Profiles have those of other languages. */
const ROLES = {
  sourceLang: /^(?:source|src)(?:lang|language|locale)(?:code)?$/,
  targetLang: /^(?:target|tgt|trg)(?:lang|language|locale)(?:code)?$/,
  source: /^(?:source|src|original)(?:text|segment|string|sentence|term)?$/,
  mt: /^(?:(?:raw)?mt(?:output|text)?|machinetranslation|hyp|hypothesis)$/,
  target: /^(?:target|tgt|trg|translation|translated)(?:text|segment|string|sentence|term)?$/,
  reference: /^(?:(?:reference|ref)(?:translation)?\d*|postedit(?:ed)?)$/,
  alternative: /^(?:alternatives?|alt)\d*$/,
  id: /^(?:(?:segment|string)?id|key|no)$/,
  status: /^(?:status|state)$/,
  locked: /^locked$/,
  maxLength: /^(?:max(?:imum)?(?:length|len|chars|characters)|(?:char|character|length)limit)$/,
  notes: /^(?:lacuna|notes?|comments?)$/,
};

export type ColumnRole = keyof typeof ROLES;

export interface Header {
  role?: ColumnRole;
  /** As an ISO 639 code. */
  language?: string;
}

export const folded = (header: string): string =>
  withoutAccents(header.normalize('NFKC').toLowerCase()).replace(/[^\p{L}\p{N}]/gu, '');

/** A table's headers may be in any language, whatever its texts are in. */
export const isHeaderFor = (role: ColumnRole | 'term', name: string): boolean =>
  PROFILES.some(({ headers }) => isIn((headers as Record<string, string> | undefined)?.[role], name));

const roleOf = (text: string): ColumnRole | undefined => {
  const name = folded(text);
  return (Object.keys(ROLES) as ColumnRole[]).find((role) => ROLES[role].test(name) || isHeaderFor(role, name));
};

function languageOf(text: string): string | undefined {
  if (!/^\p{L}[\p{L}\p{M}]+(?:[-_]\w{2,4}){0,2}(?: \([^()]+\))?$|^(?:simplified|traditional) \w+$/iu.test(text))
    return undefined;
  const code = languageIn(text);
  // Many words are three-letter codes: "new", "man", "war".
  return code?.length === 2 ? code : undefined;
}

/** Reads "Source", "de-DE", "German", "Target (fr)" and "source_en". A role wins: "mt" is not Maltese. */
export function readHeader(cell: string): Header {
  const text = cell.replace(/\s+/g, ' ').trim();
  if (text.length > 60) return {};
  const role = roleOf(text);
  if (role) return { role };
  for (const { index } of text.matchAll(/[\s_:([-]+/g)) {
    const [left, right] = [text.slice(0, index), text.slice(index).replace(/^[\s_:([-]+|[)\]]$/g, '')];
    for (const [named, other] of [
      [left, right],
      [right, left],
    ]) {
      const role = roleOf(named);
      const language = role && ['source', 'mt', 'target', 'reference'].includes(role) && languageOf(other);
      if (language) return { role, language };
    }
  }
  return { language: languageOf(text) };
}
