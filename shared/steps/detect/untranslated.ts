// Target words that hold a source word's place without translating it: `<unk>`, a copy, or a garbled name.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { isWeaklyAligned } from '../../alignment/words/support.js';
import { isAcronym } from '../../alignment/words/symbols.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { contentWords, spanOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import { scriptOf, scriptsOf } from '../../language/triage/scripts.js';
import type { CandidateSpan, Detected, Issue } from './issue.js';

const REACH = 3;
const LONGEST_NAME = 4;
const SHORT_LABEL = 2;
const PROSE = 10;
/** In a segment with code in it, a word that was kept may be an identifier. */
const CODE = /[`=]|>>>|\w_\w|\w\(\)|<code\b/;
const CERTAIN = 0.95;

const single = (at: number): Range => ({ from: at, to: at + 1 });

/** How far a target token is from where the source's neighbours say that some source tokens belong. */
function distanceFromGap({ coverage }: AlignedSegment, range: Range, j: number): number {
  const { left, right } = coverage.gapRound(range.from, range.to);
  return Math.min(Math.abs(j - left), Math.abs(j - right)) - (left < j && j < right ? 1 : 0);
}

/** The lost source word that `<unk>` most likely stands for: near its place, and rare. */
function wordBehind(aligned: AlignedSegment, j: number, taken: Set<number>): number | undefined {
  const { pair, source, links } = aligned;
  const { from, to } = links.sentences.beads[links.sentences.ofTarget[j]].source;
  let [best, lowest]: [number | undefined, number] = [undefined, 2 * REACH];
  for (let i = from; i < to; i++) {
    if (!source.tokens[i].content || isWeaklyAligned(links.sourceSupport[i]) || taken.has(i)) continue;
    const cost =
      distanceFromGap(aligned, single(i), j) + Math.log10(1 + (pair.lexicon?.count(links.sourceIds[i]) ?? 0));
    if (cost < lowest) [best, lowest] = [i, cost];
  }
  return best;
}

/** Whether a target word is in the source's script, where the target's readers cannot be expected to read it. */
function isForeignScript({ pair }: AlignedSegment, { text }: Token): boolean {
  const script = scriptOf(text) ?? 'Latn';
  return script !== 'Latn' && scriptsOf(pair.from).includes(script) && !scriptsOf(pair.to).includes(script);
}

/** Asked for each copied word, so reading the whole source each time would be quadratic. */
const summaryOf = memoiseWeakly((source: Analysis) => ({
  words: contentWords(source).length,
  hasCode: CODE.test(source.text),
}));

const latinNamesIn = memoiseWeakly(
  ({ tokens }: Analysis) => new Set(tokens.flatMap(({ text }) => (/^[A-Z][a-z]/.test(text) ? text : []))),
);

/** Whether a word that both sides have belongs to the source language alone. */
function isLeftAsItWas({ pair, source, target, links }: AlignedSegment, token: Token, i: number): boolean {
  const original = source.tokens[i];
  if (!pair.lexicon || original?.norm !== token.norm || !original.content || token.text.length < 4) return false;
  if (/\d|.\p{Lu}/u.test(original.text) || !scriptsOf(pair.from).includes(scriptOf(token.text) ?? '')) return false;
  // A label that stays as it is was meant to, and so was a product's name in the Latin alphabet outside running prose.
  const isLatinName = /^[A-Z]/.test(token.text) && !scriptsOf(pair.to).includes('Latn');
  const { words, hasCode } = summaryOf(source);
  if (
    words <= SHORT_LABEL ||
    (isLatinName && (words < PROSE || !pair.target.profile.typography.respellsNames)) ||
    hasCode
  )
    return false;
  // A translation that keeps several names in Latin letters has a style, which one changed name would break.
  if (isLatinName && latinNamesIn(target).size > 1) return false;
  const isKnown = pair.target.spaced && (pair.languageModel?.knows(token.norm) ?? true);
  return !isKnown && (!original.name || links.peak[i] > 0 || pair.source.profile.typography.capitalisesNouns === true);
}

/** A word of a name, title or gloss that was kept whole: "Mohamed Morsi", "Hôtel-Dieu", 英格兰银行 (Bank of England). */
function isInKeptPhrase({ source, target, links }: AlignedSegment, j: number): boolean {
  const isCopy = (at: number): boolean =>
    target.tokens[at]?.kind === 'word' && source.tokens[links.sourceOf[at]]?.text === target.tokens[at].text;
  const isLatinInChinese = (at: number): boolean =>
    !target.language.spaced && /^[a-z]/.test(target.tokens[at]?.norm ?? '');
  const isBracketed = target.tokens[j - 1]?.norm === '(' && target.tokens[j + 1]?.norm === ')';
  const isCapital = (at: number): boolean => /^\p{Lu}/u.test(source.tokens[links.sourceOf[at]].text);
  const besideCopy = [j - 1, j + 1].some((at) => isLatinInChinese(at) || (isCopy(at) && isCapital(at) && isCapital(j)));
  return besideCopy || isBracketed || ((isCapital(j) || !target.language.spaced) && !standsAlone(target, j));
}

/** Part of "O'Malley", "Fla." or "Jean-Luc" cannot be swapped without spoiling the rest. */
function standsAlone({ tokens }: Analysis, j: number): boolean {
  const isJoiner = (token?: Token): boolean => /^['-]/.test(token?.norm ?? '') && token?.norm !== "'s";
  const isAbbreviated =
    tokens[j + 1]?.norm === '.' &&
    j + 2 < tokens.length &&
    !/^\p{Lu}/u.test(tokens[j + 2].text) &&
    /^\p{Lu}/u.test(tokens[j].text);
  return !isJoiner(tokens[j - 1]) && !isJoiner(tokens[j + 1]) && !isAbbreviated;
}

function namesOf({ tokens }: Analysis, isUncovered: (at: number) => boolean): Range[] {
  const names: Range[] = [];
  tokens.forEach((_, at) => {
    if (!isUncovered(at)) return;
    const last = names.at(-1);
    if (last?.to === at) last.to++;
    else names.push(single(at));
  });
  return names.filter(({ from, to }) => to - from <= LONGEST_NAME);
}

/** Source names with no link, each with the unexplained name or unknown word that stands in its place. */
function garbledNames(aligned: AlignedSegment): CandidateSpan[] {
  const { pair, source, target, links } = aligned;
  const lost = namesOf(
    source,
    (i) => source.tokens[i].name && !isAcronym(source.tokens[i]) && !isWeaklyAligned(links.sourceSupport[i]),
  );
  // With no other words to go by, a different name is as likely the place's name in the target language.
  if (lost.length === 0 || aligned.coverage.source.anchored.filter(Boolean).length < 2) return [];
  const uncoveredNames = namesOf(target, (j) => {
    const { kind, name, content, norm } = target.tokens[j];
    if (isAcronym(target.tokens[j])) return false;
    return (
      kind === 'word' &&
      content &&
      !isWeaklyAligned(links.targetBest[j]) &&
      standsAlone(target, j) &&
      (name || pair.languageModel?.knows(norm) === false)
    );
  });
  return lost.flatMap((range) => {
    const near = uncoveredNames.filter(
      ({ from, to }) =>
        Math.min(distanceFromGap(aligned, range, from), distanceFromGap(aligned, range, to - 1)) <= REACH,
    );
    return near.length === 1 ? { kind: 'name' as const, range, replaces: near[0] } : [];
  });
}

export function checkUntranslated(aligned: AlignedSegment): Detected {
  const { pair, source, target, links } = aligned;
  const issues: Issue[] = [];
  const candidateSpans: CandidateSpan[] = pair.lexicon ? garbledNames(aligned) : [];
  const taken = new Set<number>();
  target.tokens.forEach((token, j) => {
    const isUnknown = token.kind === 'unknown' && source.tokens[links.sourceOf[j]]?.kind !== 'unknown';
    if (!isUnknown && token.kind !== 'word') return;
    const i = isUnknown ? (wordBehind(aligned, j, taken) ?? -1) : links.sourceOf[j];
    const isCertain =
      isUnknown || (i >= 0 && isForeignScript(aligned, token) && !/[("]/.test(target.tokens[j - 1]?.norm ?? ''));
    if (!isCertain && (!isLeftAsItWas(aligned, token, i) || isInKeptPhrase(aligned, j))) return;
    taken.add(i);
    // 10 月 is October, not ten months.
    const isUnit = source.tokens[i - 1]?.kind === 'number' && token.text.length === 1;
    if (i >= 0 && !isUnit)
      candidateSpans.push({ kind: isUnknown ? 'unknown' : 'untranslated', range: single(i), replaces: single(j) });
    if (!isCertain) return;
    const { start, end } = token;
    const where = spanOf(source, i >= 0 ? single(i) : links.sentences.beads[links.sentences.ofTarget[j]].source);
    issues.push({
      kind: 'omission',
      ...where,
      target: { start, end },
      at: start,
      severity: 'major',
      confidence: CERTAIN,
    });
  });
  return { issues, candidateSpans };
}
