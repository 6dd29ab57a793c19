import { loadEncoder } from '../../../shared/encoder/encoder.js';
import { HOLE_FINDER, HOLE_FINDER_KEY } from '../../../shared/holes/find.js';
import { openModel } from '../../../shared/models/model.js';
import { type PackedPart, packPart } from '../../../shared/models/save.js';
import { readSpecimens } from './specimens.js';
import { trainHoleFinder } from './train.js';

const EPOCHS = 4;

export async function buildHoleFinder(): Promise<PackedPart[]> {
  const specimens = await readSpecimens(await openModel(), await loadEncoder());
  const weights = await trainHoleFinder(specimens, EPOCHS, (loss) => console.error(`loss ${loss.toFixed(4)}`));
  return [packPart(HOLE_FINDER, HOLE_FINDER_KEY, weights)];
}
