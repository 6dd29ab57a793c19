// Turns trials into what the verifier's classifiers learn from.

import { hashText } from '../../../shared/base/text/hash.js';
import { loadThesaurus } from '../../../shared/language/thesaurus/thesaurus.js';
import type { Example } from '../../../shared/ml/train-trees.js';
import { failsCheck } from '../../../shared/replace/verifier/checks.js';
import { comparer } from '../../../shared/replace/verifier/comparison.js';
import { byFault, type Case, caseOf, type Fault } from '../../../shared/replace/verifier/doubts.js';
import { hasSource, withSenses } from '../../../shared/replace/verifier/suspect.js';
import { blame } from './blame.js';
import type { MatchKind, Trial } from './trials.js';

export interface Lesson {
  /** 0 or 1, and the same for every match that was made from one reference. */
  fold: number;
  words: Record<Fault, Example[]>;
  /** Left out where a check refuses the match before any classifier sees it. */
  whole?: Case & Omit<Example, 'features'>;
}

interface Use {
  /** The percentage that is read, since the encoder is slow. */
  share: number;
  /** Set on the fit halves. A reference has many near misses, which must not drown it. */
  weight: number;
  teachesWords?: boolean;
}

const ONE_WORD: Use = { share: 50, weight: 0.6, teachesWords: true };
const OTHER: Use = { share: 100, weight: 0.6 };
const USES: Partial<Record<MatchKind, Use>> = {
  reference: { share: 100, weight: 3, teachesWords: true },
  neighbour: { share: 100, weight: 3 },
  name: { share: 60, weight: 2, teachesWords: true },
  title: { share: 100, weight: 1.5, teachesWords: true },
  antonym: { share: 100, weight: 1, teachesWords: true },
  roles: { share: 100, weight: 1, teachesWords: true },
  word: ONE_WORD,
  wordDropped: ONE_WORD,
  wordAdded: ONE_WORD,
  fluentWord: ONE_WORD,
  fluentDropped: ONE_WORD,
  fluentAdded: ONE_WORD,
  clauseDropped: { share: 40, weight: 1.5 },
  clauseAdded: { share: 20, weight: 1 },
};

/** A reference's suspects are all innocent. Of a near miss's, only the spoiled ones are new. */
export async function samplesOf({ pair, source, mt, matches }: Trial): Promise<Lesson[]> {
  const sourceThesaurus = await loadThesaurus(pair.model, pair.from);
  const compare = comparer(pair, source, mt);
  const aligned = matches.flatMap(({ kind, text }) => {
    const use = USES[kind] ?? OTHER;
    if (hashText(text) % 100 >= use.share) return [];
    const comparison = compare(pair.target.analyse(text));
    const isRefused = failsCheck(comparison, sourceThesaurus);
    if (!hasSource(comparison) || (isRefused && !use.teachesWords)) return [];
    return withSenses(comparison).then((evidence) => ({ kind, use, isRefused, evidence }));
  });
  const read = await Promise.all(aligned);
  return read.map(({ kind, use, isRefused, evidence }) => {
    const found = caseOf(evidence);
    const isRight = kind === 'reference';
    const isSpoiled = blame(read[0].evidence, evidence);
    const teaches = (fault: Fault, places: number[]): boolean =>
      isRight ||
      (Boolean(use.teachesWords) && (kind === 'roles') === (fault === 'exchanged') && isSpoiled[fault](places));
    return {
      fold: (hashText(matches[0].text) >>> 16) % 2,
      words: byFault((fault) =>
        found.suspects[fault].flatMap(({ places, features }) =>
          teaches(fault, places) ? { features, label: +!isRight } : [],
        ),
      ),
      whole: isRefused ? undefined : { ...found, label: +isRight, weight: use.weight },
    };
  });
}
