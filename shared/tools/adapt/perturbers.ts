// The ways in which engines damage a translation.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { isAligned } from '../../alignment/words/support.js';
import type { Splice } from '../../base/text/spans.js';
import { clausesOf, trimmed } from '../../language/analysis/clauses.js';
import { spanOf, textOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Range, Token } from '../../language/language.js';
import type { Random } from '../../ml/random.js';

export interface TargetChange {
  /** The target tokens to take out. */
  range: Range;
  text?: string;
  /** The meaning is still there, or at least something stands for it. */
  harmless?: boolean;
}

/** `stranger` is a content word of another sentence. */
export type Perturber = (aligned: AlignedSegment, random: Random, stranger: Token) => TargetChange | undefined;

const pick = <T>(items: readonly T[], random: Random): T | undefined => items[Math.floor(random() * items.length)];

function pickWord(
  { target, links }: AlignedSegment,
  random: Random,
  passes: (token: Token) => boolean = () => true,
): Range | undefined {
  const from = pick(
    target.tokens.flatMap((token, j) => (token.content && isAligned(links.targetSupport[j]) && passes(token) ? j : [])),
    random,
  );
  return from === undefined ? undefined : { from, to: from + 1 };
}

export const dropWord = (aligned: AlignedSegment, random: Random): TargetChange | undefined => {
  const range = pickWord(aligned, random);
  return range && { range };
};

/** Takes the conjunction, article or preposition along, which leaves the sentence fluent, as neural engines do. */
export const dropPhrase = (aligned: AlignedSegment, random: Random): TargetChange | undefined => {
  const { tokens } = aligned.target;
  const range = pickWord(aligned, random, ({ tag }) => tag !== 'VERB');
  if (!range) return undefined;
  const isNominal = (token?: Token): boolean => token?.kind === 'word' && ['NOUN', 'PROPN', 'ADJ'].includes(token.tag);
  const longest = 1 + Math.floor(random() * 3);
  while (range.to - range.from < longest && isNominal(tokens[range.to])) range.to++;
  if (isNominal(tokens[range.to])) return { range };
  while (range.to - range.from < 4 && isNominal(tokens[range.from - 1])) range.from--;
  while (['DET', 'ADP', 'CCONJ'].includes(tokens[range.from - 1]?.tag)) range.from--;
  return { range };
};

/** The last item of a list goes with its conjunction, and leaves no trace. */
export const dropListItem: Perturber = ({ target: { tokens }, links }, random) => {
  const isNoun = (j: number): boolean =>
    ['NOUN', 'PROPN'].includes(tokens[j]?.tag) && isAligned(links.targetSupport[j]);
  const items = tokens.flatMap(({ tag }, from) => {
    const noun = tokens[from + 1]?.tag === 'DET' ? from + 2 : from + 1;
    const isItem = tag === 'CCONJ' && isNoun(from - 1) && isNoun(noun) && !isNoun(noun + 1);
    return isItem ? { range: { from, to: noun + 1 } } : [];
  });
  return pick(items, random);
};

export const dropClause: Perturber = ({ target }, random) => {
  const units = target.sentences.length > 1 && random() < 0.5 ? target.sentences : clausesOf(target);
  const unit = pick(units, random);
  if (!unit || unit.to - unit.from > 0.6 * target.tokens.length) return undefined;
  const isLast = unit.to === target.tokens.length && units !== target.sentences;
  return { range: isLast ? { from: Math.max(0, unit.from - 1), to: trimmed(target, unit).to } : unit };
};

export const leaveUnknown: Perturber = (aligned, random) => {
  const range = pickWord(aligned, random, ({ tag }) => tag === 'NOUN' || tag === 'PROPN' || tag === 'ADJ');
  if (!range) return undefined;
  const original = aligned.source.tokens[aligned.links.sourceOf[range.from]];
  return original.norm === aligned.target.tokens[range.from].norm
    ? undefined
    : { range, text: random() < 0.7 ? '<unk>' : original.text };
};

export const paraphrase: Perturber = (aligned, random, stranger) => {
  const range = pickWord(aligned, random, ({ name, kind }) => !name && kind === 'word');
  return range && { range, text: stranger.text, harmless: true };
};

export const addWord: Perturber = (aligned, random, stranger) => {
  const from = pickWord(aligned, random)?.from;
  return from === undefined ? undefined : { range: { from, to: from }, text: stranger.text, harmless: true };
};

/** The change to the text, with its spaces and capitals put right. */
export function spliceOf({ target }: AlignedSegment, { range, text = '' }: TargetChange): Splice {
  const { start, end } = spanOf(target, range);
  const [before, after] = [target.text.slice(0, start), target.text.slice(end)];
  if (text) return { start, end, text: (start === end && target.language.spaced ? ' ' : '') + text };
  if (range.from === 0) {
    const [opening = '', letter = ''] = /^\s*(\p{Ll})?/u.exec(after) ?? [];
    const isCapital = /^\p{Lu}/u.test(textOf(target, range));
    return { start: 0, end: end + opening.length, text: isCapital ? letter.toUpperCase() : letter };
  }
  return { start: /^[\p{L}\p{N}]/u.test(after) ? start : before.trimEnd().length, end, text };
}

/** The source tokens that some target tokens translate. Unlinked ones between them are taken to be theirs too. */
export function sourceTokensOf({ source, links, coverage }: AlignedSegment, { from, to }: Range): Float32Array {
  const owned = Float32Array.from(
    links.targetOf,
    (j, i) => +(from <= j && j < to && source.tokens[i].content && isAligned(links.sourceSupport[i])),
  );
  const [first, last] = [owned.indexOf(1), owned.lastIndexOf(1)];
  for (let i = first + 1; i < last; i++) {
    const { before, after } = coverage.gapRound(i, i + 1);
    if (!coverage.source.anchored[i] && owned[before] === 1 && owned[after] === 1) owned[i] = 1;
  }
  // Of a long stretch, the links miss the edges as well.
  for (const clause of to - from > 4 ? clausesOf(source) : []) {
    const anchors = tokensOf(source, clause).flatMap((_, k) =>
      coverage.source.anchored[clause.from + k] ? clause.from + k : [],
    );
    if (anchors.length > 0 && anchors.every((i) => owned[i] === 1)) owned.fill(1, clause.from, clause.to);
  }
  return owned;
}
