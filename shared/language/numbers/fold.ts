import { applyEdits, type Splice } from '../../base/text/spans.js';
import { scan } from '../analysis/scan.js';

/** Marks, and the letters that the Arabic and Chinese scripts write in more than one way. */
const VARIANTS = '\u00a0\u202f\u2009\u3000’ʼ‐‑–—−％．：／٫٬٪أإآٱىة萬億兩點時週禮紀個幾數餘號歲參貳陸○';
const STANDARD = "    ''-----%.:/.,%اااايه万亿两点时周礼纪个几数余号岁参贰陆〇";
const FOLDABLE = new RegExp(`[${VARIANTS}]|[^\\P{Nd}0-9]`, 'gu');
const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in runs of ten, from zero. */
export function digitValue(digit: string): number {
  const code = digit.charCodeAt(0);
  let zero = code;
  while (DIGIT.test(String.fromCharCode(zero - 1))) zero--;
  return (code - zero) % 10;
}

function foldCharacter(character: string): string {
  if (character.length > 1) return character;
  return STANDARD[VARIANTS.indexOf(character)] ?? String(digitValue(character));
}

/** Spares most texts the cost of a scan. */
const MAY_HOLD_MARKUP = /[<{]|&#|\S@\S+\.|(?<!\d)%\S|:\/\/|www\./;

function blankMarkup(text: string): string {
  if (!MAY_HOLD_MARKUP.test(text)) return text;
  const blanks: Splice[] = [];
  scan(text, (run, start, kind) => {
    if (kind !== 'markup' && kind !== 'url' && !run.startsWith('&#')) return;
    blanks.push({ start, end: start + run.length, text: '\ufffc'.repeat(run.length) });
  });
  return applyEdits(text, blanks);
}

/** Lower case, ASCII digits and one spelling of each variant, with markup blanked out. Offsets stay the same. */
export function fold(text: string): string {
  return blankMarkup(text)
    .replaceAll('İ', 'i') // The one letter whose lower case is longer.
    .toLowerCase()
    .replace(FOLDABLE, foldCharacter)
    .replace(/[0o](?=[一二三四五六七八九])(?<=[一二三四五六七八九].)/g, '〇');
}
