import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { isCapitalised, normalise } from '../../../shared/base/text/normalise.js';
import { vocabularyPart, WordClass } from '../../../shared/language/analysis/vocabulary.js';
import { stemEnglish } from '../../../shared/language/languages/english/stem.js';
import { stemFrenchLemma } from '../../../shared/language/languages/french/stem.js';
import { stemGermanLemma } from '../../../shared/language/languages/german/stem.js';
import { FOREIGN, readDictionaries, readNames, readParallel } from '../corpora.js';
import { classOfTag, VocabularyEntries } from './entries.js';

const ONE_WORD = /^\p{L}+$/u;
/** The dictionary has few verbs; a clause that ends in "zu" and a word shows another. */
const GERMAN_INFINITIVE = / zu ([a-zäöü]{3,}(?:en|[lr]n))[,.]/g;
const LEMMA_STEMMERS = { fr: stemFrenchLemma, de: stemGermanLemma };

/** Stems with their classes. An infinitive is also listed whole, with a full stop, for the stemmer to check against. */
export async function foreignVocabulary(code: 'fr' | 'de'): Promise<PackedPart[]> {
  const entries = new VocabularyEntries();
  for (const [term, , tag] of await readDictionaries(code)) {
    const lemma = normalise(term.replace(/^(?:sich |se |s')/, '').replaceAll(' ', '_'))
      .replaceAll('ß', 'ss')
      .replaceAll('œ', 'oe');
    if (!ONE_WORD.test(lemma)) continue;
    entries.add(LEMMA_STEMMERS[code](lemma), classOfTag(tag));
    if (tag === 'VERB') entries.add(`${lemma}.`, WordClass.verb);
  }
  if (code === 'de') {
    for (const [text] of await readParallel(code)) {
      for (const [, verb] of text.replaceAll('ß', 'ss').matchAll(GERMAN_INFINITIVE))
        entries.add(`${verb}.`, WordClass.verb);
    }
  }
  return [packPart(vocabularyPart, code, entries.vocabulary().data)];
}

/** The English side of every dictionary, and the places. */
export async function englishVocabulary(): Promise<PackedPart[]> {
  const words = new VocabularyEntries();
  for (const code of FOREIGN) {
    for (const [, word, tag] of await readDictionaries(code)) {
      words.add(word, isCapitalised(word) && tag === 'NOUN' ? WordClass.name : classOfTag(tag));
    }
  }
  for (const [, place, kind] of await readNames('fr', ['cldr'])) if (kind === 'LOC') words.add(place, WordClass.name);
  const entries = new VocabularyEntries();
  for (const [word, classes] of words) if (ONE_WORD.test(word)) entries.add(stemEnglish(normalise(word)), classes);
  return [packPart(vocabularyPart, 'en', entries.vocabulary().data)];
}
