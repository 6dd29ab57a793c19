// Tells close neighbours apart, with the n-gram models of the ELD library. They take a third of a second to load, so
// they are asked only where script and function words leave a doubt.
import { isIn } from '../analysis/word-lists.js';
import type { Analysis, Token } from '../language.js';
import { PROFILES } from '../languages/index.js';
import { isPlainlyIn, languageName, otherLanguage } from './guess-language.js';
import { scriptOf, scriptsOf } from './scripts.js';

const LEAST_WORDS = 4;
/** The lead in mean n-gram score, times the root of the words, that chance next to never gives in human translations. */
const CLEAR_LEAD = 60;
const LEAST_MARKERS = 2;
/** ELD gives a mean score x as x / (x + 25). */
const meanScore = (scaled = 0): number => (25 * scaled) / (1 - scaled);

/** What a text says in its own words: not names, code or quotations that the other side has too. */
function ownWords({ tokens }: Analysis, other: Analysis): Token[] {
  const shared = new Set(other.tokens.map(({ norm }) => norm));
  return tokens.filter(({ kind, norm }) => kind === 'word' && !(norm.length > 3 && shared.has(norm)));
}

const textOf = (words: readonly Token[], { text }: Analysis): string =>
  words.map((word, at) => (words[at - 1]?.end === word.start ? '' : ' ') + text.slice(word.start, word.end)).join('');

function byMarkers(words: readonly Token[], { profile }: Analysis['language']): string | undefined {
  const norms = [...new Set(words.map(({ norm }) => norm))];
  return Object.entries(profile.neighbours ?? {}).find(
    ([, markers]) => norms.filter((norm) => isIn(markers, norm)).length >= LEAST_MARKERS,
  )?.[0];
}

/** The code of the language that leads `expected` clearly, null if `expected` leads, and undefined if none does. */
async function byModels(text: string, words: number, expected: string): Promise<string | null | undefined> {
  const { eld } = await import('eld/extrasmall');
  const own = PROFILES.find(({ code }) => code === expected)?.identifiedAs ?? expected;
  const result = eld.detect(text);
  if (result.language === own) return null;
  // A language that the models lack is always taken for its neighbour.
  if (!Object.values(eld.info().Languages).includes(own) || !result.isReliable()) return undefined;
  const scores = result.getScores();
  const lead = (meanScore(scores[result.language]) - meanScore(scores[own])) * Math.sqrt(words);
  if (lead < CLEAR_LEAD) return undefined;
  return PROFILES.find(({ identifiedAs }) => identifiedAs === result.language)?.code ?? result.language;
}

/** If a text is clearly not in its language, what it looks like instead: "Slovak", "Cyrillic script". */
export async function identifyOtherLanguage(analysis: Analysis, otherSide: Analysis): Promise<string | undefined> {
  const { language } = analysis;
  const words = ownWords(analysis, otherSide);
  if (2 * words.length <= analysis.tokens.filter(({ kind }) => kind === 'word').length) return undefined;
  const text = textOf(words, analysis);
  if (isPlainlyIn(text, language)) return undefined;
  const marked = byMarkers(words, language);
  if (marked) return languageName(marked);
  const guessed = otherLanguage(text, language.code);
  // The models know a language in one script only, so Serbian in Latin letters would be Croatian.
  const scripts = scriptsOf(language.code);
  if (scripts.length !== 1) return guessed;
  const plain = words.filter((word) => !/\p{Lu}/u.test(word.text));
  // Names and code are in Latin letters in every language.
  const isMixed = new Set(words.map((word) => scriptOf(word.text))).size > 1;
  const kept = isMixed ? words.filter((word) => scripts.includes(scriptOf(word.text) ?? '')) : words;
  if (kept.length < LEAST_WORDS || plain.length < LEAST_WORDS - 1) return guessed;
  const code = await byModels(textOf(kept, analysis), kept.length, language.code);
  return code ? languageName(code) : code === null && !isMixed ? undefined : guessed;
}
