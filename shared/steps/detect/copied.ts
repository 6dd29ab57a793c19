// Part of the text that was left in the source language.
import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { groupBy } from '../../base/text/groups.js';
import { functionWordsOf, listKey } from '../../language/analysis/phrases.js';
import { spanOf } from '../../language/analysis/ranges.js';
import type { Analysis, Token } from '../../language/language.js';
import type { Issue } from './issue.js';

/** A copy starts with this many words alike. Fewer may be a name or a term. */
const LEAST_WORDS = 3;
/** A phrase that the source has more often than this is a refrain. The limit keeps the search linear. */
const MOST_PLACES = 4;
/** Titles, quotations, glosses and code are often kept on purpose. */
const SET_OFF =
  /["“„«「『《][^"“”„«»「」『』《》]{1,400}["“”»」』》]|(?<!\p{L})['‘][^\n]{1,200}?['’](?!\p{L})|[(（][^()（）]{1,400}[)）]|<(code|pre|kbd|i|em|cite)\b[^<>]*>[^<]*<\/\1>|```[^`]*```|[*_][^*_\n]{1,200}[*_]/gu;
const CODE = /[=|\\;{}]|\w_\w|\w\(|(?:^|\s)(?:--?|\.{0,2}\/)[a-z]|\b[A-Z]{4,} [a-z*]/;
const CONFIDENCE = { minor: 0.4, major: 0.85 };

/** The source's words, as the source's own tokenizer cuts each text. */
const wordsOf = ({ tokens }: Analysis): Token[] => tokens.filter(({ kind }) => kind === 'word' || kind === 'number');
const keyAt = (words: readonly Token[], at: number): string =>
  words
    .slice(at, at + LEAST_WORDS)
    .map(({ text }) => text)
    .join(' ');

/** Most texts never have enough of the other's words in a row, which is quick to see. */
function holdsRun(words: readonly Token[], isShared: (text: string) => boolean): boolean {
  let inRow = 0;
  for (let at = 0; at < words.length && inRow < LEAST_WORDS; at++) inRow = isShared(words[at].text) ? inRow + 1 : 0;
  return inRow === LEAST_WORDS;
}

/** The runs of words that both texts have in the same order, as the source's words and the translation's. */
function sharedRuns(from: readonly Token[], to: readonly Token[]): [Token[], Token[]][] {
  const known = new Set(from.map(({ text }) => text));
  if (!holdsRun(to, (text) => known.has(text))) return [];
  const places = groupBy(from.keys(), (at) => keyAt(from, at));
  const runs: [Token[], Token[]][] = [];
  for (let at = 0; at + LEAST_WORDS <= to.length; ) {
    let [first, longest] = [0, 0];
    for (const start of places.get(keyAt(to, at))?.slice(0, MOST_PLACES) ?? []) {
      let length = 0;
      while (at + length < to.length && from[start + length]?.text === to[at + length].text) length++;
      if (length > longest) [first, longest] = [start, length];
    }
    if (longest > 0) runs.push([from.slice(first, first + longest), to.slice(at, at + longest)]);
    at += Math.max(1, longest);
  }
  return runs;
}

export function checkCopied({ pair, source, target }: AlignedSegment): Issue[] {
  if (pair.from === pair.to) return [];
  const from = wordsOf(source);
  // Only the source's own tokenizer cuts its words alike in both, which matters where it has no spaces.
  const recuts = !source.language.spaced && from.some(({ text }) => text.length > 1 && target.text.includes(text));
  if (recuts && !holdsRun(from, (text) => target.text.includes(text))) return [];
  const runs = sharedRuns(from, wordsOf(recuts ? source.language.analyse(target.text) : target));
  if (runs.length === 0) return [];
  const setOff = new Uint8Array(target.text.length);
  for (const { 0: text, index } of target.text.matchAll(SET_OFF)) setOff.fill(1, index, index + text.length);
  const native = functionWordsOf(target.language.profile);
  const sentenceStarts = new Set(source.sentences.map((range) => spanOf(source, range).start));
  return runs.flatMap(([words, copy]): Issue[] => {
    const span = { start: words[0].start, end: words[words.length - 1].end };
    const place = { start: copy[0].start, end: copy[copy.length - 1].end };
    const isPlain = (word: Token): boolean =>
      word.kind === 'word' &&
      !/[#@]/.test(source.text[word.start - 1] ?? '') &&
      (sentenceStarts.has(word.start) ||
        !(word.name || (/^\p{Lu}/u.test(word.text) && !source.language.profile.typography.capitalisesNouns)));
    const plain = words.filter(isPlain);
    const [content, grammar] = [
      plain.filter((word) => word.content),
      plain.filter((word) => !word.content && !native.has(listKey(word.norm))),
    ];
    // Running text has both ordinary words and the source language's grammar. A name or a list of terms lacks one.
    const isProse =
      content.some((word) => !/^\p{Lu}/u.test(word.text)) && grammar.length > 0 && 2 * plain.length > words.length;
    // Hyphens make one term of several words: end-to-end.
    const isTerm = source.language.spaced && source.text.slice(span.start, span.end).split(' ').length < LEAST_WORDS;
    if (!isProse || isTerm || CODE.test(source.text.slice(span.start, span.end))) return [];
    const isSetOff = setOff[place.start] === 1 && setOff[place.end - 1] === 1;
    const isWhole = sentenceStarts.has(span.start) && /^[.!?]/.test(source.text.slice(span.end));
    if (isSetOff && plain.length < 2 * LEAST_WORDS) return [];
    const severity = !isSetOff && (isWhole || content.length + grammar.length > LEAST_WORDS) ? 'major' : 'minor';
    return [{ kind: 'untranslated', ...span, target: place, severity, confidence: CONFIDENCE[severity] }];
  });
}
