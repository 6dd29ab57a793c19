import { FIRST_ARGUMENT, isPercentage, MARKUP, punctuationOf } from '../../base/text/markup.js';
import type { Token } from '../language.js';

const UNKNOWN = String.raw`<unk>|<UNK>|&lt;unk&gt;|\[UNK\]|_?UNK\b|⁇`;

// An address ends before closing punctuation, but keeps brackets that it opened.
const URL_CHARACTER = String.raw`[\w\-.~:\/?#@!$&*+,;=%À-ÖØ-öø-ɏ]`;
const URL = String.raw`(?:(?:https?|ftp):\/\/|www\.)(?:(?!&(?:quot|apos|lt|gt);)${URL_CHARACTER}|\(${URL_CHARACTER}{0,100}\))+(?<![.,;:!?*])`;
const EMAIL = String.raw`\w[\w.+-]{0,63}@(?:[A-Za-z\d-]{1,63}\.){1,6}[A-Za-z]{2,24}`;

const GROUPED = String.raw`[1-9]\d{0,2}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d)){1,6}`;
const ORDINAL_OR_DECADE = String.raw`(?:st|nd|rd|th|ers?|[eè]re|[eè]mes?|e|(?<=\d0)['’]?s)(?![\p{sc=Latin}\d])`;
const NUMBER = String.raw`(?:${GROUPED}|\p{Nd}+)(?:[.,:٫٬．]\p{Nd}+)*(?:${ORDINAL_OR_DECADE})?`;

/** Scripts that set no spaces between words, as the inside of a character class. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const UNSPACED_RUN = String.raw`(?:(?=[\p{L}\p{M}〇])[${UNSPACED}]|(?<=\p{sc=Han})[·•・‧](?=\p{sc=Han})){1,200}`;
const ARABIC_RUN = String.raw`(?=\p{L})\p{scx=Arabic}(?:(?=[\p{L}\p{M}])\p{scx=Arabic}|[\u200c\u200d]){0,99}`;

const APOSTROPHE = `(?:['’]|&apos;|&#39;)`;
const LETTER = String.raw`[^\P{L}${UNSPACED}\p{scx=Arabic}]`;
const INITIALS = String.raw`(?:[A-Za-z]\.){2,8}(?![a-z])|[A-Z](?:\.[A-Z]){1,7}\b`;
// Tokenized MT output parts a clitic from its word: "it 's", "l' eau".
const LOOSE_CLITIC = String.raw`(?<=\w )${APOSTROPHE}(?:[stdm]|re|ve|ll)(?![\p{L}'’-])|(?:[cdjlmnstCDJLMNS]|[qQ]u)${APOSTROPHE}(?= )`;
const SPACED_RUN = String.raw`${LETTER}(?:[a-z\d]|${LETTER}|\p{M}|(?:${APOSTROPHE}|[-‐‑\u00ad\u200c\u200d])(?=${LETTER})){0,99}`;
const WORD = [INITIALS, SPACED_RUN, UNSPACED_RUN, ARABIC_RUN].join('|');

// Moses writes a hyphen that it has split as @-@.
const PUNCTUATION = String.raw`@-@|\.{2,}|…+|-{2,}|—+|[^\s\p{Cf}\p{Cc}](?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic}){0,16}`;

const KINDS = ['word', 'unknown', 'markup', 'url', 'number', 'word', 'punctuation'] as const;
const RUN = new RegExp(
  [LOOSE_CLITIC, UNKNOWN, MARKUP.source, `${URL}|${EMAIL}`, NUMBER, WORD, PUNCTUATION]
    .map((source) => `(${source})`)
    .join('|'),
  'gu',
);

/** Most runs are ASCII letters before a space or a comma, which nothing in `RUN` but a word can match. */
const PLAIN_WORD = /(?!UNK)[A-Za-z]{1,100}(?![^ ,])/y;

/**
 * Cuts text where every language would. A `word` here is a run of one script's letters, with the hyphens and
 * apostrophes inside it, which its language may cut further.
 */
export function scan(text: string, visit: (run: string, start: number, kind: Token['kind']) => void): void {
  const hasFirstArgument = FIRST_ARGUMENT.test(text);
  for (let at = 0; at < text.length; ) {
    if (text[at] === ' ') at++;
    PLAIN_WORD.lastIndex = at;
    if (PLAIN_WORD.test(text)) {
      const start = at;
      at = PLAIN_WORD.lastIndex;
      visit(text.slice(start, at), start, 'word');
      continue;
    }
    RUN.lastIndex = at;
    const match = RUN.exec(text);
    if (!match) return;
    at = RUN.lastIndex;
    const kind = KINDS[match.indexOf(match[0], 1) - 1];
    if (kind === 'markup' && isPercentage(match[0], hasFirstArgument)) {
      visit('%', match.index, 'punctuation');
      at = match.index + 1;
    } else visit(match[0], match.index, kind === 'markup' && punctuationOf(match[0]) ? 'punctuation' : kind);
  }
}
