import { openModel } from '../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { loadLanguage } from '../../shared/language/index.js';
import { LEXICON } from '../../shared/language/lexicon/load.js';
import { decodeLexicon } from '../../shared/language/lexicon/merge.js';
import { encodeLexicon } from '../../shared/language/lexicon/pack.js';
import { PackedLexicon } from '../../shared/language/lexicon/packed-lexicon.js';
import type { TrainingPair } from '../../shared/tools/train/material.js';
import { trainLexicon } from '../../shared/tools/train/train-lexicon.js';
import { type Foreign, PARALLEL, readParallel } from './corpora.js';
import { readEntries } from './lexicon-entries.js';
import { reconcile } from './reconcile.js';
import { shrinkLexicon } from './shrink-lexicon.js';

const MEGABYTES: Record<Foreign, number> = { zh: 11.6, ar: 6.2, fr: 5.1, de: 6 };

/** Corpora of near-duplicates, or of one narrow field, count for less than news and encyclopaedic prose. */
const WEIGHTS: Record<string, number> = {
  'debian-handbook': 0.7,
  'mt-geneval': 0.6,
  'paws-x': 0.5,
  'python-docs': 0.5,
  tatoeba: 0.6,
  'xc-translate': 0.5,
};

async function readPairs(code: Foreign): Promise<TrainingPair[]> {
  const corpora = PARALLEL[code].map(async (corpus) =>
    (await readParallel(code, [corpus])).map(([source, target]) => ({
      source,
      target,
      weight: WEIGHTS[corpus],
      rough: corpus === 'global-voices',
    })),
  );
  return (await Promise.all(corpora)).flat();
}

export async function buildLexicon(code: Foreign): Promise<PackedPart[]> {
  const model = await openModel();
  const [foreign, english] = await Promise.all([loadLanguage(model, code), loadLanguage(model, 'en')]);
  const parallel = await readPairs(code);
  const { draft } = trainLexicon(foreign, english, { parallel, ...(await readEntries(foreign, parallel)) });
  // What follows judges the rounded counts and probabilities that the editor will see.
  const stored = decodeLexicon(new PackedLexicon(encodeLexicon(draft)));
  reconcile(stored.source, english);
  reconcile(stored.target, foreign);
  return [packPart(LEXICON, `${code}-en`, shrinkLexicon(stored, MEGABYTES[code] * 1e6))];
}
