// Repairs the findings that a caller gives, each with its own suggestion and place, and nothing else.
import type { Finding, Insertion, Result, Span } from '../base/contract.js';
import { InputError } from '../base/errors.js';
import { overlaps } from '../base/text/spans.js';
import { placeOf, worderFor } from '../steps/verify/suggestions.js';
import { examine } from './examine.js';
import { explain } from './explain.js';
import type { Job } from './job.js';
import { placeOwnWords } from './own-words.js';
import { breaksMessage } from './plurals/branches.js';
import { editsOf, resultOf } from './result.js';
import { type MadeEdit, TextRevision } from './revision.js';
import { withFindings } from './with-findings.js';

const isSameSpan = (a?: Span, b?: Span): boolean => a?.start === b?.start && a?.end === b?.end;
const isSameEdit = (a: MadeEdit, b: MadeEdit): boolean => isSameSpan(a, b) && a.text === b.text;

function checkOffsets({ source, mt, findings = [], insert = [] }: Insertion): void {
  const spans = [
    ...findings.flatMap((finding) => [
      { span: finding, side: 'source', text: source },
      { span: placeOf(finding), side: 'mt', text: mt },
    ]),
    ...insert.map((own) => ({ span: own.source, side: 'source', text: source })),
  ];
  for (const { span, side, text } of spans) {
    if (span && !(span.start <= span.end && span.end <= text.length))
      throw new InputError(
        `${span.start} to ${span.end} is not a span of "${side}", which has ${text.length} characters.`,
      );
  }
}

/** Whether a finding asks for nothing but what detection proposed for it. */
const asksSame = (given: Finding, own: Finding): boolean =>
  (given.suggestions.length === 0 || given.suggestions[0] === own.suggestions[0]) &&
  (!placeOf(given) || isSameSpan(placeOf(given), placeOf(own)));

async function editsFor({ kit, segment }: Job, detected: Result, findings: readonly Finding[]): Promise<MadeEdit[][]> {
  const word = await worderFor(kit.pair, segment.source, segment.mt);
  return findings.map((given) => {
    const alike = detected.findings.filter((own) => own.kind === given.kind && isSameSpan(own, given));
    const own = alike.find((other) => asksSame(given, other));
    const repairs = { source: given, kind: given.kind, target: given.target };
    const proved = own ? detected.edits.filter(({ finding }) => finding === detected.findings.indexOf(own)) : [];
    if (proved.length > 0) return proved.map(({ finding: _, ...edit }) => ({ ...edit, repairs }));

    const [text] = given.suggestions;
    const isChanged = alike.length > 0 && !own;
    if (text === undefined || (given.suggestionOnly && !isChanged)) return [];
    const splices = word(placeOf(given) ? given : { ...given, at: alike[0]?.at, target: alike[0]?.target }, text);
    if (!splices || breaksMessage(segment.mt, splices))
      throw new InputError(
        `There is no place in the translation for ${JSON.stringify(text)}. Give its finding an "at" between two words.`,
      );
    const kind = given.target ? 'substitute' : 'insert';
    return splices.map((splice) => ({ kind, ...splice, confidence: 1, origin: 'caller', repairs }));
  });
}

/** `detected` is what editing the row would find and do. */
export async function insertInto(job: Job, row: Insertion, detected: Result): Promise<Result> {
  checkOffsets(row);
  const { kit, segment } = job;
  const given = row.findings ?? [];
  const edits = (await editsFor(job, detected, given)).flat().sort((a, b) => a.start - b.start || a.end - b.end);
  const clash = edits.find((edit, k) => k > 0 && (overlaps(edit, edits[k - 1]) || isSameEdit(edit, edits[k - 1])));
  if (clash) throw new InputError(`Two findings change the same text of "mt", at ${clash.start}.`);

  const { revision, findings: added } = await placeOwnWords(job, new TextRevision(segment.mt, edits), row.insert ?? []);
  const findings = [...given, ...added.filter((finding) => !given.some((other) => overlaps(other, finding)))];
  const isRejected = detected.verdict === 'retranslate' && revision.edits.length === 0;
  const verdict = isRejected ? { verdict: detected.verdict, reason: detected.reason } : { verdict: 'ok' as const };
  const bare = resultOf(job, { output: segment.mt, ...verdict, risk: detected.risk }, [], []);
  const result = withFindings(bare, findings, editsOf(revision, findings), kit.settings.mode === 'apply');
  if (!kit.settings.explain) return result;
  const [before, after] = [job.target, kit.pair.target.analyse(result.output)].map((text) => examine(job, text));
  return { ...result, ...explain(await before, await after) };
}
