// A first guess at a text's language, from its script and function words. It needs no model.

import type { Language } from '../language.js';
import { PIVOT } from '../languages/index.js';
import { hasFunctionWords, languagesOf } from './function-words.js';
import { SCRIPTS, scriptOf, scriptsOf } from './scripts.js';

interface Evidence {
  /** The script of most of the text, if one has most. */
  script?: string;
  /** About how many words are in that script. */
  words: number;
  /** By language, the different function words seen. */
  hits: Map<string, string[]>;
}

const WORD = /[A-Za-zÀ-ɏ]+|(?:(?![A-Za-z])[\p{L}\p{M}])+/gu;
const UNSPACED = new Set(['Hani', 'Hira', 'Kana', 'Thai']);
/** Enough to tell, and it bounds the cost. */
const SAMPLE_CHARACTERS = 2000;
const MAIN_SCRIPT_SHARE = 0.7;
const MIN_FUNCTION_WORDS = 3;
/** Scripts in which the identifier knows more than one language. */
const SHARED_SCRIPTS = new Set(['Latn', 'Cyrl', 'Arab', 'Deva']);

function gather(text: string): Evidence {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const sizes = new Map<string | undefined, number>();
  const hits: Evidence['hits'] = new Map();
  const seen = new Set<string>();
  let total = 0;
  for (const word of sample.match(WORD) ?? []) {
    const script = scriptOf(word);
    const size = script && UNSPACED.has(script) ? word.length / 2 : 1;
    const group = script === 'Hira' || script === 'Kana' ? 'Hani' : script;
    sizes.set(group, (sizes.get(group) ?? 0) + size);
    // Past the first word, a capital marks a name or title: "Los Angeles", "Gone With The Wind".
    const form = total === 0 ? word.toLowerCase() : word;
    total += size;
    const codes = languagesOf(form);
    if (codes.length === 0 || seen.has(form)) continue;
    seen.add(form);
    for (const code of codes) {
      const forms = hits.get(code);
      if (forms) forms.push(form);
      else hits.set(code, [form]);
    }
  }
  const [script, words] = [...sizes].find(([, size]) => size >= MAIN_SCRIPT_SHARE * total) ?? [undefined, 0];
  const isJapanese = script === 'Hani' && (sample.match(/[ぁ-ヺ]/g)?.length ?? 0) > 0.3 * words;
  return { script: isJapanese ? 'Hira' : script, words, hits };
}

const countFor = ({ hits }: Evidence, code: string): number => hits.get(code)?.length ?? 0;

function guess(evidence: Evidence): string | undefined {
  const { script, words, hits } = evidence;
  if (!script || words < 2) return undefined;
  const [first, second] = [...hits.keys()].sort((a, b) => countFor(evidence, b) - countFor(evidence, a));
  const count = countFor(evidence, first);
  const isClear = count >= MIN_FUNCTION_WORDS && count >= Math.min(words / 8, 8) && count > countFor(evidence, second);
  return isClear && scriptsOf(first).includes(script) ? first : SCRIPTS[script];
}

/** The ISO 639 code of a text's language, by its script and function words. Undefined when they do not tell. */
export const guessLanguage = (text: string): string | undefined => guess(gather(text));

const nameOf = (code: string, type: 'language' | 'script'): string =>
  new Intl.DisplayNames('en', { type }).of(code) ?? code;

export const languageName = (code: string): string => nameOf(code, 'language');

/** If a text is clearly not in the language `expected`, what it looks like instead: "French", "Cyrillic script". */
export function otherLanguage(text: string, expected: string): string | undefined {
  const evidence = gather(text);
  const { script, words } = evidence;
  const scripts = scriptsOf(expected);
  const code = guess(evidence);
  if (!script || words < 2 || scripts.length === 0 || code === expected) return undefined;
  if (!scripts.includes(script)) {
    if (code) return languageName(code);
    // Names and code are in Latin letters in every language.
    return script === 'Latn' ? undefined : `${nameOf(script, 'script')} script`;
  }
  if (!code) return undefined;
  // With no list of its own, a language is easily taken for its neighbour: Catalan for Spanish.
  const isComparable = hasFunctionWords(expected) || (code === PIVOT && countFor(evidence, code) > MIN_FUNCTION_WORDS);
  const own = evidence.hits.get(expected) ?? [];
  const theirs = evidence.hits.get(code) ?? [];
  const shared = own.filter((word) => theirs.includes(word)).length;
  return isComparable && theirs.length - shared >= 2 + 3 * (own.length - shared) ? languageName(code) : undefined;
}

/** Whether a text is so plainly in a language that no model need be loaded to tell. */
export function isPlainlyIn(text: string, { code, hasModule }: Language): boolean {
  const evidence = gather(text);
  const { script, hits } = evidence;
  // Chinese characters with no kana may be a Japanese heading, or Chinese.
  if (script === 'Hani' && scriptsOf(code).length > 1)
    return /\p{sc=Hiragana}/u.test(text) && scriptsOf(code).includes('Hira');
  if (script && !SHARED_SCRIPTS.has(script)) return scriptsOf(code).includes(script);
  // Slovak has most of Czech's function words. The embedded languages have no such neighbour.
  if (!hasModule || countFor(evidence, code) === 0) return false;
  return [...hits.keys()].every((other) => countFor(evidence, other) <= countFor(evidence, code));
}
