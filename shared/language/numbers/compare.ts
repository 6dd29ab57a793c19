import { type Alteration, findAlterations } from './alterations.js';
import { codeOf, hasNumberWords, numberLanguage } from './by-language.js';
import { isConverted, isRounded, isSame, isShortYear, type Mention, significantDigits } from './equivalence.js';
import { exemption } from './exemptions.js';
import { type Mismatch, mismatchOf } from './mismatches.js';
import { type NumberSide, pairParts, pairUp, readSide, type TextRegion } from './pairing.js';
import { type Quantity, tidy } from './quantity.js';
import { joinSplits } from './splits.js';
import { unitOf } from './units.js';

export interface QuantityMatch {
  source: Quantity;
  target: Quantity;
  how: 'same' | 'parts' | 'converted' | 'rounded';
}

export interface Mismeasure extends QuantityMatch {
  differs: Mismatch;
}

export interface Unmatched extends Quantity {
  /** A rough chance that a careful translator would have kept it. */
  confidence: number;
}

export interface QuantityComparison {
  matched: QuantityMatch[];
  lost: Unmatched[];
  added: Unmatched[];
  altered: Alteration[];
  /** The source's quantities that the translation says with no figure of their own: "a fortnight" for 14 days. */
  implied: Quantity[];
  /** All that is neither matched nor altered, however weak. */
  leftOver: Record<'source' | 'target', Quantity[]>;
  /** Those of `matched` whose figure was kept, but not its unit, sign or per cent. */
  mismeasured: Mismeasure[];
}

const labelled = (pairs: [Quantity, Quantity][], how: QuantityMatch['how']): QuantityMatch[] =>
  pairs.map(([source, target]) => ({ source, target, how }));

function matchEqual(
  source: NumberSide,
  target: NumberSide,
  agree: (a: Quantity, b: Quantity) => boolean,
): QuantityMatch[] {
  const closest = pairUp(
    source,
    target,
    (a, b) => a.value === b.value && a.value < 1e15 && a.kind === b.kind && a.weak === b.weak,
  );
  const strong = pairUp(source, target, (a, b) => !(a.weak && b.weak) && agree(a, b));
  return labelled([...closest, ...strong, ...pairUp(source, target, agree)], 'same');
}

/** "18 billion, of which 7 are owed": a bare figure takes the scale of another beside it. */
const sharesScale = (bare: Quantity, side: NumberSide, scaled: Quantity): boolean =>
  bare.scale === 1 &&
  scaled.scale >= 1000 &&
  tidy(bare.value * scaled.scale) === scaled.value &&
  !unitOf(bare, side.folded) &&
  side.quantities.some(({ scale, start }) => scale === scaled.scale && Math.abs(start - bare.start) < 80);

/** What a translator may do to a number without changing its meaning. */
function matchLoosely(source: NumberSide, target: NumberSide): QuantityMatch[] {
  const inContext =
    (test: (a: Mention, b: Mention) => boolean) =>
    (a: Quantity, b: Quantity): boolean =>
      !(a.weak && b.weak) && test({ quantity: a, folded: source.folded }, { quantity: b, folded: target.folded });
  // The scale word of "5 millones" cannot be read.
  const scaleUnknown = !hasNumberWords(source.language) || !hasNumberWords(target.language);
  const sameDigits = (a: Quantity, b: Quantity): boolean =>
    scaleUnknown && Math.max(a.value, b.value) >= 1000 && significantDigits(a.value) === significantDigits(b.value);
  // The last word of "otuz sekizken" has an ending that is not listed.
  const goesOnTo = ({ value }: Quantity, start: Quantity): boolean =>
    start.form === 'words' &&
    start.value < value &&
    (numberLanguage(target.language).stemsOf?.(value - start.value) ?? []).some((stem) =>
      target.folded.startsWith(` ${stem}`, start.end),
    );
  return [
    ...labelled(pairUp(source, target, goesOnTo), 'parts'),
    ...labelled(pairParts(source, target), 'parts'),
    ...labelled(
      pairParts(target, source).map(([whole, part]) => [part, whole]),
      'parts',
    ),
    ...labelled(
      pairUp(
        source,
        target,
        (a, b) => isShortYear(a, b) || sameDigits(a, b) || sharesScale(a, source, b) || sharesScale(b, target, a),
      ),
      'same',
    ),
    ...labelled(pairUp(source, target, inContext(isConverted)), 'converted'),
    ...labelled(pairUp(source, target, inContext(isRounded)), 'rounded'),
  ];
}

