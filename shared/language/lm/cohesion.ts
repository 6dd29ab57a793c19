import { memoiseWeakly } from '../../base/text/memoise.js';
import type { Analysis, Range, Token } from '../language.js';
import type { LanguageModel } from './language-model.js';
import { END, START } from './vocabulary.js';

/** A text's words are scored for each of its candidates, slots and wordings, and looked up once. */
const encoded = memoiseWeakly((model: LanguageModel) =>
  memoiseWeakly((tokens: readonly Token[]) => model.encode(tokens.map(({ norm }) => norm))),
);

/** How much likelier a token, or the end, is after the words before it than on its own (log10). */
export function cohesionOf(model: LanguageModel | undefined, { tokens }: Analysis): (at: number) => number {
  if (!model) return () => 0;
  let ids: number[] | undefined;
  const known: number[] = new Array(tokens.length + 1);
  return (at) => {
    ids ??= encoded(model)(tokens);
    known[at] ??= Math.fround(model.logProbability(ids, at + 1) - model.unigram(ids[at + 1]));
    return known[at];
  };
}

/** Each of a text's edits and matches asks, so the answer is kept. */
const totals = memoiseWeakly((model: LanguageModel) =>
  memoiseWeakly((analysis: Analysis) => {
    const cohesion = cohesionOf(model, analysis);
    let sum = 0;
    for (let at = 0; at <= analysis.tokens.length; at++) sum += cohesion(at);
    return sum;
  }),
);

/** How well a whole text's words, and its end, hang together. */
export const totalCohesion = (model: LanguageModel | undefined, analysis: Analysis): number =>
  model ? totals(model)(analysis) : 0;

/** The same for each word. */
export const meanCohesion = (model: LanguageModel | undefined, analysis: Analysis): number =>
  totalCohesion(model, analysis) / (analysis.tokens.length + 1);

/** A 5-gram model sees four words back, but an edit is hardly felt more than two words on. */
const CONTEXT = 4;
const FELT = 2;

export interface FluencyGain {
  /** The change in the text's log10 probability. */
  total: number;
  /** The same, less what the words cost anywhere: how well they suit this place. */
  fit: number;
}

/** What putting `norms` in place of some tokens does to a text. */
export function fluencyGain(
  model: LanguageModel | undefined,
  { tokens }: Analysis,
  { from, to }: Range,
  norms: readonly string[],
): FluencyGain {
  if (!model) return { total: 0, fit: 0 };
  const start = Math.max(0, from - CONTEXT);
  const end = Math.min(tokens.length, to + FELT);
  const first = from - start + 1;
  const measure = (ids: readonly number[], middle: number): FluencyGain => {
    const total = model.score(ids, first, ids.length - +(end - to === FELT));
    let alone = 0;
    for (let k = 0; k < middle; k++) alone += model.unigram(ids[first + k]);
    return { total, fit: total - alone };
  };
  const ids = encoded(model)(tokens).slice(start, end + 2);
  ids[0] = START;
  ids[ids.length - 1] = END;
  const original = measure(ids, to - from);
  ids.splice(first, to - from, ...norms.map((norm) => model.id(norm)));
  const edited = measure(ids, norms.length);
  return { total: edited.total - original.total, fit: edited.fit - original.fit };
}
