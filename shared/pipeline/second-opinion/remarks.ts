// A remark that could not be cut off an answer must not reach the text either.
import { isCommentary } from '../../language/markup/wrappers.js';

/** What an answer has, and what its source would need for that to be a translation. */
const REMARKS: [inAnswer: RegExp, inSource: RegExp][] = [
  [/[*`]/, /[*`]/],
  // "English: …"
  [/^\p{Lu}\p{L}*[:：]/u, /[:：]/],
  // "Sure! …"
  [/^\p{L}+(?: \p{L}+)?[!！]\s*\S/u, /[!！]/],
  // "… (Note: …)", "… (literally …)"
  [/[(（[][^()（）[\]]{0,40}(?:[:：]|\b(?:note|literal|formal|informal))[^()（）[\]]*[)）\]]\W?$/i, /[(（[]/],
];

export const hasRemark = (answer: string, source: string): boolean =>
  (isCommentary(answer) && !isCommentary(source)) ||
  REMARKS.some(([inAnswer, inSource]) => inAnswer.test(answer) && !inSource.test(source));