function unmatched(side: NumberSide, other: NumberSide, matched: QuantityMatch[]): Unmatched[] {
  if (side.unpaired.size === 0) return [];
  const paired = new Set(matched.flatMap(({ source, target }) => [source, target]));
  // "A million" or "thousands" may stand in its place.
  const hasVagueAmount = other.quantities.some(
    (quantity) => quantity.weak && quantity.value >= 100 && quantity.form === 'words' && !paired.has(quantity),
  );
  return Array.from(side.unpaired, (quantity) => {
    const isSmall = quantity.value <= 3 && quantity.kind !== 'month' && quantity.kind !== 'weekday';
    const confidence = quantity.form === 'digits' ? (isSmall ? 0.7 : 0.9) : isSmall ? 0.35 : 0.7;
    return { ...quantity, confidence: hasVagueAmount && quantity.value >= 100 ? confidence * 0.6 : confidence };
  });
}

/** Within one language nothing is converted, rounded or implied, and the digits of "A320" count. */
function compareWithinLanguage(source: NumberSide, target: NumberSide): QuantityMatch[] {
  const matched = matchEqual(
    source,
    target,
    (a, b) => isSame(a, b) && (a.kind === 'percent') === (b.kind === 'percent'),
  );
  for (const { unpaired } of [source, target]) {
    for (const quantity of unpaired) if (quantity.weak && quantity.form === 'words') unpaired.delete(quantity);
  }
  return matched;
}

function compareAcrossLanguages(source: NumberSide, target: NumberSide): QuantityMatch[] {
  joinSplits(target, source);
  joinSplits(source, target);
  const matched = matchEqual(source, target, isSame);
  if (source.unpaired.size + target.unpaired.size === 0) return matched;
  matched.push(...matchLoosely(source, target));
  exemption(source, target);
  exemption(target, source);
  return matched;
}

/** Compares the numbers of a text and its translation, or of two texts in one language. */
export function compareQuantities(sourcePassage: TextRegion, targetPassage: TextRegion): QuantityComparison {
  const source = readSide(sourcePassage);
  const target = readSide(targetPassage);
  const compare = codeOf(source.language) === codeOf(target.language) ? compareWithinLanguage : compareAcrossLanguages;
  const matched = compare(source, target).sort((a, b) => a.source.start - b.source.start);
  const altered = source.unpaired.size > 0 && target.unpaired.size > 0 ? findAlterations(source, target) : [];
  const mismeasured = matched.flatMap((match) => {
    const differs =
      match.how === 'same' &&
      mismatchOf(
        { quantity: match.source, folded: source.folded },
        { quantity: match.target, folded: target.folded },
        target.quantities,
      );
    return differs ? { ...match, differs } : [];
  });
  const paired = new Set([...matched, ...altered].flatMap((pair) => [pair.source, pair.target]));
  const leftOver = ({ quantities }: NumberSide): Quantity[] => quantities.filter((quantity) => !paired.has(quantity));
  return {
    leftOver: { source: leftOver(source), target: leftOver(target) },
    implied: source.quantities.filter((quantity) => quantity.implied),
    matched,
    lost: unmatched(source, target, matched),
    added: unmatched(target, source, matched),
    altered,
    mismeasured,
  };
}
