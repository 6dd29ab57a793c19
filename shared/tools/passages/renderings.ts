import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Span } from '../../base/contract.js';
import { spanOf } from '../../language/analysis/ranges.js';
import type { Range, Token } from '../../language/language.js';
import type { LexiconTranslation } from '../../language/lexicon/lexicon.js';
import { sensesOf } from '../../language/lexicon/senses.js';

/** A word of the target language that some source words may mean. */
export interface Rendering {
  /** Empty for a sense that is known only by its stem. */
  text: string;
  stem: string;
  kind: 'translation' | 'name';
  /** That a translator would use this word. */
  probability: number;
  source: Span;
  /** How far the translation leaves those source words unexplained, from 0 to 1. */
  uncovered: number;
}

type Wording = Pick<Rendering, 'text' | 'kind' | 'probability'>;

const LONGEST_PHRASE = 3;
const LEAST_PROBABILITY = 0.02;
/** What counts for a word that is known only by its parts. */
const PART_SHARE = 0.5;

const wordingOf = ({ text, origin, forward }: LexiconTranslation): Wording => ({
  text,
  kind: origin === 'names' ? 'name' : 'translation',
  probability: forward,
});

function wordingsOf({ pair }: AlignedSegment, tokens: readonly Token[]): Wording[] {
  const { lexicon, source, transliterator } = pair;
  const listed = (stems: string[]): Wording[] => (lexicon?.translations(stems) ?? []).map(wordingOf);
  const wordings = listed(tokens.map(({ stem }) => stem));
  if (tokens.length > 1) return wordings;
  const [token] = tokens;
  if (token.name) {
    const spelled = transliterator.candidates(token.text).map(({ text, probability }) => ({ text, probability }));
    return [...wordings, ...spelled].map((wording) => ({ ...wording, kind: 'name' }));
  }
  if (wordings.length > 0 || !lexicon) return wordings;
  return source
    .parts(token, lexicon.sourceStems.has)
    .flatMap((stem) => listed([stem]))
    .map((wording) => ({ ...wording, probability: wording.probability * PART_SHARE }));
}

function renderingsIn(aligned: AlignedSegment, range: Range): Rendering[] {
  const { weight, uncovered } = aligned.coverage.source;
  const place = { source: spanOf(aligned.source, range), uncovered: uncovered.in(range) / (weight.in(range) || 1) };
  const byStem = new Map<string, Rendering>();
  for (const { text, kind, probability } of wordingsOf(aligned, aligned.source.tokens.slice(range.from, range.to))) {
    if (probability < LEAST_PROBABILITY) continue;
    const words = aligned.pair.target.analyse(text).tokens.filter((token) => token.content);
    for (const { text: word, stem } of words) {
      // A long gloss explains a word, and is not what a translator would write.
      const share = probability / Math.max(1, words.length - 1);
      const known = byStem.get(stem);
      if (known) known.probability = 1 - (1 - known.probability) * (1 - share);
      else byStem.set(stem, { text: word, stem, kind, probability: share, ...place });
    }
  }
  const { lexicon, target } = aligned.pair;
  const [word, ...more] = aligned.source.tokens.slice(range.from, range.to);
  for (const sense of lexicon && more.length === 0 && !word.name ? sensesOf(lexicon, target, word.stem) : []) {
    if (!byStem.has(sense.stem)) byStem.set(sense.stem, { ...sense, kind: 'translation', ...place });
  }
  return [...byStem.values()];
}

/** Every word that the model knows for each word and short phrase of the source. */
export function renderingsOf(aligned: AlignedSegment): Rendering[] {
  const { tokens } = aligned.source;
  const renderings: Rendering[] = [];
  for (let from = 0; from < tokens.length; from++) {
    if (!tokens[from].content) continue;
    for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_PHRASE); to++) {
      if (tokens[to - 1].content) renderings.push(...renderingsIn(aligned, { from, to }));
    }
  }
  return renderings;
}
