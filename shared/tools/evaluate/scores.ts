import type { Language } from '../../language/language.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';
import { bleu } from '../metrics/bleu.js';
import { type Comparison, pairedBootstrap } from '../metrics/bootstrap.js';
import { chrf } from '../metrics/chrf.js';
import { meteor } from '../metrics/meteor.js';
import type { Metric } from '../metrics/metric.js';
import { ter, terPlus } from '../metrics/ter.js';
import { splitAtSpaces, type Tokenizer, tokenize13a, tokenizeTercomAsian, tokenizeZh } from '../metrics/tokenizers.js';
import type { EvaluationRow } from './rows.js';

/** By metric name. */
export type Scores = Record<string, Comparison>;

const BOOTSTRAP = { resamples: 1000, seed: 12345 };

interface Tokenizers {
  bleu: Tokenizer;
  ter: Tokenizer;
  /** What makes sacreBLEU tokenize alike. */
  flags: string[];
}

const ASIAN_TER = ['--ter-normalized', '--ter-asian-support'];

function tokenizersFor({ profile, spaced }: Language): Tokenizers {
  if (spaced) return { bleu: tokenize13a, ter: splitAtSpaces, flags: ['--tokenize 13a'] };
  if (profile.scripts === 'Hani')
    return { bleu: tokenizeZh, ter: tokenizeTercomAsian, flags: ['--tokenize zh', ...ASIAN_TER] };
  const characters: Tokenizer = (text) => [...splitAtSpaces(text).join('')];
  return { bleu: characters, ter: tokenizeTercomAsian, flags: ['--tokenize char', ...ASIAN_TER] };
}

interface MetricSet {
  metrics: Metric[];
  /** The options under which sacreBLEU gives the same BLEU, chrF and TER. */
  sacrebleu: string;
}

export function metricsFor(language: Language, thesaurus: Thesaurus | undefined, lowercase: boolean): MetricSet {
  const tokenizers = tokenizersFor(language);
  return {
    metrics: [
      bleu(tokenizers.bleu, { lowercase }),
      chrf({ lowercase }),
      ter(tokenizers.ter),
      meteor(language, thesaurus),
      terPlus(language, thesaurus),
    ],
    sacrebleu: [...tokenizers.flags, ...(lowercase ? ['--lowercase', '--chrf-lowercase'] : [])].join(' '),
  };
}

/** Each system's scores, and their change from the first system's. `outputs` has a text a row for each system. */
export function scoreOutputs(metrics: Metric[], rows: readonly EvaluationRow[], outputs: string[][]): Scores[] {
  const comparisons = metrics.map((metric) => {
    const systems: number[][][] = outputs.map(() => []);
    for (const [row, { references }] of rows.entries()) {
      // Systems mostly agree, so each distinct output is measured once.
      const measured = new Map<string, number[]>();
      for (const [system, { [row]: text }] of outputs.entries()) {
        systems[system][row] = measured.get(text) ?? metric.statistics(text, references);
        measured.set(text, systems[system][row]);
      }
    }
    return pairedBootstrap(metric, systems, BOOTSTRAP);
  });
  return outputs.map((_, system) => Object.fromEntries(metrics.map(({ name }, i) => [name, comparisons[i][system]])));
}
