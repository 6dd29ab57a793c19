// Chat models dress a translation up and talk about it. None of that may reach the text.

const QUOTED = /^["“'‘«「]([^"“”«»「」]*)["”'’»」]$/;
const EMPHASISED = /^([*_`]{1,3})([^*_`]*)\1$/;
/** Shows that the text is only part of a sentence. */
const ELLIPSIS = /^(?:\.{3}|…{1,2})|(?:\.{3}|…{1,2})$/g;

/** What an answer has, and what its span would need for that to be a translation. */
const REMARKS: [inAnswer: RegExp, inSpan: RegExp][] = [
  [/[*`]/, /[*`]/],
  // "English: …", "Here is the translation: …"
  [/^(?:\p{Lu}\p{L}*|[^:：]*(?:[Tt]ranslat|[Tt]radu|Übersetz|翻译|译文|الترجمة)[^:：]*)[:：]/u, /[:：]/],
  // "Sure! …"
  [/^\p{L}+(?: \p{L}+)?[!！]\s*\S/u, /[!！]/],
  // "… (Note: …)", "… (literally …)"
  [/[(（[][^()（）[\]]{0,40}(?:[:：]|\b(?:note|literal|translat|formal|informal))[^()（）[\]]*[)）\]]\W?$/i, /[(（[]/],
];

/** The answer without what is wrapped round it. */
export function withoutWrapper(answer: string, span: string): string {
  let text = answer.trim();
  if (!/^[*_`]/.test(span)) text = text.replace(EMPHASISED, '$2');
  if (!/^[\p{Pi}"'„「»]/u.test(span)) text = text.replace(QUOTED, '$1');
  if (!/\.{3}|…/.test(span)) text = text.replace(ELLIPSIS, '');
  return text.trim();
}

export const hasRemark = (answer: string, span: string): boolean =>
  REMARKS.some(([inAnswer, inSpan]) => inAnswer.test(answer) && !inSpan.test(span));
