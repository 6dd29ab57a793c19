// The gap tagger learns in two steps: from the embedded pairs' prose, and then from all kinds of text and omission.
import { loadEncoder } from '../../../shared/alignment/encoder/load.js';
import { GAP_TAGGER, GAP_TAGGER_KEY } from '../../../shared/alignment/gaps/tagger.js';
import { openModel } from '../../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { gapExamplesOf } from './examples.js';
import { trainGapTagger } from './train.js';
import { readNews, readProse, readShortTexts } from './translations.js';

const onEpoch = (loss: number): void => console.error(`loss ${loss.toFixed(4)}`);

export async function buildGapTagger(): Promise<PackedPart[]> {
  const [model, encoder] = [await openModel(), await loadEncoder()];
  const prose = await gapExamplesOf(model, encoder, await readProse(900), { fluent: 0, labels: 0 });
  const start = await trainGapTagger(prose, { epochs: 4, peakRate: 3e-3, onEpoch });
  const varied = [...(await readNews(7_500)), ...(await readProse(32, ['ntrex128'])), ...(await readShortTexts(110))];
  const examples = await gapExamplesOf(model, encoder, varied, { fluent: 0.5, labels: 0.2 });
  const tuned = await trainGapTagger(examples, { start: structuredClone(start), epochs: 1, peakRate: 1.5e-3, onEpoch });
  // Half-way between the two keeps what each is better at (Wortsman et al., 2022).
  for (const name of Object.keys(tuned) as (keyof typeof tuned)[])
    tuned[name].values = tuned[name].values.map((value, at) => (value + start[name].values[at]) / 2);
  return [packPart(GAP_TAGGER, GAP_TAGGER_KEY, tuned)];
}
