import { type Edit, type Finding, isFailure, type Outcome, type Result, type Segment } from '../../base/contract.js';
import { LIMITS } from '../../base/limits.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { type EarlyRules, splicesOf, withEarlyRepairs } from '../early-repairs.js';
import { withFindings } from '../with-findings.js';
import { barBranches } from './bars.js';
import { withoutCount } from './count.js';
import {
  type BranchSentence,
  choicesOf,
  countArguments,
  type IcuMessage,
  isTooDeep,
  parseMessage,
  passesThrough,
  type Selection,
  sentenceOf,
  spanInMessage,
} from './icu.js';
import { keywordRepairs } from './keywords.js';
import { filledWhole, opinionsOf } from './second-opinions.js';

/** The rows that a segment is edited as, and the way from their outcomes back to one. */
export interface Split {
  segments: Segment[];
  join(outcomes: Outcome[]): Outcome;
}

export interface Branch {
  source: BranchSentence;
  target: BranchSentence;
  /** If it may stand for a single number, the arguments that hold that number, where they are known. */
  fixed?: string[];
}

/** Up to this many characters in all, each branch is checked with all the text round it. */
const WHOLE_SENTENCES = 20_000;
const ONE_NUMBER = /^(?:zero|one|two|=\d+)$/;
const shapeOf = (message: IcuMessage): string => JSON.stringify(choicesOf(message).map((choice) => [...choice]));
const sameEdit = (a: Edit, b: Edit): boolean => a.start === b.start && a.end === b.end && a.text === b.text;

function keepsSyntax(mt: string, message: IcuMessage, edits: readonly Splice[]): boolean {
  const edited = parseMessage(applyEdits(mt, edits));
  if (!edited || edits.some(({ text }) => text.includes('#'))) return false;
  return shapeOf(edited) === shapeOf(message) && countArguments(edited) >= countArguments(message);
}

/** Whether edits would change the branches of a translation that is an ICU plural or select. */
export function breaksMessage(mt: string, edits: readonly (Splice & { origin?: string })[]): boolean {
  // Keywords that were put back are part of the message to keep.
  const repaired = applyEdits(
    mt,
    edits.filter(({ origin }) => origin === 'markup'),
  );
  const message = mt.includes('{') ? (parseMessage(repaired) ?? parseMessage(mt)) : undefined;
  return message !== undefined && choicesOf(message).length > 0 && !keepsSyntax(mt, message, edits);
}

function findingInMessage(finding: Finding, { source, target }: Branch, text: string): Finding {
  const span = finding.text ? spanInMessage(source, finding) : { start: 0, end: 0 };
  const moved = { ...finding, ...span, text: text.slice(span.start, span.end) };
  if (finding.at !== undefined) moved.at = spanInMessage(target, { start: finding.at, end: finding.at }).start;
  if (finding.target) moved.target = spanInMessage(target, finding.target);
  return moved;
}

function join(segment: Segment, message: IcuMessage | undefined, branches: Branch[], results: Result[]): Result {
  const findings: Finding[] = [];
  const indexOf = new Map<string, number>();
  const proposed = results.map((result, at) => {
    const indexes = result.findings.map((one) => {
      const finding = findingInMessage(one, branches[at], segment.source);
      const key = JSON.stringify([finding.kind, finding.start, finding.end, finding.at, finding.target]);
      if (!indexOf.has(key)) indexOf.set(key, findings.push(finding) - 1);
      return indexOf.get(key);
    });
    return result.edits.flatMap((edit) => {
      const { start, end } = spanInMessage(branches[at].target, edit);
      const inOnePiece = segment.mt.slice(start, end) === result.mt.slice(edit.start, edit.end);
      // Another branch's placeholder is the message's own, not a damaged form of this branch's.
      const isOwn =
        edit.origin === 'markup' &&
        end > start &&
        segment.source.includes(segment.mt.slice(start, end)) &&
        segment.mt[start] === '{';
      return inOnePiece && !isOwn ? [{ ...edit, start, end, finding: indexes[edit.finding ?? -1] }] : [];
    });
  });
  // Text that branches share is edited only if each of them asks for it.
  const agreed = proposed
    .flat()
    .filter((edit, at, all) => all.findIndex((other) => sameEdit(edit, other)) === at)
    .filter((edit) =>
      branches.every(
        ({ target }, at) => !passesThrough(target, edit.start) || proposed[at].some((other) => sameEdit(edit, other)),
      ),
    )
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const {
    words: _words,
    links: _links,
    ...worst
  } = results.find(({ verdict }) => verdict === 'retranslate') ?? results[0];
  const isValid = message ? keepsSyntax(segment.mt, message, agreed) : !agreed.some(({ text }) => text.includes('|'));
  const edits = worst.verdict !== 'retranslate' && isValid ? agreed : [];
  const notices = [...new Set(results.flatMap((result) => result.notices ?? []))];
  const whole = {
    ...worst,
    ...segment,
    ...(notices.length > 0 && { notices }),
    risk: Math.max(...results.map(({ risk }) => risk)),
    ...opinionsOf(branches, results),
  };
  return withFindings(
    whole,
    findings,
    edits,
    results.some(({ output, mt }) => output !== mt),
  );
}

