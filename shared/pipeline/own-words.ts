// Places text that the caller supplies. The caller has decided that it is missing, so no gate is asked.
import type { Insertion } from '../base/contract.js';
import { InputError } from '../base/errors.js';
import type { Range } from '../language/language.js';
import { linkWords } from '../alignment/words/align-words.js';
import { spanOf, tokensIn } from '../language/analysis/ranges.js';
import { type Proposal, remedied } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import { applyProposals, inOriginal, type Repaired, type RepairRules } from './repair.js';
import type { Toolkit } from './toolkit.js';

type OwnWords = NonNullable<Insertion['insert']>[number];

/** The source word that the text translates or, failing that, the one most likely to be missing. */
function sourceOf({ reading: { pair, source }, scores }: Examination, text: string): Range {
  const { sourceSupport } = linkWords(pair, source, pair.target.analyse(text));
  const fits = scores.map((score, i) => score + sourceSupport[i]);
  const best = fits.indexOf(Math.max(...fits));
  return { from: best, to: best + 1 };
}

function proposalFor(kit: Toolkit, examination: Examination, { text, source: span }: OwnWords): Proposal {
  const { reading } = examination;
  const range = span ? tokensIn(reading.source, span) : sourceOf(examination, text);
  if (range.from < 0 || range.to <= range.from)
    throw new InputError(`The source has no words for ${JSON.stringify(text)} to translate.`);
  const remedy = { text, origin: 'caller', confidence: 1, exact: true };
  const fault = {
    kind: 'omission' as const,
    ...spanOf(reading.source, range),
    severity: 'major' as const,
    confidence: 1,
    remedy,
  };
  const proposal = remedied(reading, fault, kit) ?? remedied(reading, fault, { ...kit, inserter: kit.ranker });
  if (!proposal) throw new InputError(`There is no place in the translation for ${JSON.stringify(text)}.`);
  return proposal;
}

export async function placeOwnWords(
  kit: Toolkit,
  start: Repaired,
  words: readonly OwnWords[],
  look: RepairRules['look'],
): Promise<Repaired> {
  let { revision, last, made } = start;
  for (const own of words) {
    const proposal = proposalFor(kit, last, own);
    made = [...made, inOriginal(revision, proposal)];
    revision = applyProposals(revision, [proposal]);
    last = await look(revision.text);
  }
  return { revision, last, made };
}
