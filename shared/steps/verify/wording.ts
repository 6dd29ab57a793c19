// Chooses how to word an edit: which form of the word, and which of the realiser's variants.
import type { Analysis, Range } from '../../language/language.js';
import { type FluencyGain, fluencyGain } from '../../language/lm/cohesion.js';
import type { LanguageModel } from '../../language/lm/language-model.js';
import type { Hints, Realiser, Wording } from '../../language/realise/realiser.js';

/** What the language model must gain (log10) before the given form, or the plainest variant, gives way. */
const OTHER_FORM = 0.8;
const OTHER_VARIANT = 0.5;
/** Paid back for each extra token, since a language model always likes the shorter text. */
const PER_TOKEN = 1;

export interface Worded extends Wording {
  /** The form that was chosen. */
  text: string;
  gain: FluencyGain;
}

export interface WordingTools {
  realiser: Realiser;
  languageModel?: LanguageModel;
}

/** `forms` starts with the preferred one. Undefined if nothing can go in that place. */
export function bestWording(
  { realiser, languageModel }: WordingTools,
  target: Analysis,
  place: Range,
  forms: readonly string[],
  hints?: Hints,
): Worded | undefined {
  let [best, highest]: [Worded | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  forms.forEach((text, form) => {
    realiser.fit(target, place, text, hints).forEach((wording, variant) => {
      const gain = fluencyGain(languageModel, target, wording.replaced, wording.norms);
      const added = languageModel ? wording.norms.length - (wording.replaced.to - wording.replaced.from) : 0;
      const score = gain.total + PER_TOKEN * added - (form > 0 ? OTHER_FORM : 0) - (variant > 0 ? OTHER_VARIANT : 0);
      if (score > highest) [best, highest] = [{ ...wording, text, gain }, score];
    });
  });
  return best;
}
