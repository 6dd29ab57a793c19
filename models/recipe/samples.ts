// What the classifiers learn from: the development splits of the evaluation sets, and short everyday sentences.
import type { Encoder } from '../../shared/alignment/encoder/embedding.js';
import { checksWords, loadPair } from '../../shared/alignment/pair.js';
import type { Model } from '../../shared/base/models/model.js';
import { groupBy } from '../../shared/base/text/groups.js';
import { hashText } from '../../shared/base/text/hash.js';
import type { TrainingSample } from '../../shared/tools/adapt/sample.js';
import { samplesOf, type TrainingRow } from '../../shared/tools/adapt/samples.js';
import { FOREIGN, readData } from './corpora.js';
import { trainsGapTagger } from './gaps/translations.js';
import { readJudgements, type SetJudgement } from './judgements.js';
import { readSet, type SetRow, sampleRows, withAlternatives } from './sets.js';

interface Share {
  /** How many rows are used, besides those with judged edits. */
  rows: number;
  /** The same with the encoder, which is ten times as slow. */
  encoded: number;
  /** Whether its references also teach the opposite direction. */
  reversed?: boolean;
  /** Whether it has no machine translation. */
  human?: boolean;
}

const SETS: Record<string, Share> = {
  'wmt24-en-de': { rows: 3500, encoded: 400 },
  'wmt24-en-zh': { rows: 3500, encoded: 400 },
  'wmt24-en-es': { rows: 0, encoded: 150 },
  'wmt24-en-ja': { rows: 0, encoded: 150 },
  'wmt24-en-ru': { rows: 0, encoded: 150 },
  'esa-wmt24-en-zh': { rows: 1000, encoded: 100 },
  'esa-wmt24-en-cs': { rows: 0, encoded: 100 },
  'esa-wmt24-en-hi': { rows: 0, encoded: 100 },
  'esa-wmt24-en-ja': { rows: 0, encoded: 100 },
  'ui-en-xx': { rows: 3500, encoded: 1500, human: true },
  'ntrex-en-xx': { rows: 0, encoded: 2600, human: true },
  'wmt17-zh-en': { rows: 3000, encoded: 400 },
  'mqm-wmt21-zh-en': { rows: 5000, encoded: 1500 },
  'mqm-ted21-zh-en': { rows: 2500, encoded: 800 },
  'mqm-wmt20-zh-en': { rows: 1000, encoded: 0 },
  'biomqm-zh-en': { rows: 2000, encoded: 900 },
  'wmt22-zh-en': { rows: 1200, encoded: 300 },
  'wmt18-en-zh': { rows: 2000, encoded: 300 },
  'biomqm-en-zh': { rows: 500, encoded: 200 },
  'flores-ar-en': { rows: 2000, encoded: 600, reversed: true },
  'iwslt17-ar-en': { rows: 800, encoded: 100 },
  'potet-fr-en': { rows: 1200, encoded: 200 },
  'wmt14-fr-en': { rows: 2000, encoded: 500, reversed: true },
  'biomqm-fr-en': { rows: 2000, encoded: 1000 },
  'wmt14-de-en': { rows: 2000, encoded: 400, reversed: true },
  'biomqm-de-en': { rows: 2000, encoded: 1000 },
  'mqm-wmt21-en-de': { rows: 500, encoded: 200 },
};

/** Tatoeba's sentences in each direction. News has few as short, and as full of idioms, as users' own. */
const EVERYDAY: Share = { rows: 900, encoded: 300 };

const PERTURBED_COPIES = 2;
/** One row in this many is shown another engine's translation, so that the gate learns to do with and without. */
const WITH_ALTERNATIVE = 5;

type Row = TrainingRow & Pick<SetRow, 'sourceLang' | 'targetLang'>;

const reversed = ({ source, references = [], sourceLang, targetLang }: Row): Row => ({
  source: references[0],
  references: [source],
  sourceLang: targetLang,
  targetLang: sourceLang,
});

async function setRows(
  name: string,
  count: number,
  judgements: ReadonlyMap<string, SetJudgement[]>,
  isSlow: boolean,
): Promise<Row[]> {
  const rows = sampleRows(
    withAlternatives(
      (await readSet(name, 'fit')).filter((row) => !trainsGapTagger(row)),
      1,
    ),
    Number.POSITIVE_INFINITY,
  )
    .filter((row, k) => k < count || judgements.has(row.id))
    .map((row, k) => ({
      ...row,
      mt: SETS[name].human ? undefined : row.mt,
      judgements: judgements.get(row.id),
      // Where aligning is slow, a row that is there for its judged edits brings no human translation along.
      references: isSlow && k >= count ? [] : row.references,
      alternatives: k % WITH_ALTERNATIVE === 0 ? row.alternatives : [],
    }));
  return SETS[name].reversed ? [...rows, ...rows.slice(0, count / 2).map(reversed)] : rows;
}

async function everydayRows(sourceLang: string, count: number): Promise<Row[]> {
  const lines = (await readData(`parallel/${sourceLang}-en/tatoeba.tsv.gz`)).filter(Boolean);
  return lines
    .sort((a, b) => hashText(a) - hashText(b))
    .slice(0, 2 * count)
    .map((line, k) => {
      const [source, english] = line.split('\t');
      const row = { source, references: [english], sourceLang, targetLang: 'en' };
      return k % 2 === 0 ? row : reversed(row);
    });
}

export async function readSamples(model: Model, encoder?: Encoder): Promise<TrainingSample[]> {
  const judgements = await readJudgements();
  const countOf = ({ rows, encoded }: Share): number => (encoder ? encoded : rows);
  const samples: TrainingSample[][] = [];
  async function learn(rows: readonly Row[], perturbed: number): Promise<void> {
    for (const own of groupBy(rows, (row) => `${row.sourceLang} ${row.targetLang}`).values()) {
      const pair = await loadPair(model, own[0].sourceLang, own[0].targetLang, encoder);
      if (checksWords(pair)) samples.push(await samplesOf(pair, own, { perturbed, inferOmissions: false }));
    }
  }
  for (const [name, share] of Object.entries(SETS))
    await learn(await setRows(name, countOf(share), judgements, Boolean(encoder)), PERTURBED_COPIES);
  for (const code of FOREIGN) await learn(await everydayRows(code, countOf(EVERYDAY)), 1);
  return samples.flat();
}
