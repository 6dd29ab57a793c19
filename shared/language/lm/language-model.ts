/** An n-gram model over tokens' `norm`s. Scores are log10 probabilities. */
export interface LanguageModel {
  /** The id of `<unk>` for a word that the model lacks. */
  id(norm: string): number;
  knows(norm: string): boolean;
  /** The ids of a sentence's words between `<s>` and `</s>`, so word i is at i + 1. */
  encode(norms: readonly string[]): number[];
  /** P(ids[at] | the ids before it). */
  logProbability(ids: readonly number[], at: number): number;
  /** The sum of `logProbability` from `from` (default 1) up to but not including `to` (default the end). */
  score(ids: readonly number[], from?: number, to?: number): number;
  unigram(id: number): number;
}
