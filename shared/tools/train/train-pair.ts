import { alignSentences } from '../../alignment/sentences/align-sentences.js';
import { InputError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { Model } from '../../base/models/model.js';
import { type PackedPart, packPart } from '../../base/models/save.js';
import { textOf } from '../../language/analysis/ranges.js';
import type { Language } from '../../language/language.js';
import { type LexiconDraft, reversedDraft } from '../../language/lexicon/draft.js';
import type { Lexicon } from '../../language/lexicon/lexicon.js';
import { LEXICON, lexiconKey, loadLexicon } from '../../language/lexicon/load.js';
import { decodeLexicon, mergeLexicons } from '../../language/lexicon/merge.js';
import { encodeLexicon } from '../../language/lexicon/pack.js';
import type { LexiconMaterial, TrainingPair } from './material.js';
import { sampleOf } from './read-files.js';
import { trainLexicon } from './train-lexicon.js';

/** Text longer than this is cut into sentences, since aligning costs the product of the two lengths. */
const PARAGRAPH_CHARACTERS = 400;
/** Translations have about three quarters of their common words' usual translations, and unrelated lines a tenth. */
const LEAST_TRANSLATED_SHARE = 0.25;
const FEWEST_WORDS_TO_JUDGE = 40;

function sentencesOf(pair: TrainingPair, from: Language, to: Language): TrainingPair[] {
  const length = Math.max(pair.source.length, pair.target.length);
  if (pair.links || length <= PARAGRAPH_CHARACTERS || length > LIMITS.segmentCharacters) return [pair];
  const [source, target] = [from.analyse(pair.source), to.analyse(pair.target)];
  return alignSentences(source, target)
    .filter((bead) => bead.source.from < bead.source.to && bead.target.from < bead.target.to)
    .map((bead) => ({ source: textOf(source, bead.source), target: textOf(target, bead.target) }));
}

/** Refuses lines that are out of step, which would teach nothing but noise. */
function checkParallel(pairs: readonly TrainingPair[], from: Language, to: Language, base: Lexicon): void {
  const translated = sampleOf(pairs).flatMap((pair) => {
    const targets = new Set(to.words(pair.target).map((norm) => base.targetStems.id(to.stem(norm))));
    return from.analyse(pair.source).tokens.flatMap(({ content, stem }) => {
      const id = base.sourceStems.id(stem);
      if (!content || base.count(id) < 5) return [];
      let found = false;
      base.forEachLink(id, (target, forward) => {
        found ||= forward >= 0.05 && targets.has(target);
      });
      return found;
    });
  });
  const share = translated.filter(Boolean).length / translated.length;
  if (translated.length < FEWEST_WORDS_TO_JUDGE || share >= LEAST_TRANSLATED_SHARE) return;
  throw new InputError(
    `The parallel text does not translate itself: only ${Math.round(100 * share)}% of its common words have their usual translation beside them. Check that the lines are in step.`,
  );
}

export interface TrainedPair {
  part: PackedPart;
  /** What the material alone gave, before any merging. */
  draft: LexiconDraft;
  /** Sentence pairs that were used, and that were too long to align. */
  aligned: number;
  tooLong: number;
  merged: boolean;
}

/** A lexicon for the pair, merged with the one that `embedded` has for it. */
export async function trainPair(
  embedded: Model,
  from: Language,
  to: Language,
  material: LexiconMaterial,
  onPass?: () => void,
): Promise<TrainedPair> {
  const base = await loadLexicon(embedded, from.code, to.code);
  const [parallel, background] = [material.parallel, material.background].map((pairs = []) =>
    pairs.flatMap((pair) => sentencesOf(pair, from, to)),
  );
  if (base) for (const pairs of [parallel, background]) checkParallel(pairs, from, to, base);
  const { draft, aligned } = trainLexicon(from, to, { ...material, parallel, background }, { base, onPass });
  const tooLong = parallel.length - aligned;
  if (draft.links.length === 0) {
    const cause =
      tooLong > 0 ? ` ${tooLong} sentences are over the limit of ${LIMITS.trainingSentenceTokens} tokens.` : '';
    throw new InputError(`No translation of any word could be learnt from these files.${cause}`);
  }
  const whole = base ? mergeLexicons(decodeLexicon(base), draft) : draft;
  const key = lexiconKey(from.code, to.code);
  const part = packPart(LEXICON, key, encodeLexicon(key === `${from.code}-${to.code}` ? whole : reversedDraft(whole)));
  return { part, draft, aligned, tooLong, merged: base !== undefined };
}
