import { memoise } from '../../../base/text/memoise.js';
import { isCapitalised } from '../../../base/text/normalise.js';
import { splitAtHyphens } from '../../analysis/pieces.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import type { Token } from '../../language.js';
import type { LanguageModule } from '../../module.js';
import { splitClitics } from './clitics.js';
import { createReader, lightStem, stemArabic, withoutArticle } from './lemmas.js';
import { isNegation } from './negation.js';
import { isArabic } from './spelling.js';
import { FUNCTION_WORDS } from './words.js';

/** The word with less at either end, for when the clitics were cut wrongly or it is an adjective of relation. */
const trimmings = (norm: string): string[] => [
  norm,
  withoutArticle(norm).replace(/(?<=...)ي(?:ة|ا|ات|ون|ين)?$/, ''),
  withoutArticle(norm).replace(/(?<=...)ي(?:ة|ا|ات|ون|ين)?$/, 'ة'),
  norm.replace(/^[وفبلك](?=...)/, ''),
  norm.replace(/(?<=...)(?:ها?|هم|نا|ك)$/, ''),
];

export function arabic(vocabulary: Vocabulary): LanguageModule {
  const read = createReader(vocabulary);
  const classes = memoise((norm) => {
    const readings = read(norm);
    return readings.reduce((all, { cost, classes }) => (cost < readings[0].cost + 3 ? all | classes : all), 0);
  });
  const otherStems = memoise((norm) => [
    ...new Set(
      [...new Set(trimmings(norm))].flatMap((form) => [...read(form).map(({ lemma }) => lemma), lightStem(form)]),
    ),
  ]);

  function isName(sentence: readonly Token[], at: number): boolean {
    const { norm, text, tag } = sentence[at];
    if (!isArabic(norm)) return isCapitalised(text);
    if (tag !== 'PROPN') return false;
    return classes(norm) ? (vocabulary.classes(norm) & WordClass.name) !== 0 : withoutArticle(norm) === norm;
  }

  return {
    split: (run) => (isArabic(run) ? splitClitics(run, read) : splitAtHyphens(run)),
    stem: (norm) => (isArabic(norm) ? stemArabic(norm, read) : norm),
    classes,
    parts: ({ norm, stem, content }, known) =>
      content && isArabic(norm)
        ? otherStems(norm).filter((other) => other !== stem && !FUNCTION_WORDS.has(other) && known(other))
        : [],
    isContent: ({ norm }) => !FUNCTION_WORDS.has(norm),
    isName,
    isNegation,
  };
}
