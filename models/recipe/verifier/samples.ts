// Turns references and their near misses into training samples for the word classifiers.

import { hashText } from '../../../shared/base/text/hash.js';
import type { Example } from '../../../shared/ml/train-trees.js';
import { matchAligner } from '../../../shared/replace/verifier/match-alignment.js';
import { byErrorType, type ErrorType, wordCandidates } from '../../../shared/replace/verifier/word-errors.js';
import { hasSource, withEncoding } from '../../../shared/replace/verifier/word-features.js';
import type { CandidateSet, MatchKind } from './candidates.js';
import { errorLabels } from './labels.js';

export type VerifierSample = Record<ErrorType, Example[]>;

/** The percentage of each kind that is read, since the encoder is slow. Other kinds change no single content word. */
const SHARES: Partial<Record<MatchKind, number>> = {
  reference: 100,
  name: 60,
  title: 100,
  antonym: 100,
  word: 50,
  wordDropped: 50,
  wordAdded: 50,
  fluentWord: 50,
  fluentDropped: 50,
  fluentAdded: 50,
};

/** A reference's words are all right. Of a near miss's, only the perturbed ones are new. */
export async function samplesOf({ pair, source, mt, matches }: CandidateSet): Promise<VerifierSample[]> {
  const align = matchAligner(pair, source, mt);
  const alignments = await Promise.all(
    matches
      .filter(({ kind, text }) => hashText(text) % 100 < (SHARES[kind] ?? 0))
      .map(({ text }) => align(pair.target.analyse(text)))
      .filter(hasSource)
      .map((alignment) => withEncoding(alignment)),
  );
  const [reference] = alignments;
  return alignments.map((alignment) => {
    const [candidates, isError] = [wordCandidates(alignment), errorLabels(reference, alignment)];
    const isRight = alignment === reference;
    return byErrorType((type) =>
      candidates[type].flatMap(({ at, features }) =>
        isRight || isError[type](at) ? { features, label: +!isRight } : [],
      ),
    );
  });
}
