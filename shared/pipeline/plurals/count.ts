import type { Result } from '../../base/contract.js';
import { MARKUP } from '../../base/text/markup.js';
import { PIVOT } from '../../language/languages/index.js';
import { findQuantities } from '../../language/numbers/index.js';
import { withOnlyFindings } from '../with-findings.js';

// A whole number in printf's notation, or a placeholder with the name of a count.
const COUNT =
  /^%(?:\d+\$|\(\w+\))?[-+#\d]*l*[diu]$|^[%${(]+(?:n|\w*(?:count|num|total|amount|plural)\w*)\b|^<\w+ id="INTERPOLATION"/i;

/** A word for "one" may have a measure word of one character after it. */
const isSmallNumber = (text: string, language: string): boolean =>
  /^[012]$/.test(text) ||
  findQuantities(text, language).some(
    ({ kind, form, value, start, end }) =>
      kind === 'number' && form === 'words' && value === 1 && start === 0 && text.length - end <= 1,
  );

/** Arabic says "two files" in one word and French has "%d fichier" for "One file". Neither lost or added a thing. */
export function withoutCount(result: Result, names: readonly string[] = []): Result {
  const { source, mt, sourceLang, targetLang } = result;
  function isCount(text: string, within: string, language?: string | null): boolean {
    if (COUNT.test(text) || isSmallNumber(text, language ?? PIVOT) || names.includes(text.slice(1, -1))) return true;
    const placeholders = within.match(MARKUP) ?? [];
    return names.length === 0 && placeholders.length === 1 && placeholders[0] === text && text[0] !== '<';
  }
  const findings = result.findings.filter(({ text, target }) =>
    text
      ? !isCount(text, source, sourceLang)
      : !(target && isCount(mt.slice(target.start, target.end), mt, targetLang)),
  );
  if (findings.length === result.findings.length) return result;
  const risk = Math.min(result.risk, Math.max(0, ...findings.map(({ confidence }) => confidence)));
  return withOnlyFindings({ ...result, risk }, findings);
}
