// Text that is no part of any sentence: pieces of a tag, words in a third script, words before the start or after the end.
import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { isAligned } from '../../alignment/words/support.js';
import type { Span } from '../../base/contract.js';
import { isCapitalised } from '../../base/text/normalise.js';
import { spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Range, Token } from '../../language/language.js';
import { scriptOf, scriptsOf } from '../../language/triage/scripts.js';

/** One end of a tag without the other. A bare > or < may be an arrow or a comparison, except at an end of the text. */
const TAG_PIECE =
  /<\s?\/\s?[A-Za-z]*\s?>?|<[a-z]\w*\b(?: [\w-]+=\S*)*(?![^<>]{0,200}>)|(?:\b[\w-]+=)?["'][^\s"'<>]*["']?\s?\/?>|\/\s?[a-z]*\s?>|^\s*[a-z]+>|\s<\s*$/g;
/** More words than this at an end are a clause, which `additions.ts` judges. */
const MOST_WORDS = 5;
const LEAD_WORDS = 3;
/** How much closer to the source's, as a log, the length must come without a part, and how well the rest must cover it. */
const ADDED = { withWords: 0.3, byLength: 0.55, sourceUncovered: 0.4 };
const STOP = /^[.!?।]$/;

function tagPieces({ source, target }: AlignedSegment): Span[] {
  const isBare = ({ kind, text }: Token): boolean => kind === 'punctuation' && /^[<>]$/.test(text);
  if (source.tokens.some(isBare) || !target.tokens.some(isBare)) return [];
  return Array.from(target.text.matchAll(TAG_PIECE), ({ 0: text, index }) => ({
    start: index,
    end: index + text.trimEnd().length,
  })).filter((span) => {
    const { from, to } = tokensIn(target, span);
    return target.tokens.slice(from, to).some(isBare);
  });
}

/** Words that the source lacks, in a script that the translation's language does not use. */
function foreignWords({ pair, source, target }: AlignedSegment): Range[] {
  const own = scriptsOf(pair.to);
  if (own.length === 0) return [];
  const known = source.text.toLowerCase();
  const runs: Range[] = [];
  target.tokens.forEach(({ kind, text }, at) => {
    const script = kind === 'word' ? scriptOf(text) : undefined;
    if (!script || own.includes(script) || known.includes(text.toLowerCase())) return;
    // Every language borrows names, units and letters from the Latin and Greek alphabets.
    if (script === 'Latn' ? !/^[a-z]{3,}$/.test(text) : text.length < 2) return;
    const last = runs.at(-1);
    if (last?.to === at) last.to++;
    else runs.push({ from: at, to: at + 1 });
  });
  const isGloss = ({ from }: Range): boolean => /^["(#@]$/.test(target.tokens[from - 1]?.norm ?? '');
  return runs.filter(
    (run) => !isGloss(run) && (run.to - run.from > 1 || scriptOf(target.tokens[run.from].text) !== 'Latn'),
  );
}

function isUnaccounted({ target, links }: AlignedSegment, { from, to }: Range): boolean {
  const words = target.tokens.slice(from, to);
  return (
    words.length <= MOST_WORDS &&
    words.some(({ content }) => content) &&
    words.every(({ kind }, at) => kind === 'word' && !isAligned(links.targetSupport[from + at]))
  );
}

/** Lower-case words before the capital with which the sentence starts. */
function beforeStart(aligned: AlignedSegment): Range[] {
  const { source, target, links } = aligned;
  const to = target.tokens.findIndex(({ text }) => !/^\p{Ll}/u.test(text));
  const first = target.tokens[to];
  if (to < 1 || !/^\p{Lu}\p{Ll}/u.test(first.text) || /^\p{Ll}/u.test(source.text)) return [];
  const original = source.tokens[links.sourceOf[to]];
  const hasNoOtherCause =
    !first.content ||
    links.sourceOf[to] === 0 ||
    (original &&
      !isCapitalised(original.text) &&
      !original.name &&
      !target.language.profile.typography.capitalisesNouns);
  return hasNoOtherCause && isUnaccounted(aligned, { from: 0, to }) ? [{ from: 0, to }] : [];
}

/** Words after the full stop with which the source ends. */
function afterEnd(aligned: AlignedSegment): Range[] {
  const { source, target, coverage } = aligned;
  const from = target.tokens.findLastIndex(({ norm }) => STOP.test(norm)) + 1;
  const range = { from, to: target.tokens.length };
  const stops = ({ tokens }: typeof source): number => tokens.filter(({ norm }) => STOP.test(norm)).length;
  const endsAlike = STOP.test(source.tokens.at(-1)?.norm ?? '') && stops(source) === stops(target);
  // A short word's stop may be an abbreviation's, and a number's an ordinal's.
  const last = target.tokens[from - 2];
  const isEnd = target.tokens[from - 1]?.text !== '.' || (last?.kind === 'word' && last.text.length > 3);
  return from > 1 && endsAlike && isEnd && isUnaccounted(aligned, range) && coverage.lengthRatio() > 0 ? [range] : [];
}

/** Words before a colon that the source lacks, and a last sentence that it lacks, in a translation that is far too long. */
function outsideText({ pair, source, target, coverage }: AlignedSegment): Range[] {
  const colon = /[:：]/.test(source.text) ? -1 : target.tokens.findIndex(({ norm }) => norm === ':');
  const last = target.sentences.length > source.sentences.length ? target.sentences.at(-1) : undefined;
  const parts = [
    ...(colon >= LEAD_WORDS
      ? [
          [
            { from: 0, to: colon },
            { from: colon, to: target.tokens.length },
          ],
        ]
      : []),
    ...(last ? [[last, { from: 0, to: last.from }]] : []),
  ];
  const isAdded = ([{ from, to }, rest]: Range[]): boolean =>
    coverage.lengthRatio() - Math.abs(coverage.lengthRatio(undefined, rest)) >=
      (checksWords(pair) ? ADDED.withWords : ADDED.byLength) &&
    !coverage.target.anchored.slice(from, to).includes(true) &&
    (!checksWords(pair) || coverage.source.uncoveredShare() <= ADDED.sourceUncovered);
  return parts.filter(isAdded).map(([part]) => part);
}

export const strayText = (aligned: AlignedSegment): Span[] => [
  ...tagPieces(aligned),
  ...[...beforeStart(aligned), ...afterEnd(aligned), ...outsideText(aligned), ...foreignWords(aligned)].map((range) =>
    spanOf(aligned.target, range),
  ),
];
