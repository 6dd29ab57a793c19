import { openModel } from '../../../../shared/base/models/model.js';
import { applyEdits } from '../../../../shared/base/text/spans.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { loadRealiser } from '../../../../shared/language/realise/load.js';
import type { Hints } from '../../../../shared/language/realise/realiser.js';

const model = await openModel();

export const toolsFor = async (code: string) => ({
  language: await loadLanguage(model, code),
  realiser: await loadRealiser(model, code),
});

/** In `marked`, `|` is a slot, and a pair of them stands round tokens. */
async function readMarked(code: string, marked: string) {
  const { language, realiser } = await toolsFor(code);
  const [before, inside, after] = marked.split('|');
  const target = language.analyse(marked.replaceAll('|', ''));
  const indexAt = (offset: number): number => target.tokens.filter(({ start }) => start < offset).length;
  const place = {
    from: indexAt(before.length),
    to: indexAt(before.length + (after === undefined ? 0 : inside.length)),
  };
  return { realiser, target, place };
}

export async function fitted(code: string, marked: string, text: string, hints?: Hints): Promise<string[]> {
  const { realiser, target, place } = await readMarked(code, marked);
  return realiser.fit(target, place, text, hints).map(({ splices }) => applyEdits(target.text, splices));
}

export async function negated(code: string, marked: string): Promise<string[]> {
  const { realiser, target, place } = await readMarked(code, marked);
  return realiser.negate(target, place.from).map(({ splices }) => applyEdits(target.text, splices));
}
