// Whether blocks mean the same, by the words that a lexicon links, or else by the encoder's sentence vectors.
import { LacunaError } from '../../base/errors.js';
import { systemCause } from '../../base/io/system-error.js';
import { type Model, openModel } from '../../base/models/model.js';
import type { Range } from '../../language/language.js';
import type { Lexicon } from '../../language/lexicon/lexicon.js';
import { dot } from '../../ml/vectors/vector.js';
import { encoderCovers } from '../encoder/coverage.js';
import type { Encoder } from '../encoder/embedding.js';
import { joinedVector } from '../encoder/text-similarity.js';
import { loadPair, type Pair } from '../pair.js';
import type { Step } from '../sentences/path.js';
import type { BlockText, SemanticFit } from './align-blocks.js';
import type { BlockFit } from './path.js';

/** The chance that a translation holds a word that the lexicon gives for one of its source's. */
const FOUND = 0.6;
/** The chance that any other text does, for each word that it has. */
const CHANCE = 0.012;
const LEAST_PROBABILITY = 0.01;
/** The start of a block says enough. */
const READ_CHARACTERS = 1000;

function lazily<Value>(make: (index: number) => Value): (index: number) => Value {
  const made = new Map<number, Value>();
  return (index) => (made.has(index) ? made : made.set(index, make(index))).get(index) as Value;
}

function lexicalFit(
  pair: Pair,
  lexicon: Lexicon,
  source: readonly BlockText[],
  target: readonly BlockText[],
): BlockFit {
  const wordsOf = (side: 'source' | 'target', { text, verbatim }: BlockText) =>
    verbatim ? [] : pair[side].analyse(text.slice(0, READ_CHARACTERS)).tokens.filter(({ kind }) => kind === 'word');
  const isKnown = (stem: string): boolean => lexicon.targetStems.id(stem) >= 0;
  /** For each target stem, the source words that it may translate. */
  const sourceAt = lazily((index) => {
    const tokens = wordsOf('source', source[index]);
    const content = tokens.filter((token) => token.content);
    const ids = (content.length > 0 ? content : tokens).map(({ stem }) => lexicon.sourceStems.id(stem));
    const known = [...new Set(ids)].filter((id) => id >= 0);
    const words = new Map<number, number[]>();
    for (const id of known)
      lexicon.forEachLink(id, (stem, forward, _backward, listed) => {
        if (listed || forward >= LEAST_PROBABILITY) words.set(stem, [...(words.get(stem) ?? []), id]);
      });
    return { words, known };
  });
  const targetAt = lazily((index) => {
    const stems = wordsOf('target', target[index]).flatMap((token) => [
      token.stem,
      ...pair.target.parts(token, isKnown),
    ]);
    return [...new Set(stems)].map((stem) => lexicon.targetStems.id(stem));
  });
  const foundAt = lazily((i) =>
    lazily((j) => new Set(targetAt(j).flatMap((stem) => sourceAt(i).words.get(stem) ?? []))),
  );

  return (from, to) => {
    let fit = 0;
    /** A word that the run repeats is weighed once, or one translation would vouch for every block. */
    const weighed = new Set<number>();
    for (let i = from.from; i < from.to; i++) {
      let stems = 0;
      for (let j = to.from; j < to.to; j++) stems += targetAt(j).length;
      const chance = Math.min(0.4, CHANCE * (stems + 1));
      let odds = 0;
      for (const word of sourceAt(i).known) {
        if (weighed.has(word)) continue;
        weighed.add(word);
        let isFound = false;
        for (let j = to.from; j < to.to; j++) isFound ||= foundAt(i)(j).has(word);
        odds += Math.log(isFound ? FOUND / chance : (1 - FOUND) / (1 - chance));
      }
      // The words of one text are no independent witnesses.
      fit += Math.sign(odds) * Math.min(Math.abs(odds), 2 * Math.sqrt(Math.abs(odds)));
    }
    return fit;
  };
}

/** Translations mostly have a cosine above this, and a block's neighbours below. */
const NEUTRAL_COSINE = 0.55;
/** Log odds for each unit of cosine. */
const COSINE_WEIGHT = 14;

const LABEL_CHARACTERS = 40;

/** The encoder takes a lone word with a capital for a name, and so finds "Print" as near to "Close" as to its translation. */
const encodedText = (text: string): string =>
  text.length <= LABEL_CHARACTERS ? text.toLowerCase() : text.slice(0, READ_CHARACTERS);

async function encodedFit(
  pair: Pair,
  encoder: Encoder,
  source: readonly BlockText[],
  target: readonly BlockText[],
  stretch: Step,
): Promise<BlockFit> {
  const [sourceRun, targetRun] = await Promise.all(
    (['source', 'target'] as const).map(async (side) => {
      const { from, to } = stretch[side];
      const blocks = (side === 'source' ? source : target).slice(from, to);
      const sentences = await Promise.all(
        blocks.map(({ text, verbatim }) =>
          verbatim ? [] : (encoder.embedSentences?.(pair[side].analyse(encodedText(text))) ?? []),
        ),
      );
      const vectors = lazily((first) => lazily((count) => joinedVector(sentences.slice(first, first + count).flat())));
      return (run: Range): Float32Array => vectors(run.from - from)(run.to - run.from);
    }),
  );
  return (from, to) => {
    const [a, b] = [sourceRun(from), targetRun(to)];
    return a.length > 0 && b.length > 0 ? COSINE_WEIGHT * (dot(a, b) - NEUTRAL_COSINE) : 0;
  };
}

export interface MeaningOptions {
  /** In place of the embedded model. The editor's own is not used, so that a file has the same units for every command. */
  alignmentModel?: Model;
  /** False does without the encoder. Otherwise it serves the pairs that have no lexicon. */
  encoder?: boolean | string | Encoder;
  loadEncoder?(): Promise<Encoder>;
}

let embedded: Model | undefined;

const fetchEncoder = async (): Promise<Encoder> => (await import('../encoder/load.js')).fetchEncoder();

export function meaningOf(
  source: readonly BlockText[],
  target: readonly BlockText[],
  from: string,
  to: string,
  { alignmentModel: model, encoder: wanted, loadEncoder = fetchEncoder }: MeaningOptions,
): SemanticFit {
  return async (stretch) => {
    if (!model) embedded ??= await openModel();
    const pair = await loadPair(model ?? (embedded as Model), from, to);
    if (pair.lexicon) return lexicalFit(pair, pair.lexicon, source, target);
    if (wanted === false || !encoderCovers(from, to)) return undefined;
    // The editor tells the user why there is no encoder.
    const encoder = await loadEncoder().catch((error) =>
      error instanceof LacunaError || systemCause(error) ? undefined : Promise.reject(error),
    );
    return encoder && encodedFit(pair, encoder, source, target, stretch);
  };
}
