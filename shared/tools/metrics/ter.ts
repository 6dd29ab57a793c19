import type { Language } from '../../language/language.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';
import type { EditCosts } from './edit-distance.js';
import { type MetricWord, matchWords } from './matches.js';
import type { Metric } from './metric.js';
import { shiftAligner } from './shifts.js';
import type { Tokenizer } from './tokenizers.js';

const TER_COSTS: EditCosts = { extra: 1, missing: 1, shift: 1, substitution: [1, 0, 0, 0, 0] };

/** In hundredths of an edit: the costs that Snover et al. (2009) tuned for adequacy, and a flat one for paraphrases. */
export const TER_PLUS_COSTS: EditCosts = { extra: 26, missing: 143, shift: 56, substitution: [156, 50, 0, 0, 0] };

const score = ([edits, length]: readonly number[]): number => 100 * (length > 0 ? edits / length : Math.sign(edits));

/** The fewest edits to any reference, over the references' mean length. */
function editRate(
  name: string,
  wordsOf: (text: string) => MetricWord[],
  cost: (a: MetricWord[], b: MetricWord[]) => number,
): Metric {
  const statistics: Metric['statistics'] = (hypothesis, references) => {
    const said = wordsOf(hypothesis);
    const wanted = references.map(wordsOf);
    const edits = Math.min(...wanted.map((reference) => cost(said, reference)));
    return [edits, wanted.flat().length / wanted.length];
  };
  return { name, statistics, score };
}

function editCost(hypothesis: MetricWord[], reference: MetricWord[], costs: EditCosts, thesaurus?: Thesaurus): number {
  const matches = matchWords(hypothesis, reference, thesaurus);
  return shiftAligner(matches, costs)(matches.hypothesis).cost;
}

/** TER (Snover et al. 2006) as sacreBLEU computes it by default, which ignores case. */
export const ter = (tokenize: Tokenizer): Metric =>
  editRate(
    'TER',
    (text) => tokenize(text.toLowerCase()).map((norm) => ({ norm, stem: norm, content: true })),
    (hypothesis, reference) => editCost(hypothesis, reference, TER_COSTS),
  );

/** TER-Plus (Snover et al. 2009): TER with tuned costs, in which stems, synonyms and paraphrases match too. */
export const terPlus = (language: Language, thesaurus?: Thesaurus): Metric =>
  editRate(
    'TER-Plus',
    (text) => language.analyse(text).tokens,
    (hypothesis, reference) => editCost(hypothesis, reference, TER_PLUS_COSTS, thesaurus) / 100,
  );
