import type { Model } from '../../base/models/model.js';
import { memoise } from '../../base/text/memoise.js';
import { profileOf } from '../languages/index.js';
import { cognateSimilarity } from './cognates.js';
import type { Transliterator } from './transliterator.js';

/** Between languages of one script most names stay as they are. A guess; the lexicon knows the exceptions. */
const KEPT_AS_WRITTEN = 0.8;

const scriptOf = (code: string): string | undefined => new Intl.Locale(code).maximize().script;

async function bySpelling(from: string, to: string): Promise<Transliterator> {
  const sameScript = scriptOf(from) === scriptOf(to);
  const romanise = sameScript && scriptOf(to) === 'Latn' ? undefined : (await import('any-ascii')).default;
  return {
    similarity: cognateSimilarity(romanise),
    candidates: (name) => (sameScript && name ? [{ text: name, probability: KEPT_AS_WRITTEN }] : []),
  };
}

/** A pair of a modelled script and the Latin alphabet goes by sound, and any other pair by spelling. */
export async function loadTransliterator(model: Model, from: string, to: string): Promise<Transliterator> {
  const source = scriptOf(to) === 'Latn' ? await profileOf(from).loadScript?.(model) : undefined;
  if (source) {
    return {
      similarity: (word, latin) => source.similarity(word, latin),
      candidates: memoise((name) => source.toLatin(name)),
    };
  }
  const target = scriptOf(from) === 'Latn' ? await profileOf(to).loadScript?.(model) : undefined;
  if (!target) return bySpelling(from, to);
  return {
    similarity: (latin, word) => target.similarity(word, latin),
    candidates: memoise((name) => target.fromLatin(name)),
  };
}
