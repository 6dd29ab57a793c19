import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import type { Placement } from '../../../../shared/steps/insert/place.js';

export const english = await loadLanguage(await openModel(), 'en');

/**
 * The source is English too, with the dropped words in brackets. Each of its other words is linked to the same word
 * in `mt`, if there is one.
 */
export function placementOf(marked: string, mt: string, changes: Partial<Placement> = {}): Placement {
  const [before, dropped, after] = marked.split(/[[\]]/);
  const [source, target] = [english.analyse(before + dropped + after), english.analyse(mt)];
  const words = english.words(dropped);
  const from = english.words(before).length;
  const span = { from, to: from + words.length };
  const targetOf = Int32Array.from(source.tokens, ({ norm }, at) =>
    at >= span.from && at < span.to ? -1 : target.tokens.findIndex((token) => token.norm === norm),
  );
  return { source, target, targetOf, span, partial: -1, words, tag: 'NOUN', ...changes };
}
