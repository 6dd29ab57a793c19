// Tells output that is beyond repair from output that is worth editing.
import type { Analysis, Token } from '../language.js';
import { hasFunctionWords, languagesOf } from './function-words.js';
import { guessLanguage, languageName, otherLanguage } from './guess-language.js';
import { addedWords, longestLoop, repetition } from './loops.js';
import { scriptOf, scriptsOf } from './scripts.js';

interface Rejection {
  kind: 'empty' | 'copied' | 'looping' | 'wrong-language';
  /** A sentence for the user. */
  reason: string;
}

const COPIED_SHARE = 0.85;
/** An uneven loop repeats at least this many words and this share of them, and has this many to each of the source's. */
const RAMBLING = { words: 5, share: 0.25, growth: 1.3 };
const LABEL_WORDS = 3;
const STUCK = /([\p{L}\p{N}]{1,4}?)\1{23}/u;
/** Operators, calls, options and paths. */
const CODE = /[=|\\]|\w_\w|\w\(|&&|(?:^|\s)(?:--?|\.{0,2}\/)[a-z]|;\s*$/;
const SQL = /^\s*(?:select\b.*\bfrom|insert into|delete from)\b/i;

const isSaid = ({ kind }: Token): boolean => kind === 'word' || kind === 'number' || kind === 'unknown';
const wordsOf = ({ tokens }: Analysis): Token[] => tokens.filter(({ kind }) => kind === 'word');

function empty(source: Analysis, target: Analysis): Rejection | undefined {
  const words = wordsOf(source).length;
  const isBlank = target.tokens.length === 0 && source.tokens.some(({ kind }) => kind !== 'punctuation');
  // A label may come down to its placeholders, and an expression may hold the words in quotes.
  const speaks = ({ kind, text }: Token): boolean =>
    kind === 'markup' && text.endsWith('}') && (/['"]/.test(text) || words <= LABEL_WORDS);
  const isWordless = words > 0 && !target.tokens.some((token) => isSaid(token) || speaks(token));
  return isBlank || isWordless ? { kind: 'empty', reason: 'The translation is empty.' } : undefined;
}

/** Whether words are running text, as opposed to a label, name, title or code that may rightly stay as it is. */
function needsTranslating(words: Token[], source: Analysis, target: Analysis): boolean {
  const { code } = source.language;
  const targetCode = target.language.code;
  const own = words.filter(({ text }) => scriptsOf(code).includes(scriptOf(text) ?? ''));
  const foreign = wordsOf(target).filter(
    ({ text }) => !['Latn', ...scriptsOf(targetCode)].includes(scriptOf(text) ?? ''),
  );
  // A language's own name stays in a menu of languages.
  const letters = foreign.reduce((sum, { text }) => sum + text.length, 0);
  if (letters >= (source.language.spaced ? 10 : 5) && 2 * foreign.length >= wordsOf(target).length) return true;
  if (CODE.test(source.text) || SQL.test(source.text) || guessLanguage(source.text) === targetCode) return false;
  const plain = own.filter(({ text }) => !/\p{Lu}/u.test(text));
  if (!hasFunctionWords(code)) return plain.length >= 5;
  const isFunctionWord = ({ norm }: Token, language: string): boolean => languagesOf(norm).includes(language);
  const telling = own.filter((word) => isFunctionWord(word, code) && !isFunctionWord(word, targetCode));
  const ordinary = plain.filter((word) => word.text.length > 2 && !isFunctionWord(word, code));
  return own.length >= 4 && telling.length >= 1 && ordinary.length >= 1 && telling.length + ordinary.length >= 3;
}

function copied(source: Analysis, target: Analysis): Rejection | undefined {
  const { code } = target.language;
  if (source.language.code === code) return undefined;
  // By letters, as the two languages cut the same text into different words.
  const lower = source.text.toLowerCase();
  const [words, targetWords] = [wordsOf(source), wordsOf(target)];
  const size = (tokens: Token[]): number => tokens.reduce((sum, { text }) => sum + text.length, 0);
  const least = COPIED_SHARE * Math.max(size(words), size(targetWords));
  let [cursor, kept, unread] = [0, 0, size(targetWords)];
  for (const { text } of targetWords) {
    if (kept + unread < least) return undefined;
    unread -= text.length;
    const at = lower.slice(cursor, cursor + text.length + 80).indexOf(text.toLowerCase());
    // A short frame round a long quotation was translated.
    if (
      at < 0 &&
      languagesOf(text.toLowerCase()).includes(code) &&
      !languagesOf(text.toLowerCase()).includes(source.language.code)
    )
      return undefined;
    if (at < 0) continue;
    cursor += at + text.length;
    kept += text.length;
  }
  if (kept < least || !needsTranslating(words, source, target)) return undefined;
  return { kind: 'copied', reason: `The translation is a copy of the ${languageName(source.language.code)} source.` };
}

function looping(source: Analysis, target: Analysis): Rejection | undefined {
  const said = target.tokens.filter(isSaid);
  const loop = longestLoop(
    said.map(({ norm }) => norm),
    3,
  );
  // A stutter in a long text leaves the rest worth editing.
  if (!loop || addedWords(loop) < Math.max(5, Math.min(said.length / 3, 20))) return undefined;
  const sourceWords = source.tokens.filter(isSaid).map(({ norm }) => norm);
  const intended = longestLoop(sourceWords, 2);
  if (intended && (2 * intended.times > loop.times || 2 * addedWords(intended) > addedWords(loop))) return undefined;
  // 哈哈哈哈哈 may be one word.
  if (/(\p{L}{1,2})\1{2}/u.test(source.text.replace(/www/gi, '')) && loop.times < 12) return undefined;
  const phrase = target.text.slice(said[loop.from].start, said[loop.from + Math.min(loop.period, 8) - 1].end);
  return {
    kind: 'looping',
    reason: `The translation repeats "${phrase}${loop.period > 8 ? '…' : ''}" ${loop.times} times.`,
  };
}

/** A loop that varies as it goes round: much of the text repeats itself, and it has outgrown its source. */
function rambling(source: Analysis, target: Analysis): Rejection | undefined {
  const [said, sourceSaid] = [target, source].map(({ tokens }) => tokens.filter(isSaid));
  // A run of one letter or syllable is a single token.
  const stuck = STUCK.exec(target.text)?.[1];
  if (stuck && !/(\S{1,4})\1{4}/u.test(source.text))
    return { kind: 'looping', reason: `The translation repeats "${stuck}" over and over.` };
  if (said.length < RAMBLING.growth * sourceSaid.length) return undefined;
  const [found, intended] = [said, sourceSaid].map((tokens) => repetition(tokens.map(({ norm }) => norm)));
  const extra = found.repeated - 2 * intended.repeated;
  const { from, period, times } = found.commonest;
  if (times < 3 || times <= intended.commonest.times || extra < Math.max(RAMBLING.words, RAMBLING.share * said.length))
    return undefined;
  const phrase = target.text.slice(said[from].start, said[from + period - 1].end);
  return { kind: 'looping', reason: `The translation keeps coming back to "${phrase}", ${times} times in all.` };
}

function wrongLanguage(source: Analysis, target: Analysis): Rejection | undefined {
  const { code } = target.language;
  if (!otherLanguage(target.text, code)) return undefined;
  // Quotations and titles that the source has in a third language are rightly kept.
  const quoted = new Set(source.tokens.map(({ text }) => text));
  const own = wordsOf(target).filter(
    ({ text }) => !quoted.has(text) && !(text.length > 3 && source.text.includes(text)),
  );
  const [all, fresh] = [wordsOf(target), own].map((words) => words.map(({ text }) => text).join(' '));
  const other = 2 * fresh.length > all.length && otherLanguage(all, code);
  return other
    ? { kind: 'wrong-language', reason: `The translation looks like ${other}, not ${languageName(code)}.` }
    : undefined;
}

/** Why a translation must be made again, if it must. */
export const triage = (source: Analysis, target: Analysis): Rejection | undefined =>
  empty(source, target) ??
  copied(source, target) ??
  looping(source, target) ??
  rambling(source, target) ??
  wrongLanguage(source, target);
