import type { Model, PartKind } from '../../base/models/model.js';
import { PIVOT } from '../languages/index.js';
import { PackedLexicon } from './packed-lexicon.js';
import type { LexiconData } from './records.js';

/** One part holds both directions of a pair: `lexicon.zh-en`. */
export const LEXICON: PartKind<LexiconData, PackedLexicon> = {
  kind: 'lexicon',
  load: (data) => new PackedLexicon(data),
};

/** A pair has one key whichever way it is trained, so that a user's part lies over the embedded one. */
export const lexiconKey = (a: string, b: string): string =>
  b === PIVOT || (a !== PIVOT && a < b) ? `${a}-${b}` : `${b}-${a}`;

/** Undefined if the model has nothing for the pair. */
export async function loadLexicon(model: Model, from: string, to: string): Promise<PackedLexicon | undefined> {
  const key = lexiconKey(from, to);
  const lexicon = await model.load(LEXICON, key);
  return key === `${from}-${to}` ? lexicon : lexicon?.reversed;
}
