// Where the text of a missing clause can come from.

import { type AlignedSegment, alignLexically } from '../../alignment/aligned-segment.js';
import { contentWords, sentenceAt, textOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { SentenceIndex } from '../../replace/corpus/sentence-index.js';
import { entryOrigin } from '../../replace/method.js';
import { alternativeCorrections } from '../../steps/propose/alternatives.js';
import { unitOf } from '../../steps/propose/hints.js';
import type { Corrector } from '../../steps/propose/lexical.js';
import type { Answer } from '../../steps/translators/ask.js';
import { withoutRemarks } from '../../steps/translators/remarks.js';

export interface Offer {
  text: string;
  origin: string;
  /** Whether anything says that it translates the gap, or it merely has the right words. */
  attested: boolean;
}

/** Best first. */
export type Supplier = (aligned: AlignedSegment, gap: Range) => Promise<Offer[]>;

const BORROWED_SHARE = 0.5;
const RETRIEVED = 3;
const TRANSLATIONS_SOUGHT = 3;
const FEWEST_RETRIEVED_WORDS = 3;
const PAIRED_MARKS = ['()', '（）', '[]', '“”', '«»', '《》', '「」', '""', '¿?', '¡!'];

/** A gap's text, with the marks that pair with one inside it, and its final mark if it is whole sentences. */
export function wordingOf(source: Analysis, gap: Range): string {
  let { from, to } = gap;
  const inside = textOf(source, gap);
  for (const [open, close] of PAIRED_MARKS) {
    const [opens, closes] = [open, close].map((mark) => inside.split(mark).length - 1);
    const isOdd = open === close && opens % 2 === 1;
    if ((isOdd || opens > closes) && source.tokens[to]?.text === close) to++;
    else if ((isOdd || closes > opens) && source.tokens[from - 1]?.text === open) from--;
  }
  const whole = { from: sentenceAt(source, from).from, to: sentenceAt(source, to - 1).to };
  return textOf(source, unitOf(source, gap) === 'sentence' ? whole : { from, to });
}

export const fromTranslator =
  (ask: (text: string) => Promise<Answer>, notices: string[]): Supplier =>
  async ({ source }, gap) => {
    const asked = wordingOf(source, gap);
    const { text, notice } = await ask(asked);
    if (notice && !notices.includes(notice)) notices.push(notice);
    const bare = text && withoutRemarks(text, asked);
    return bare ? [{ text: bare, origin: 'translator', attested: true }] : [];
  };

/** Whether each side's words are all in the other, and neither denies what the other says. */
function hasSameWords({ source, target, coverage }: AlignedSegment): boolean {
  const isCovered = ({ tokens }: Analysis, anchored: boolean[]): boolean =>
    tokens.every(({ content }, at) => !content || anchored[at]);
  const negations = ({ tokens }: Analysis): boolean => tokens.some(({ negation }) => negation);
  return (
    isCovered(source, coverage.source.anchored) &&
    isCovered(target, coverage.target.anchored) &&
    negations(source) === negations(target)
  );
}

/** A memory's translation of exactly the gap, then human clauses that a search for its words finds. */
export const fromCorpus =
  (index: SentenceIndex, corrector: Corrector): Supplier =>
  async ({ pair, source }, gap) => {
    const text = wordingOf(source, gap);
    const remembered = [...new Set([text, textOf(source, gap)])].flatMap((key) => [...index.translationsOf(key)]);
    const words = contentWords(source, gap);
    const sought = (words.length < FEWEST_RETRIEVED_WORDS ? [] : words)
      .flatMap((at) => corrector(source, { from: at, to: at + 1 }).slice(0, TRANSLATIONS_SOUGHT))
      .flatMap(({ tokens }) => tokens);
    const missing = pair.source.analyse(text);
    const retrieved = (['clause', 'sentence'] as const)
      .flatMap((level) => index.retrieve(sought, level, RETRIEVED))
      .map((found) => index.candidate(found))
      .filter((candidate) => hasSameWords(alignLexically(pair, missing, pair.target.analyse(candidate.text))));
    return [...remembered.slice(0, RETRIEVED).map((entry) => ({ text: entry.text, entry })), ...retrieved].map(
      ({ text: offered, entry }) => ({
        text: offered,
        origin: entryOrigin(entry),
        attested: remembered.includes(entry) || (entry.source?.includes(textOf(source, gap)) ?? false),
      }),
    );
  };

/** The stretches of other engines' translations that are linked to most of the gap, the longest first. */
export function fromAlternatives(alternatives: () => Promise<readonly AlignedSegment[]>): Supplier {
  return async (_, gap) =>
    alternativeCorrections(await alternatives(), gap)
      .filter(({ attestation }) => attestation.engineSupport >= BORROWED_SHARE)
      .sort((a, b) => b.text.length - a.text.length)
      .map(({ text, origin }) => ({ text, origin, attested: true }));
}
