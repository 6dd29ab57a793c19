import { type Model, openModel } from '../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { memoise } from '../../shared/base/text/memoise.js';
import { loadLanguage } from '../../shared/language/index.js';
import type { Language } from '../../shared/language/language.js';
import type { Lexicon } from '../../shared/language/lexicon/lexicon.js';
import { loadLexicon } from '../../shared/language/lexicon/load.js';
import { buildThesaurus, type Relation } from '../../shared/language/thesaurus/build.js';
import { THESAURUS_PART } from '../../shared/language/thesaurus/thesaurus.js';
import { type EmbeddedLanguage, FOREIGN, type Foreign, readDictionaries } from './corpora.js';
import { dictionaryPivots, lexiconPivots, type Pivot, pivotRelations, translatedAntonyms } from './pivot.js';
import { type StemOf, wordnetRelations } from './wordnet.js';

/**
 * English has WordNet and four languages to pivot through, so each counts for less than English does for the others.
 * A word that parallel text has fewer than `commonCount` times keeps only ties of `rareStrength`, to save space.
 */
const ENGLISH = { pivotWeight: 0.5, commonCount: 1, rareStrength: 0.45 };
const OTHER = { pivotWeight: 2, commonCount: 3, rareStrength: 0.55 };

const WORD = /^[\p{L}\p{M}]+$/u;

/** Single words only: the thesaurus is looked up a token at a time. */
function stemmer(language: Language): StemOf {
  const stem = memoise((word): string | null => {
    const norms = WORD.test(word) ? language.words(word) : [];
    return norms.length === 1 ? language.stem(norms[0]) : null;
  });
  return (word) => stem(word) ?? undefined;
}

/** Each leads into the language whose thesaurus is being built. */
async function lexiconsInto(model: Model, code: EmbeddedLanguage): Promise<Lexicon[]> {
  const lexicons = await Promise.all((code === 'en' ? FOREIGN : ['en']).map((from) => loadLexicon(model, from, code)));
  return lexicons.filter((lexicon) => lexicon !== undefined);
}

/** A word in one part of speech is one pivot. Names are left out, since one name has many bearers. */
async function listedPivots(code: EmbeddedLanguage, foreign: Foreign, stemOf: StemOf): Promise<Pivot[]> {
  const entries = (await readDictionaries(foreign)).flatMap(([term, gloss, tag]): [string, string][] => {
    const [pivot, word] = code === 'en' ? [term, gloss] : [gloss, term];
    const stem = gloss === gloss.toLowerCase() && stemOf(word);
    return stem ? [[`${pivot} ${tag}`, stem]] : [];
  });
  return dictionaryPivots(entries);
}

function* kept(sources: Iterable<Relation>[], keeps: (relation: Relation) => boolean): Generator<Relation> {
  for (const source of sources) for (const relation of source) if (keeps(relation)) yield relation;
}

async function thesaurusParts(code: EmbeddedLanguage): Promise<PackedPart[]> {
  const model = await openModel();
  const { pivotWeight, commonCount, rareStrength } = code === 'en' ? ENGLISH : OTHER;
  const stemOf = stemmer(await loadLanguage(model, code));
  const lexicons = await lexiconsInto(model, code);
  const pivots = [
    ...(await Promise.all((code === 'en' ? FOREIGN : [code]).map((foreign) => listedPivots(code, foreign, stemOf)))),
    ...lexicons.map((lexicon) => lexiconPivots(lexicon, (stem) => WORD.test(stem))),
  ];
  const sources: Iterable<Relation>[] = pivots.map((list) => pivotRelations(list, pivotWeight));
  const wordnet = wordnetRelations(stemmer(await loadLanguage(model, 'en')));
  sources.push(code === 'en' ? wordnet : translatedAntonyms(wordnet, lexicons[0]));
  const isCommon = memoise((stem) =>
    lexicons.some(({ reversed }) => {
      const id = reversed.sourceStems.id(stem);
      return id >= 0 && reversed.count(id) >= commonCount;
    }),
  );
  const relations = kept(sources, ({ a, b, strength }) => strength >= rareStrength || (isCommon(a) && isCommon(b)));
  return [packPart(THESAURUS_PART, code, buildThesaurus(relations))];
}

export const THESAURUS_STEPS = Object.fromEntries(
  (['en', ...FOREIGN] as const).map((code) => [`thesaurus.${code}`, () => thesaurusParts(code)]),
);
