// Takes a clause or a sentence out of a translation, by its punctuation alone.
import { loadPair } from '../../../shared/alignment/pair.js';
import type { Span } from '../../../shared/base/contract.js';
import type { Model } from '../../../shared/base/models/model.js';
import { spanOf } from '../../../shared/language/analysis/ranges.js';
import { type Random, shuffled } from '../../../shared/ml/random.js';
import type { SetRow } from '../sets.js';

/** A comma, and the text from there to the next comma or stop. */
const CLAUSE = /(?:[,،] |[，、])[^,،，、.。!?।]+/g;
const CLAUSE_SHARE = { least: 0.18, most: 0.55 };
/** Sentences translate each other in order if none is further than this from the whole text's length ratio. */
const IN_STEP = Math.log(1.7);

const without = (text: string, { start, end }: Span): string => text.slice(0, start) + text.slice(end);

export function withoutClause(text: string, random: Random): string | undefined {
  const clauses = [...text.matchAll(CLAUSE)].filter(
    ([{ length }]) => length >= CLAUSE_SHARE.least * text.length && length <= CLAUSE_SHARE.most * text.length,
  );
  const [clause] = shuffled(clauses, random);
  return clause && without(text, { start: clause.index, end: clause.index + clause[0].length });
}

/** Nothing unless the two texts go sentence for sentence. */
export async function withoutSentence(
  model: Model,
  { sourceLang, targetLang, source, mt }: SetRow,
  random: Random,
): Promise<{ mt: string; lost: Span } | undefined> {
  const pair = await loadPair(model, sourceLang, targetLang);
  const [from, to] = [pair.source.analyse(source), pair.target.analyse(mt)].map((analysis) =>
    analysis.sentences.map((sentence) => spanOf(analysis, sentence)),
  );
  const shareOf = ({ start, end }: Span, text: string): number => (end - start) / text.length;
  const isInStep = (span: Span, k: number): boolean =>
    Math.abs(Math.log(shareOf(span, source) / shareOf(to[k], mt))) <= IN_STEP;
  if (from.length < 2 || from.length !== to.length || !from.every(isInStep)) return undefined;
  const at = Math.floor(random() * from.length);
  return { mt: without(mt, { start: to[at].start, end: to[at + 1]?.start ?? mt.length }).trim(), lost: from[at] };
}
