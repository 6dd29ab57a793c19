// Numbers, dates, units, markup and marks: what can be compared exactly, in any pair of languages.
import type { Span } from '../../base/contract.js';
import type { Analysis } from '../../language/language.js';
import { compareMarkup } from '../../language/markup/compare.js';
import { currencyOf } from '../../language/numbers/currencies.js';
import { fold } from '../../language/numbers/fold.js';
import {
  compareQuantities,
  findQuantities,
  type Quantity,
  type QuantityComparison,
} from '../../language/numbers/index.js';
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

/** Stricter than `mismeasured`, which must be sure enough to report an issue. */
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

/** The digits of each figure, without its marks. */
const figuresIn = (folded: string): string[] =>
  Array.from(folded.matchAll(/\d+(?:[.,]\d+)*/g), ([figure]) => figure.replace(/\D/g, '').replace(/^0+\B/, ''));

/** A figure that the source and the translation agree on gives way to one that the translation has fewer of. */
function exchangesFigure([original, mt, match]: string[][]): boolean {
  const times = (figures: string[], figure: string): number => figures.filter((other) => other === figure).length;
  return (
    match.some((figure) => times(match, figure) > times(mt, figure)) &&
    original.some((figure) => times(match, figure) < Math.min(times(original, figure), times(mt, figure)))
  );
}

/** A new figure is one digit off one that goes. Loose pairing lets it through: any century has its sixties. */
function altersDigit([original, mt, match]: string[][]): boolean {
  const known = [...original, ...mt];
  const gone = known.filter((figure) => figure.length > 1 && !match.includes(figure));
  const isOneOff = (a: string, b: string): boolean =>
    a.length === b.length && [...a].filter((digit, at) => digit !== b[at]).length === 1;
  return match.some((figure) => !known.includes(figure) && gone.some((other) => isOneOff(figure, other)));
}

/** A numeral that may be part of a word or name is never reported as added, but a proof must find it somewhere. */
function addsNumeral({ leftOver, matched }: QuantityComparison, mt: Analysis): boolean {
  const unpaired = leftOver.target.filter((quantity) => !isSlight(quantity) && !quantity.vague && !quantity.implied);
  if (unpaired.length === 0) return false;
  const known = [
    ...matched.map(({ source }) => source),
    ...leftOver.source,
    ...findQuantities(mt.text, mt.language.code),
  ];
  return unpaired.some(({ value }) => !known.some((other) => other.value === value));
}

/** `original` is the source, or else the translation. A conversion is believed only if the translation has it too. */
export function numbersDiffer(
  original: Analysis,
  mt: Analysis,
  match: Analysis,
  comparison = quantitiesOf(original, match),
): boolean {
  const { matched, lost, added, altered, mismeasured } = comparison;
  // The "Sunday" of a newspaper's name is copied, and is a weekday in only one of the languages.
  const isCopied = ({ kind, text }: Quantity): boolean =>
    kind === 'weekday' && original.text.includes(text) && mt.text.includes(text);
  const unpaired = [...lost, ...added.filter((quantity) => !isCopied(quantity))];
  if (altered.length + mismeasured.length > 0 || !unpaired.every(isSlight)) return true;
  const [originalText, mtText, matchText] = [original, mt, match].map(({ text }) => fold(text));
  const isLoose = ({ how }: (typeof matched)[number]): boolean => how === 'converted' || how === 'rounded';
  if (matched.some((pair) => isLoose(pair) && !mtText.includes(fold(pair.target.text)))) return true;
  const equal = matched.filter(({ how }) => how === 'same');
  if (equal.some(({ source, target }) => measuresDiffer(source, originalText, target, matchText))) return true;
  const figures = [originalText, mtText, matchText].map(figuresIn);
  if (exchangesFigure(figures) || altersDigit(figures) || addsNumeral(comparison, mt)) return true;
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
