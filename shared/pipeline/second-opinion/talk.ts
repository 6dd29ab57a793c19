// Chat at either end of a candidate: text without which the source is covered as well. Chance links cannot hide that.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { hasFinalStop } from '../../alignment/sentences/evidence.js';
import { textOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { namesOf } from '../../language/markup/wrappers.js';
import { deviationOf } from './weakness.js';

/** The start or the end of a candidate. Weights are in words. */
interface Edge extends Range {
  /** The weight that it must add to what is covered of the source. */
  needs: number;
  /** Whether it may instead be a free translation of the source's start or end. */
  mayBeFree?: boolean;
}

/** The share of its own weight that an edge must add, and that a translator's sentence too many must. */
const SHARE = { usual: 0.3, extra: 0.45 };
/** One chance link adds less. */
const CHANCE_LINK = 0.8;
/** A lighter sentence, tail or clause may well have no links. */
const LIGHT = { sentence: 2, tail: 1.2, clause: 0.2 };
/** An edge is a free translation if the source's end lacks this weight without it, or the rest is this much too short. */
const FREE = { weight: 1, deviation: -1 };
/** Chat is seldom longer. */
const MOST_CLAUSES = 2;
const STOP = /^["\p{Pi}\p{Pf}„「」『』.!?。！？]$/u;
const PAUSE = /^[,，،;；:：(（—–…]$/u;

export const allOf = ({ tokens }: Analysis): Range => ({ from: 0, to: tokens.length });

/** The tokens that follow a mark, between the first word and the last. */
function cutsAfter({ tokens }: Analysis, ...marks: RegExp[]): number[] {
  const isWord = ({ kind }: { kind: string }): boolean => kind === 'word';
  const [first, last] = [tokens.findIndex(isWord), tokens.findLastIndex(isWord)];
  return [...tokens.keys()].filter(
    (at) => first < at && at <= last && marks.some((mark) => mark.test(tokens[at - 1].text)),
  );
}

function edgesIn({ coverage }: AlignedSegment, ranges: readonly Range[], light: number, share = SHARE.usual): Edge[] {
  return ranges
    .map((range) => ({ range, weight: coverage.target.weight.in(range) }))
    .flatMap(({ range, weight }) => (weight > light ? { ...range, needs: share * weight } : []));
}

/** The first and the last sentence, and what follows the last stop or quotation mark, where no sentence may be cut. */
function sentenceEdges(aligned: AlignedSegment, isAnswer: boolean): Edge[] {
  const { source, target } = aligned;
  const { sentences, tokens } = target;
  const last = sentences[sentences.length - 1];
  const tail = cutsAfter(target, STOP).at(-1) ?? 0;
  const tails = edgesIn(aligned, tail > last.from ? [{ from: tail, to: tokens.length }] : [], LIGHT.tail);
  const outer = sentences.length > 1 ? [sentences[0], last] : [];
  if (sentences.length <= source.sentences.length) return [...edgesIn(aligned, outer, LIGHT.sentence), ...tails];
  if (!isAnswer) return [...edgesIn(aligned, outer, 0), ...tails];
  const worded = outer.filter((sentence) => tokensOf(target, sentence).some(({ kind }) => kind === 'word'));
  const least = source.sentences.length > 1 ? 0 : CHANCE_LINK;
  const extra = edgesIn(aligned, worded, -1, SHARE.extra);
  return [...extra.map((edge) => ({ ...edge, needs: Math.max(edge.needs, least) })), ...tails];
}

/** Chat that runs on from the translation brings its own last mark with it. */
const endsInOwn = ({ source, target }: AlignedSegment, mark: string): boolean =>
  target.tokens.at(-1)?.norm === mark && !source.tokens.some(({ norm }) => norm.includes(mark));

function clauseEdges(aligned: AlignedSegment): Edge[] {
  const { source, target, coverage } = aligned;
  const end = target.tokens.length;
  const cuts = cutsAfter(target, STOP, PAUSE);
  const exclaims = endsInOwn(aligned, '!');
  // Nothing need stand between the translation and the chat, least of all where the source has no stop.
  const unlinked = coverage.target.anchored.lastIndexOf(true) + 1;
  const isLikely = exclaims || (hasFinalStop(target) && !hasFinalStop(source));
  const mayRunOn = unlinked > 0 && (isLikely || coverage.target.weight.over(unlinked) > LIGHT.tail);
  const heads = cuts.slice(0, MOST_CLAUSES).map((to) => ({ from: 0, to }));
  const tails = [...cuts.slice(-MOST_CLAUSES), ...(mayRunOn ? [unlinked] : [])].map((from) => ({ from, to: end }));
  return [
    ...edgesIn(aligned, heads, LIGHT.clause).map((edge) => ({ ...edge, mayBeFree: true })),
    ...edgesIn(aligned, tails, LIGHT.clause).map((edge) => ({ ...edge, mayBeFree: !exclaims })),
  ];
}

async function isTalk({ pair, source, target, coverage }: AlignedSegment, edge: Edge): Promise<boolean> {
  const isHead = edge.from === 0;
  const rest = isHead ? { from: edge.to, to: target.tokens.length } : { from: 0, to: edge.from };
  const without = await alignSegment(pair, source, pair.target.analyse(textOf(target, rest)));
  const left = without.coverage.source;
  if (left.uncovered.over() - coverage.source.uncovered.over() >= edge.needs) return false;
  const unmatched = isHead ? left.uncoveredRun(-1, 1) : left.uncoveredRun(source.tokens.length, -1);
  const isFree =
    unmatched >= FREE.weight || deviationOf(without, allOf(source), allOf(without.target)) < FREE.deviation;
  return !(edge.mayBeFree && isFree);
}

/** "In German that is …" */
function namesItsLanguage({ pair, source, target, coverage }: AlignedSegment): boolean {
  const names = namesOf(`${pair.to} ${pair.from}`);
  return (
    !names.some((name) => source.text.toLowerCase().includes(name)) &&
    target.tokens.some(
      ({ text }, at) => !coverage.target.anchored[at] && names.some((name) => text.toLowerCase().startsWith(name)),
    )
  );
}

/** A translator's answer is searched clause by clause. That costs a few right ones, which can be asked for again. */
export async function hasTalk(aligned: AlignedSegment, isAnswer: boolean): Promise<boolean> {
  // A lone clause may rightly gain an exclamation mark, as an imperative does in some languages.
  const signsOff = endsInOwn(aligned, '!') && cutsAfter(aligned.target, STOP, PAUSE).length > 0;
  if (isAnswer && (signsOff || endsInOwn(aligned, '?') || namesItsLanguage(aligned))) return true;
  for (const edge of [...sentenceEdges(aligned, isAnswer), ...(isAnswer ? clauseEdges(aligned) : [])])
    if (await isTalk(aligned, edge)) return true;
  return false;
}