/** A translation whose syntax is broken cannot be shown at all. */
function broken(result: Result): Result {
  const { source, mt } = result;
  const finding: Finding = {
    kind: 'markup',
    start: 0,
    end: source.length,
    text: source,
    target: { start: 0, end: mt.length },
    severity: 'critical',
    confidence: 1,
    suggestions: [],
  };
  const reason = 'The translation is not a valid ICU message.';
  return withFindings({ ...result, verdict: 'retranslate', reason, risk: 1 }, [finding], [], false);
}

const refused = (segment: Segment, limit: string): Split => ({
  segments: [],
  join: () => ({ ...segment, error: { message: `The message has more than the limit of ${limit}.` } }),
});

function splitInto(segment: Segment, branches: Branch[], message?: IcuMessage): Split {
  const { alternatives: _whole, ...shared } = segment;
  return {
    segments: branches.map((branch) => ({ ...shared, source: branch.source.text, mt: branch.target.text })),
    join(outcomes) {
      const failure = outcomes.find(isFailure);
      if (failure) return { ...segment, error: failure.error };
      const results = (outcomes as Result[]).map((result, at) => {
        const { fixed } = branches[at];
        return fixed ? withoutCount(result, fixed) : result;
      });
      return join(segment, message, branches, results);
    },
  };
}

/** Nothing if they hold too much text. With `sharedOnce`, what surrounds the branches is only in the first. */
function branchesOf(
  segment: Segment,
  source: IcuMessage,
  target: IcuMessage,
  choices: Selection[],
  sharedOnce: boolean,
): Branch[] | undefined {
  const seen = sharedOnce ? new Set<IcuMessage[number]>() : undefined;
  const branches: Branch[] = [];
  let characters = 0;
  for (const choice of choices) {
    const fixed = [...choice].filter(([, selector]) => ONE_NUMBER.test(selector)).map(([name]) => name);
    const [from, to] = [sentenceOf(segment.source, source, choice, seen), sentenceOf(segment.mt, target, choice, seen)];
    characters += Math.max(from.text.length, to.text.length);
    if (characters > (sharedOnce ? LIMITS.messageCharacters : WHOLE_SENTENCES)) return undefined;
    branches.push({ source: from, target: to, fixed: fixed.length > 0 ? fixed : undefined });
  }
  return branches;
}

/** Nothing for a segment that is not an ICU message. */
function splitBranches(segment: Segment): Split | undefined {
  if (isTooDeep(segment.source) || isTooDeep(segment.mt))
    return refused(segment, `${LIMITS.messageDepth} plurals or selects inside one another`);
  const [source, target] = [parseMessage(segment.source), parseMessage(segment.mt)];
  if (!source) return undefined;
  if (!target) return { segments: [segment], join: ([outcome]) => (isFailure(outcome) ? outcome : broken(outcome)) };
  if (!segment.mt.trim()) return { segments: [segment], join: ([outcome]) => filledWhole(outcome) };
  const found = choicesOf(target);
  if (found.length > LIMITS.messageBranches) return refused(segment, `${LIMITS.messageBranches} branches`);
  const choices = found.length > 0 ? found : [new Map<string, string>()];
  const branches =
    branchesOf(segment, source, target, choices, false) ?? branchesOf(segment, source, target, choices, true);
  return branches
    ? splitInto(segment, branches, target)
    : refused(segment, `${LIMITS.messageCharacters} characters in its branches`);
}

/** As `splitBranches`, once the message has the source's keywords again. */
export function splitMessage(segment: Segment, rules?: EarlyRules): Split | undefined {
  const repairs = rules ? keywordRepairs(segment.source, segment.mt) : [];
  const split = splitBranches({ ...segment, mt: applyEdits(segment.mt, splicesOf(repairs)) });
  if (!split || !rules || repairs.length === 0) return split;
  return {
    segments: split.segments,
    join(outcomes) {
      const outcome = split.join(outcomes);
      return isFailure(outcome)
        ? { ...outcome, mt: segment.mt }
        : withEarlyRepairs(outcome, segment.mt, repairs, 'markup', rules);
    },
  };
}

/** Nothing for a segment whose bars do not join plural forms. */
export function splitBars(segment: Segment): Split | undefined {
  const branches = barBranches(segment.source, segment.mt);
  return branches && splitInto(segment, branches);
}
