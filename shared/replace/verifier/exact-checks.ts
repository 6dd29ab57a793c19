// Numbers, dates, units, markup and marks: what can be compared exactly, in any pair of languages.
import type { Span } from '../../base/contract.js';
import type { Analysis } from '../../language/language.js';
import { compareMarkup } from '../../language/markup/compare.js';
import { currencyOf } from '../../language/numbers/currencies.js';
import { fold } from '../../language/numbers/fold.js';
import { compareQuantities, type Quantity, type QuantityComparison } from '../../language/numbers/index.js';
import { unitOf } from '../../language/numbers/units.js';

export function markupDiffers(original: Analysis, match: Analysis): boolean {
  const { lost, added, altered } = compareMarkup(original, match);
  return lost.length + added.length + altered.length > 0;
}

const passageOf = ({ text, language }: Analysis) => ({ text, language: language.code });

export const quantitiesOf = (original: Analysis, translation: Analysis): QuantityComparison =>
  compareQuantities(passageOf(original), passageOf(translation));

/** A small number in words is often no more than a turn of phrase: "both", "first". */
const isSlight = ({ form, value, kind }: Quantity): boolean =>
  form === 'words' && value <= 2 && kind !== 'month' && kind !== 'weekday';

/** Stricter than `mismeasured`, which must be sure enough to report a fault. */
function measuresDiffer(a: Quantity, aText: string, b: Quantity, bText: string): boolean {
  const [aMoney, bMoney] = [currencyOf(a, aText), currencyOf(b, bText)];
  if (aMoney >= 0 && bMoney >= 0) return aMoney !== bMoney;
  const [aUnit, bUnit] = [unitOf(a, aText), unitOf(b, bText)];
  return aUnit !== undefined && bUnit !== undefined && aUnit !== bUnit;
}

/** These also catch what is no quantity: the A380, COVID-19. */
const digitRuns = (folded: string): RegExpExecArray[] => [...folded.matchAll(/\d+/g)];

const isWithin = (spans: readonly Span[], at: number): boolean =>
  spans.some(({ start, end }) => start <= at && at < end);

/** A figure that the source and the translation agree on gives way to one that the translation has fewer of. */
function exchangesFigure(texts: string[]): boolean {
  const [original, mt, match] = texts.map((text) =>
    Array.from(text.matchAll(/\d+(?:[.,]\d+)*/g), ([figure]) => Number(figure.replace(/\D/g, ''))),
  );
  const times = (figures: number[], figure: number): number => figures.filter((other) => other === figure).length;
  return (
    match.some((figure) => times(match, figure) > times(mt, figure)) &&
    original.some((figure) => times(match, figure) < Math.min(times(original, figure), times(mt, figure)))
  );
}

/** `original` is the source, or else the translation. A conversion is believed only if the translation has it too. */
export function numbersDiffer(
  original: Analysis,
  mt: Analysis,
  match: Analysis,
  { matched, lost, added, altered, mismeasured } = quantitiesOf(original, match),
): boolean {
  if (altered.length + mismeasured.length > 0 || ![...lost, ...added].every(isSlight)) return true;
  const [originalText, mtText, matchText] = [original, mt, match].map(({ text }) => fold(text));
  const isLoose = ({ how }: (typeof matched)[number]): boolean => how === 'converted' || how === 'rounded';
  if (matched.some((pair) => isLoose(pair) && !mtText.includes(fold(pair.target.text)))) return true;
  const equal = matched.filter(({ how }) => how === 'same');
  if (equal.some(({ source, target }) => measuresDiffer(source, originalText, target, matchText))) return true;
  if (exchangesFigure([originalText, mtText, matchText])) return true;
  const known = new Set(digitRuns(`${originalText} ${mtText}`).map(([digits]) => Number(digits)));
  const settled = equal.map(({ target }) => target);
  return digitRuns(matchText).some(({ 0: digits, index }) => !isWithin(settled, index) && !known.has(Number(digits)));
}

const count = ({ text }: Analysis, marks: RegExp): number => text.match(marks)?.length ?? 0;

const isQuestion = (analysis: Analysis): boolean => count(analysis, /[?？؟]/g) > 0;

/** A quotation or bracket that opens or closes in another sentence. */
const isUnclosed = (analysis: Analysis): boolean =>
  count(analysis, /["“”„«»「」]|&quot;/g) % 2 === 1 || count(analysis, /[(（]/g) !== count(analysis, /[)）]/g);

export const marksDiffer = (original: Analysis, mt: Analysis, match: Analysis): boolean =>
  [isQuestion, isUnclosed].some((test) => test(match) !== test(original) && test(match) !== test(mt));
