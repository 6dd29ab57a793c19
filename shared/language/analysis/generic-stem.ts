import snowball from './snowball-stemmers.cjs';

/** Takes a language's English name. Words stay as they are if Snowball has no stemmer for it. */
export function genericStemmer(language: string): (word: string) => string {
  if (!snowball.algorithms().includes(language)) return (word) => word;
  const stemmer = snowball.newStemmer(language);
  return (word) => stemmer.stem(word) || word;
}
