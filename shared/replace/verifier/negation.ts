// Negations are paired by what they negate, since equal counts can hide one that has moved.
import type { Analysis } from '../../language/language.js';
import { areOpposite } from './antonyms.js';
import { type Comparison, ownWords, positions, SURE } from './comparison.js';
import { isDenial, isImplied, nearNegations, negationsIn, onlyDiffers } from './negative-words.js';

/** Tokens on either side of a negation that count as its scope. German puts it far from its verb. */
const REACH = 6;
const SOURCE_REACH = 9;

/** The words on one side of a token, nearest first, up to the end of its clause. */
function wordsBeside({ tokens }: Analysis, at: number, step: 1 | -1, reach: number): number[] {
  const words: number[] = [];
  for (let k = at + step; tokens[k] && Math.abs(k - at) <= reach && !/^[,.;:!?]$/.test(tokens[k].norm); k += step) {
    if (tokens[k].content || tokens[k].tag === 'PRON') words.push(k);
  }
  return words;
}

/** In French and German, what is negated may stand before its negation. Elsewhere only its subject does. */
const looksBack = ({ language }: Analysis): boolean => language.code === 'fr' || language.code === 'de';

const scopeOf = (text: Analysis, at: number, reach: number): number[] => [
  at,
  ...wordsBeside(text, at, -1, reach).slice(0, looksBack(text) ? reach : 1),
  ...wordsBeside(text, at, 1, reach),
];

/** The words most likely to be negated.  */
function headsOf(text: Analysis, at: number, count: number): number[] {
  const after = wordsBeside(text, at, 1, REACH).slice(0, count);

  return [
    at,
    ...after,
    ...(after.length === 0 || looksBack(text) ? wordsBeside(text, at, -1, REACH).slice(0, count) : []),
  ];
}

/** Pairs the match's negations one to one with those of another text, in which its tokens have counterparts. */
class Pairing {
  /** By the match's negation. */
  readonly partners = new Map<number, number>();
  /** The other text's negations that have no partner. */
  readonly lost: Set<number>;

  constructor(
    private readonly match: Analysis,
    private readonly other: Analysis,
    private readonly counterpart: Int32Array,
    private readonly reach: number,
  ) {
    this.lost = new Set(negationsIn(other));
    const pairs = negationsIn(match).flatMap((own) =>
      [...this.lost].map((theirs) => ({
        own,
        theirs,
        words: this.shared(own, theirs) + 2 * +this.isClose(own, theirs),
      })),
    );
    for (const { own, theirs, words } of pairs.sort((a, b) => b.words - a.words)) {
      const isBare = scopeOf(match, own, REACH).length === 1;
      if ((words > 0 || isBare) && !this.partners.has(own) && this.lost.delete(theirs)) this.partners.set(own, theirs);
    }
  }

  private shared(own: number, theirs: number): number {
    const scope = scopeOf(this.other, theirs, this.reach);
    return scopeOf(this.match, own, REACH).filter((at) => at !== own && scope.includes(this.counterpart[at])).length;
  }

  /** Whether the two negate the very same word. */
  isClose(own: number, theirs = this.partners.get(own)): boolean {
    const heads = theirs === undefined ? [] : headsOf(this.other, theirs, 2);
    // Any "not" links to any other, so the negation itself counts only if it has a meaning of its own, as 无法 has.
    return headsOf(this.match, own, 1).some(
      (at) => heads.includes(this.counterpart[at]) && (at !== own || this.match.tokens[at].content),
    );
  }

  /** The match's words that may hold a lost negation, as "impossible" holds that of "not possible". */
  holders(theirs: number): number[] {
    const heads = headsOf(this.other, theirs, 2);
    const isNear = (at: number): boolean =>
      (isDenial(this.match.tokens[at]) && this.shared(at, theirs) > 0) || heads.includes(this.counterpart[at]);
    return positions(this.match.tokens, (token, at) => isImplied(this.match, token) && isNear(at));
  }
}

/** Whether the match has no word for one of the translation's negations. */
function losesFromMt({ pair, mt, match }: Comparison, inMt: Pairing): boolean {
  const mtWords = ownWords(mt).map((at) => mt.tokens[at].stem);
  const denies = (at: number): boolean =>
    match.echo[at] < 1 &&
    (isDenial(match.tokens[at]) || mtWords.some((stem) => areOpposite(pair.thesaurus, match.tokens[at].stem, stem)));
  return [...inMt.lost].some((theirs) => !inMt.holders(theirs).some(denies));
}

export function negationDiffers(comparison: Comparison): boolean {
  const { source, mt, match } = comparison;
  if (onlyDiffers(mt.analysis, match.analysis)) return true;
  const own = negationsIn(match.analysis);
  const inMt = new Pairing(match.analysis, mt.analysis, match.twin, REACH);
  const isLostFromMt = losesFromMt(comparison, inMt);
  if (!source || !match.aligned || !mt.aligned) return isLostFromMt || !own.every((at) => inMt.isClose(at));

  const { sourceOf } = match.aligned.links;
  const { targetOf: mtWord } = mt.aligned.links;
  const inSource = new Pairing(match.analysis, source, sourceOf, SOURCE_REACH);
  const implying = positions(source.tokens, (token) => isImplied(source, token));
  const [sourceCount, mtCount] = [source, mt.analysis].map((text) => negationsIn(text).length);
  /** The translation says it in a word such as "puzzled" or "informal", so the match may have that and a "not". */
  const isSaidTwice = (theirs: number): boolean =>
    (source.tokens[theirs].content &&
      mtWord[theirs] >= 0 &&
      mt.support[mtWord[theirs]] >= SURE &&
      mtCount < own.length) ||
    headsOf(source, theirs, 2).some(
      (at) => mt.echo[mtWord[at]] >= SURE && isImplied(mt.analysis, mt.tokens[mtWord[at]]),
    );
  const rendersImplied = (at: number): boolean => match.support[at] >= SURE && implying.includes(sourceOf[at]);
  /** "Not unwise" for "not advisable". */
  const isDoubled = (negation: number): boolean =>
    wordsBeside(match.analysis, negation, 1, 2).some(
      (at) => isImplied(match.analysis, match.tokens[at]) && match.echo[at] < 1 && !rendersImplied(at),
    );
  // Links are patchy and the translation may be wrong, so one of the two is enough only if it is sure of the word.
  const isFounded = (at: number): boolean =>
    (inSource.partners.has(at) && inMt.partners.has(at)) ||
    (inSource.isClose(at) && !isSaidTwice(inSource.partners.get(at) as number)) ||
    (inMt.isClose(at) && (sourceCount >= own.length || implying.length > 0));
  if (own.length > Math.max(sourceCount, mtCount) || !own.every(isFounded) || own.some(isDoubled)) return true;

  const [ownAll, mtAll] = [own.length + nearNegations(match.analysis), mtCount + nearNegations(mt.analysis)];
  if (own.length > 0 && ownAll > Math.max(sourceCount, mtAll)) return true;

  if (isLostFromMt && mtCount > own.length && (sourceCount > own.length || implying.length > 0)) return true;

  return (
    sourceCount > own.length && [...inSource.lost].some((theirs) => inSource.holders(theirs).every(rendersImplied))
  );
}
