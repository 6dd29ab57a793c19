import { InputError, messageOf } from '../base/errors.js';
import type { Model } from '../base/models/model.js';
import { loadLanguage, parseLanguage } from '../language/index.js';
import type { Language } from '../language/language.js';
import type { Lexicon } from '../language/lexicon/lexicon.js';
import { LEXICON, loadLexicon } from '../language/lexicon/load.js';
import { loadLanguageModel } from '../language/lm/backoff-model.js';
import type { LanguageModel } from '../language/lm/language-model.js';
import { languageTag } from '../language/parse-language.js';
import { loadThesaurus, type Thesaurus } from '../language/thesaurus/thesaurus.js';
import { loadTransliterator } from '../language/transliterate/load.js';
import type { Transliterator } from '../language/transliterate/transliterator.js';
import { encoderCovers } from './encoder/coverage.js';
import type { Encoder } from './encoder/embedding.js';
import type { GapTagger } from './gaps/tagger.js';

/** What a model knows of one direction of translation. */
export interface Pair {
  model: Model;
  from: string;
  to: string;
  /** `zh-en`. */
  key: string;
  source: Language;
  target: Language;
  lexicon?: Lexicon;
  transliterator: Transliterator;
  /** These two are of the target language. */
  thesaurus?: Thesaurus;
  languageModel?: LanguageModel;
  encoder?: Encoder;
  /** Reads the encoder's vectors. */
  tagGaps?: GapTagger;
}

/** Whether words can be linked, and so be found missing. */
export const checksWords = ({ lexicon, encoder }: Pair): boolean => Boolean(lexicon ?? encoder);

export const modelledPairs = (model: Model): string[] =>
  model.keys(LEXICON).flatMap((key) => [key, key.split('-').reverse().join('-')]);

/** As `parseLanguage`, but its error lists the pairs that the model has. */
export function parseLanguageFor(model: Model, spelling: string): string {
  try {
    return parseLanguage(spelling);
  } catch (cause) {
    throw new InputError(`${messageOf(cause)} The model has these pairs: ${modelledPairs(model).join(', ')}.`, {
      cause,
    });
  }
}

async function readPair(model: Model, from: string, to: string, key: string, tags: string[]): Promise<Pair> {
  const [source, target, lexicon, transliterator, thesaurus, languageModel] = await Promise.all([
    loadLanguage(model, from, tags[0]),
    loadLanguage(model, to, tags[1]),
    loadLexicon(model, from, to),
    loadTransliterator(model, from, to),
    loadThesaurus(model, to),
    loadLanguageModel(model, to),
  ]);
  return { model, from, to, key, source, target, lexicon, transliterator, thesaurus, languageModel };
}

const encoded = new WeakMap<Pair, WeakMap<Encoder, Pair>>();

/** The same object each time. */
export async function withEncoder(pair: Pair, encoder: Encoder): Promise<Pair> {
  const { loadGapTagger } = await import('./gaps/tagger.js');
  const tagGaps = await loadGapTagger(pair.model);
  const known = encoded.get(pair) ?? new WeakMap<Encoder, Pair>();
  const made = known.get(encoder) ?? { ...pair, encoder, tagGaps };
  encoded.set(pair, known.set(encoder, made));
  return made;
}

/** Takes the languages in any usual spelling. Each pair is loaded once, and has the encoder only if that covers it. */
export async function loadPair(model: Model, sourceLang: string, targetLang: string, encoder?: Encoder): Promise<Pair> {
  const [from, to] = [parseLanguageFor(model, sourceLang), parseLanguageFor(model, targetLang)];
  const key = `${from}-${to}`;
  const tags = [languageTag(from, sourceLang), languageTag(to, targetLang)];
  const pair = await model.keep(`pair ${tags.join(' ')}`, () => readPair(model, from, to, key, tags));
  return encoder && encoderCovers(from, to) ? withEncoder(pair, encoder) : pair;
}
