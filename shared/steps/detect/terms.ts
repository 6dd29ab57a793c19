// A team's own words: glossary terms, and text that must not be translated.

import type { Pair } from '../../alignment/pair.js';
import type { Settings, Span, Term } from '../../base/contract.js';
import { firstPassing } from '../../base/text/bisect.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { spanOf, textOf, tokensIn } from '../../language/analysis/ranges.js';
import { parseLanguage } from '../../language/index.js';
import type { Analysis, Language, Range, Token } from '../../language/language.js';

/** A term that the source uses. */
export interface TermUse {
  range: Range;
  source: Span;
  /** Its accepted translations, the preferred one first. */
  translations: string[];
  verbatim: boolean;
  /** Where the translation has one of them. */
  target?: Span;
}

export type TermFinder = (source: Analysis, target: Analysis) => TermUse[];

interface Entry {
  translations: string[];
  /** The exact spelling, for text that must not be translated. */
  verbatim?: string;
}

const isSaid = ({ norm }: Token): boolean => norm !== '-';

/** Chinese is cut into words by context, so its terms are matched by their characters. */
const keyOf = (language: Language, tokens: readonly Token[]): string =>
  language.spaced
    ? tokens
        .filter(isSaid)
        .map(({ stem }) => stem)
        .join(' ')
    : tokens.map(({ norm }) => norm).join('');

const fits = ({ sourceLang, targetLang }: Term, from: string, to: string): boolean =>
  (!sourceLang || parseLanguage(sourceLang) === from) && (!targetLang || parseLanguage(targetLang) === to);

/** A term that names its languages serves both directions. */
function termsOf({ from, to }: Pair, glossary: readonly Term[]): [source: string, target: string][] {
  return glossary.flatMap((term): [string, string][] => {
    if (fits(term, from, to)) return [[term.source, term.target]];
    return term.sourceLang && term.targetLang && fits(term, to, from) ? [[term.target, term.source]] : [];
  });
}

const tokenKeysOf = memoiseWeakly(({ language, tokens }: Analysis) => tokens.map((token) => keyOf(language, [token])));

/** Finds a term's translation in any inflected form, or as written inside a compound. */
function locate(target: Analysis, translation: string): Span | undefined {
  const { language, tokens, text } = target;
  const wanted = language.analyse(translation).tokens;
  const key = keyOf(language, wanted);
  const tokenKeys = tokenKeysOf(target);
  for (let from = 0; from < tokens.length; from++) {
    if (!key.startsWith(tokenKeys[from]) || !isSaid(tokens[from])) continue;
    for (let to = from + 1; to <= Math.min(tokens.length, from + 2 * wanted.length + 2); to++) {
      const found = keyOf(language, tokens.slice(from, to));
      if (found === key) return spanOf(target, { from, to });
      if (!key.startsWith(found)) break;
    }
  }
  const start = language.profile.syntax?.termsStandAlone ? -1 : text.toLowerCase().indexOf(translation.toLowerCase());
  return start < 0 ? undefined : spanOf(target, tokensIn(target, { start, end: start + translation.length }));
}

function locateVerbatim({ text }: Analysis, spelling: string): Span | undefined {
  const start = text.indexOf(spelling);
  return start < 0 ? undefined : { start, end: start + spelling.length };
}

/** The longest term wins where two overlap. */
export function termFinder(pair: Pair, { glossary = [], doNotTranslate = [] }: Settings): TermFinder {
  const entries = new Map<string, Entry>();
  let longest = 0;
  const keyFor = (text: string): string => {
    const { tokens } = pair.source.analyse(text);
    longest = Math.max(longest, tokens.length + 2);
    return keyOf(pair.source, tokens);
  };
  for (const [source, target] of termsOf(pair, glossary)) {
    const key = keyFor(source);
    const entry = entries.get(key) ?? { translations: [] };
    entry.translations.push(target);
    entries.set(key, entry);
  }
  // "Window" and "Windows" share a key, and the longer is tried first.
  const kept = new Map<string, string[]>();
  for (const text of doNotTranslate.toSorted((a, b) => b.length - a.length)) {
    const key = keyFor(text);
    kept.set(key, [...(kept.get(key) ?? []), text]);
  }

  const keys = [...entries.keys(), ...kept.keys()].sort();

  /** How far the tokens from a place go on as some term does, so that one long term costs nothing elsewhere. */
  function reach({ tokens }: Analysis, from: number): number {
    let to = from;
    for (; to < Math.min(tokens.length, from + longest); to++) {
      const start = keyOf(pair.source, tokens.slice(from, to + 1));
      if (!keys[firstPassing(keys.length, (at) => keys[at] >= start)]?.startsWith(start)) break;
    }
    return to;
  }

  function entryAt(source: Analysis, range: Range): Entry | undefined {
    const tokens = source.tokens.slice(range.from, range.to);
    if (!isSaid(tokens[0]) || !isSaid(tokens[tokens.length - 1])) return undefined;
    const key = keyOf(pair.source, tokens);
    // "Apple" must stay, but "apple" is a fruit.
    const verbatim = kept.get(key)?.find((text) => textOf(source, range).includes(text));
    return verbatim ? { translations: [verbatim], verbatim } : entries.get(key);
  }

  return (source, target) => {
    const uses: TermUse[] = [];
    const places = new Map<string[], Span | undefined>();
    function placeOf(translations: string[]): Span | undefined {
      if (!places.has(translations))
        places.set(translations, translations.map((text) => locate(target, text)).find(Boolean));
      return places.get(translations);
    }
    for (let from = 0; from < source.tokens.length && longest > 0; from++) {
      for (let to = reach(source, from); to > from; to--) {
        const entry = entryAt(source, { from, to });
        if (!entry) continue;
        const { translations, verbatim } = entry;
        const found = verbatim ? locateVerbatim(target, verbatim) : placeOf(translations);
        uses.push({
          range: { from, to },
          source: spanOf(source, { from, to }),
          translations,
          verbatim: Boolean(verbatim),
          target: found,
        });
        from = to - 1;
        break;
      }
    }
    return uses;
  };
}
