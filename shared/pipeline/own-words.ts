// Places text that the caller supplies. The caller has decided that it is missing, so no gate is asked.

import { alignWords } from '../alignment/words/align-words.js';
import type { Finding, Insertion } from '../base/contract.js';
import { InputError } from '../base/errors.js';
import { spanOf, tokensIn } from '../language/analysis/ranges.js';
import type { Range } from '../language/language.js';
import { type ScoredEdit, scoreRuleEdit } from '../steps/verify/scored-edits.js';
import { type Examination, examine } from './examine.js';
import type { Job } from './job.js';
import { breaksMessage } from './plurals/branches.js';
import { applyScoredEdits, inOriginal } from './repair.js';
import type { TextRevision } from './revision.js';
import { checkInsertions } from './row-budget.js';
import type { Toolkit } from './toolkit.js';

type OwnWords = NonNullable<Insertion['insert']>[number];

/** The source word that the text translates or, failing that, the one most likely to be missing. */
function sourceOf({ aligned: { pair, source }, scores }: Examination, text: string): Range {
  const { sourceSupport } = alignWords(pair, source, pair.target.analyse(text));
  const fits = scores.map((score, i) => score + sourceSupport[i]);
  const best = fits.indexOf(Math.max(...fits));
  return { from: best, to: best + 1 };
}

function scoredEditFor(kit: Toolkit, examination: Examination, { text, source: span }: OwnWords): ScoredEdit {
  const { aligned } = examination;
  const range = span ? tokensIn(aligned.source, span) : sourceOf(examination, text);
  if (range.from < 0 || range.to <= range.from)
    throw new InputError(`The source has no words for ${JSON.stringify(text)} to translate.`);
  const ruleEdit = { text, origin: 'caller', exact: true };
  const issue = {
    kind: 'omission' as const,
    ...spanOf(aligned.source, range),
    severity: 'major' as const,
    confidence: 1,
    ruleEdit,
  };
  const scoredEdit =
    scoreRuleEdit(aligned, issue, kit) ?? scoreRuleEdit(aligned, issue, { ...kit, inserter: kit.ranker });
  if (!scoredEdit) throw new InputError(`There is no place in the translation for ${JSON.stringify(text)}.`);
  return { ...scoredEdit, confidence: 1 };
}

export async function placeOwnWords(
  job: Job,
  start: TextRevision,
  words: readonly OwnWords[],
): Promise<{ revision: TextRevision; findings: Finding[] }> {
  const { kit, source } = job;
  checkInsertions(job.segment, words);
  let revision = start;
  const findings: Finding[] = [];
  for (const own of words) {
    const edit = scoredEditFor(kit, await examine(job, kit.pair.target.analyse(revision.text)), own);
    if (breaksMessage(revision.text, edit.splices))
      throw new InputError(
        `${JSON.stringify(own.text)} would break the ICU message. Give a finding with its place instead.`,
      );
    const { start, end } = edit.source;
    const { at } = inOriginal(revision, edit);
    const text = source.text.slice(start, end);
    findings.push({
      kind: 'omission',
      start,
      end,
      text,
      at,
      severity: 'major',
      confidence: 1,
      suggestions: [own.text],
    });
    revision = applyScoredEdits(revision, [edit]);
  }
  return { revision, findings };
}
