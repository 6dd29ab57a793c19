import { loadEncoder } from '../../../shared/alignment/encoder/load.js';
import { GAP_TAGGER, GAP_TAGGER_KEY } from '../../../shared/alignment/gaps/tagger.js';
import { openModel } from '../../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { readGapExamples } from './examples.js';
import { trainGapTagger } from './train.js';

const EPOCHS = 4;

export async function buildGapTagger(): Promise<PackedPart[]> {
  const gapExamples = await readGapExamples(await openModel(), await loadEncoder());
  const weights = await trainGapTagger(gapExamples, EPOCHS, (loss) => console.error(`loss ${loss.toFixed(4)}`));
  return [packPart(GAP_TAGGER, GAP_TAGGER_KEY, weights)];
}
