import { InputError } from '../../base/errors.js';
import { MARKUP } from '../../base/text/markup.js';
import type { Unit } from '../../formats/document.js';
import { languageIn } from '../../formats/languages.js';
import { PROFILES } from '../../language/languages/index.js';
import { languageName } from '../../language/triage/guess-language.js';
import type { Languages } from './review.js';

const SAMPLE_UNITS = 200;
/** A text this short is too easily taken for a neighbouring language that Lacuna does not list. */
const FEW_CHARACTERS = 200;

/** The likeliest language of one side. The page shows it as a guess, so it need not be certain. */
async function guessSide(units: readonly Unit[], side: 'source' | 'mt'): Promise<string | undefined> {
  const { eld } = await import('eld/extrasmall');
  const texts = units.slice(0, SAMPLE_UNITS).map(({ segment }) => segment[side]);
  const text = texts.join('\n').replace(MARKUP, ' ');
  const ranked = Object.entries<number>(eld.detect(text).getScores()).sort(([, a], [, b]) => b - a);
  const listed = ranked.map(([name]) => PROFILES.find(({ code, identifiedAs = code }) => identifiedAs === name)?.code);
  return text.length < FEW_CHARACTERS ? listed.find(Boolean) : (listed[0] ?? ranked[0]?.[0]);
}

/** The languages that were chosen, or that the file names, or else that the texts look like. */
export async function guessPair(
  chosen: Partial<Languages>,
  units: readonly Unit[],
): Promise<Languages & { warning?: string }> {
  const [source, mt] = [await guessSide(units, 'source'), await guessSide(units, 'mt')];
  const named = (field: 'sourceLang' | 'targetLang'): string | undefined =>
    units.map(({ segment }) => segment[field]).find((tag) => typeof tag === 'string' && languageIn(tag)) ?? undefined;
  const [from, to] = [chosen.from ?? named('sourceLang') ?? source, chosen.to ?? named('targetLang') ?? mt];
  if (!from || !to) {
    const unknown = from ? 'translation' : to ? 'source' : 'source and of the translation';
    throw new InputError(`Lacuna cannot tell the language of the ${unknown}. Choose it from the list.`);
  }
  if (!source || !mt || source === mt) return { from, to };
  const isCrossed = source === languageIn(to) && mt === languageIn(from);
  // If one language was chosen and the other guessed, a swap makes them the same.
  if (!isCrossed && languageIn(from) !== languageIn(to)) return { from, to };
  const [first, second] = [source, mt].map(languageName);
  return {
    from,
    to,
    warning: `The sides look swapped: the source looks like ${first}, and the translation like ${second}.`,
  };
}
