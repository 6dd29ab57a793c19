import { loadEncoder } from '../../../shared/alignment/encoder/encoder.js';
import { HOLE_FINDER, HOLE_FINDER_KEY } from '../../../shared/alignment/gaps/tagger.js';
import { openModel } from '../../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { readSpecimens } from './examples.js';
import { trainHoleFinder } from './train.js';

const EPOCHS = 4;

export async function buildHoleFinder(): Promise<PackedPart[]> {
  const specimens = await readSpecimens(await openModel(), await loadEncoder());
  const weights = await trainHoleFinder(specimens, EPOCHS, (loss) => console.error(`loss ${loss.toFixed(4)}`));
  return [packPart(HOLE_FINDER, HOLE_FINDER_KEY, weights)];
}
