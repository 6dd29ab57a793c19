import wasm from 'multilingual-stemmer';

/** Snowball in WebAssembly, which is eight times as fast as in JavaScript but has fewer languages. */
export function snowballStemmer(language: 'English' | 'French' | 'German'): (word: string) => string {
  const stemmer = new wasm.Stemmer(wasm.Languages[language]);
  return (word) => stemmer.stem(word) || word;
}
