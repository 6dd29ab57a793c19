// Symfony, Laravel and Vue I18n join the plural forms of a message with vertical bars.
import { LIMITS } from '../../base/limits.js';
import { bare } from '../../base/text/normalise.js';
import type { Branch } from './branches.js';
import type { BranchSentence } from './icu.js';

/** A bar inside braces starts a template's filter. */
const FORM = /(?:\{\{[^{}]{0,100}\}\}|\{[^{}]{0,100}\}|[^|])+/g;
/** Which counts a form is for: {0}, [2,*] or ]1,Inf[. */
const RANGE = /^\s*(?:(?:\{\d+(?:,\s*\d+)*\}|[[\]][-+\w*]+,\s*[-+\w*]+[[\]])\s*)?/;
/** The share of letter pairs that a singular has in common with its plural, and two items of a menu lack. */
const ALIKE = 0.5;

const formsOf = (message: string): BranchSentence[] =>
  Array.from(message.matchAll(FORM), ({ 0: form, index }) => {
    const skipped = RANGE.exec(form)?.[0].length ?? 0;
    const [text, from] = [form.slice(skipped).trimEnd(), index + skipped];
    return { text, pieces: [{ start: 0, end: text.length, from, to: from + text.length, depth: 1 }] };
  });

function areAlike(one: BranchSentence, other: BranchSentence): boolean {
  const [a, b] = [one, other].map(
    ({ text }) => new Set([...bare(text)].map((letter, at, all) => letter + all[at + 1])),
  );
  return [...a].filter((pair) => b.has(pair)).length >= ALIKE * Math.min(a.size, b.size) && a.size > 0;
}

/** Each form of the translation with the source's form for it. Nothing if the bars do not join plural forms. */
export function barBranches(source: string, mt: string): Branch[] | undefined {
  const [sources, targets] = [formsOf(source), formsOf(mt)];
  const counts = [sources.length, targets.length];
  if (Math.min(...counts) < 1 || Math.max(...counts) > LIMITS.barForms || /^\s*\||\|\s*$|\n/.test(source + mt))
    return undefined;
  const [singular, plural] = (sources.length > 1 ? sources : targets).slice(-2);
  if (!plural || !/[{%:\d]/.test(plural.text) || !areAlike(singular, plural)) return undefined;
  return targets.map((target, at) => ({
    source: sources[sources.length === targets.length ? at : sources.length - 1],
    target,
    // Which form stands for a single number depends on the language, and the last never does.
    fixed: at < targets.length - 1 ? [] : undefined,
  }));
}
