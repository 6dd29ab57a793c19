// Proves that part of an answer is a whole translation, and that the source has nothing behind the rest.
import { type AlignedSegment, alignLexically, alignSegment } from '../../alignment/aligned-segment.js';
import { textSimilarity } from '../../alignment/encoder/text-similarity.js';
import { checksWords, type Pair } from '../../alignment/pair.js';
import { lengthDeviation, pairVariance, runningLengths } from '../../alignment/sentences/evidence.js';
import { isAligned } from '../../alignment/words/support.js';
import type { Span } from '../../base/contract.js';
import { contains, overlaps } from '../../base/text/spans.js';
import { clausesOf } from '../../language/analysis/clauses.js';
import { tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { compareMarkup } from '../../language/markup/compare.js';
import type { MarkupItem } from '../../language/markup/items.js';
import { isCommentary, type Unwrapping, unwrappings } from '../../language/markup/wrappers.js';
import { triage } from '../../language/triage/triage.js';

/** In standard deviations, how far the length of a whole translation may be from its source's. */
const USUAL_LENGTH = 3;
/** Aligning is the costly step, so only the parts of the likeliest lengths are tried. */
const MOST_TRIED = 3;
/** A whole translation covers this share of its source's weight, or is this similar to it for the encoder. */
const LEAST_COVERED = 0.38;
const LEAST_SIMILARITY = 0.6;
/** The most weight of the source that the rest of the answer may cover. */
const BEHIND = 0.5;
/** With only a colon to go by: how much too long the answer must be, in standard deviations, and its lead-in in words. */
const UNMARKED = { deviation: 2, words: 3 };
/** How much less adequate than the part its neighbours must be. A second version may follow the first. */
const RIVAL = { before: 0.2, after: -0.05 };
const QUOTATION = /["“„«「][^"“”„«»「」]{1,200}["“”»」]/g;

/** The weight of the source words that only the text outside a span translates. A remark may quote any. */
function weightBehind(whole: AlignedSegment, part: AlignedSegment, span: Span): number {
  const { source, target, links, coverage } = whole;
  const quotations = Array.from(target.text.matchAll(QUOTATION), ({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
  }));
  // An answer may repeat its source before it translates it.
  const copyAt = target.text.indexOf(source.text.trim());
  if (copyAt >= 0) quotations.push({ start: copyAt, end: copyAt + source.text.trim().length });
  const namesWords = isCommentary(`${target.text.slice(0, span.start)} ${target.text.slice(span.end)}`);
  return source.tokens.reduce((sum, { norm }, at) => {
    const counterpart = target.tokens[links.targetOf[at]];
    if (
      !counterpart ||
      contains(span, counterpart) ||
      (namesWords && counterpart.norm === norm) ||
      quotations.some((quotation) => contains(quotation, counterpart))
    )
      return sum;
    return sum + Math.max(0, part.coverage.source.uncovered.values[at] - coverage.source.uncovered.values[at]);
  }, 0);
}

/** A greeting or a sign-off has little weight, or a free translation. So the source's clause at a cut end must be found in the part. */
function coversEnds({ source, links }: AlignedSegment, { text }: Analysis, span: Span): boolean {
  const clauses = clausesOf(source).filter((clause) => tokensOf(source, clause).some(({ kind }) => kind === 'word'));
  const isFound = (clause: Range): boolean =>
    tokensOf(source, clause).some(
      ({ kind }, at) => kind === 'word' && isAligned(links.sourceSupport[clause.from + at]),
    );
  const ends = [
    { rest: text.slice(0, span.start), clause: clauses[0] },
    { rest: text.slice(span.end), clause: clauses.at(-1) },
  ];
  return ends.every(({ rest, clause }) => !clause || !/\p{L}/u.test(rest) || isCommentary(rest) || isFound(clause));
}

/** From 0 to 1, how well a text translates a source. The words of a short text link poorly, so the encoder reads it whole. */
async function adequacyOf(pair: Pair, source: Analysis, text: Analysis): Promise<number> {
  const similarity = await textSimilarity(pair.encoder, source, text);
  if (similarity !== undefined) return similarity;
  const { links, coverage } = alignLexically(pair, source, text);
  const { weight, uncovered } = coverage.source;
  if (weight.over() > 0) return 1 - uncovered.over() / weight.over();
  return source.tokens.some(({ kind }, at) => kind === 'word' && isAligned(links.sourceSupport[at])) ? 1 : 0;
}

/** Whether a part translates the source, and the text round it does not, or else the part may be the remark. */
async function isTheTranslation(
  { pair, source, target }: AlignedSegment,
  { text }: Analysis,
  span: Span,
): Promise<boolean> {
  const adequacy = await adequacyOf(pair, source, target);
  if (adequacy < (pair.encoder ? LEAST_SIMILARITY : LEAST_COVERED)) return false;
  for (const [rest, margin] of [
    [text.slice(0, span.start), RIVAL.before],
    [text.slice(span.end), RIVAL.after],
  ] as const) {
    if (!/\p{L}/u.test(rest) || isCommentary(rest) || rest.includes(source.text.trim())) continue;
    if ((await adequacyOf(pair, source, pair.target.analyse(rest))) > adequacy - margin) return false;
  }
  return true;
}

/** Whether every word of the source has its translation in the part, and the words before the part translate none. */
function isAccountedFor(whole: AlignedSegment, { source, target, coverage }: AlignedSegment, span: Span): boolean {
  const lead = tokensOf(whole.target, tokensIn(whole.target, { start: 0, end: span.start }));
  return (
    lead.filter(({ kind }) => kind === 'word').length >= UNMARKED.words &&
    !/^\p{Ll}/u.test(target.text) &&
    !lead.some((_, at) => whole.coverage.target.anchored[at]) &&
    source.tokens.every(({ content }, at) => !content || coverage.source.anchored[at])
  );
}

/** The span of the translation in an answer that has something round it. Nothing if that is not proved. */
export async function findTranslation(pair: Pair, source: Analysis, answer: Analysis): Promise<Span | undefined> {
  const parts = unwrappings(source, answer);
  if (parts.length === 0) return undefined;
  const [wanted, lengths] = [runningLengths(source)[source.tokens.length], runningLengths(answer)];
  const lengthOf = (span: Span): number => {
    const { from, to } = tokensIn(answer, span);
    return lengths[to] - lengths[from];
  };
  const deviation = (span: Span): number => lengthDeviation(wanted, lengthOf(span), pairVariance(source, answer));
  const wholeDeviation = deviation({ start: 0, end: answer.text.length });
  const takesWords = ({ start, end }: Span): boolean =>
    /\p{L}/u.test(`${answer.text.slice(0, start)} ${answer.text.slice(end)}`.replace(/```[\w-]*\s*\n|<[^<>]*>/g, ''));
  let whole: AlignedSegment | undefined;

  /** Lower is better. */
  async function costOf(span: Unwrapping): Promise<number | undefined> {
    const text = pair.target.analyse(answer.text.slice(span.start, span.end));
    if (triage(source, text)) return undefined;
    if (!takesWords(span)) return 0;
    const misfit = Math.abs(deviation(span));
    // Where words alone mark the cut, it must bring the length closer, or take a remark and no sentence.
    const keepsSentences = text.sentences.length >= source.sentences.length;
    const isRemark = keepsSentences && isCommentary(answer.text);
    if (!span.isDelimited && !isRemark && misfit >= Math.abs(wholeDeviation)) return undefined;
    const isLeftBehind = ({ family, text }: MarkupItem): boolean => family === 'address' || answer.text.includes(text);
    if (compareMarkup(source, text).lost.some(isLeftBehind)) return undefined;
    const part = await alignSegment(pair, source, text);
    whole ??= await alignSegment(pair, source, answer);
    const lacksSentence = part.links.sentences.beads.some(
      ({ target, confidence = 0 }) => target.from === target.to && confidence > 0.5,
    );
    // What follows a fence is often a second version, which covers the source as well as the first.
    if (span.isFenced && !lacksSentence) return -1 / (1 + span.start);
    if (lacksSentence || weightBehind(whole, part, span) > BEHIND) return undefined;
    if (/^\p{Ll}/u.test(text.text) && /^\p{Lu}/u.test(source.text)) return undefined;
    if (span.isUnmarked && !isAccountedFor(whole, part, span)) return undefined;
    if (!checksWords(pair)) {
      // Length cannot tell which of two paragraphs is the remark.
      const isMarked =
        span.isDelimited ||
        isCommentary(answer.text) ||
        parts.every((other) => other.isUnmarked || overlaps(other, span) || Math.abs(deviation(other)) > USUAL_LENGTH);
      return isMarked && (span.isDelimited || (keepsSentences && misfit < wholeDeviation)) ? misfit : undefined;
    }
    if (!coversEnds(part, answer, span)) return undefined;
    const { source: from, target: to } = part.coverage;
    if (!(await isTheTranslation(part, answer, span))) return undefined;
    return from.uncoveredShare() + to.uncoveredShare() + misfit / 10;
  }

  const tried = parts
    .filter(
      (span) =>
        !span.isUnmarked || (checksWords(pair) && wholeDeviation - Math.abs(deviation(span)) >= UNMARKED.deviation),
    )
    .filter((span) => !takesWords(span) || Math.abs(deviation(span)) <= USUAL_LENGTH)
    .sort(
      (a, b) =>
        +b.isFenced - +a.isFenced ||
        (a.isFenced ? a.start - b.start : 0) ||
        Math.abs(deviation(a)) - Math.abs(deviation(b)),
    )
    .slice(0, MOST_TRIED);
  let [best, lowest]: [Span | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const span of tried) {
    const cost = await costOf(span);
    if (cost !== undefined && cost < lowest) [best, lowest] = [{ start: span.start, end: span.end }, cost];
  }
  return best;
}

/** A translator's answer without its lead-in, note, reasoning, fence or quotes. One that has none comes back as it is. */
export async function withoutWrapper(pair: Pair, source: Analysis, answer: string): Promise<string> {
  const span = await findTranslation(pair, source, pair.target.analyse(answer));
  return span ? answer.slice(span.start, span.end) : answer;
}
