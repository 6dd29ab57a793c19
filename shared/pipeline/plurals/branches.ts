import { type Edit, type Finding, isFailure, type Outcome, type Result, type Segment } from '../../base/contract.js';
import { LIMITS } from '../../base/limits.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { withFindings } from '../with-findings.js';
import { withoutCount } from './count.js';
import {
  choicesOf,
  countArguments,
  type Message,
  parseMessage,
  passesThrough,
  type Sentence,
  sentenceOf,
  spanInMessage,
} from './icu.js';

/** The rows that a segment is edited as, and the way from their outcomes back to one. */
export interface Split {
  segments: Segment[];
  join(outcomes: Outcome[]): Outcome;
}

interface Branch {
  source: Sentence;
  target: Sentence;
  /** The arguments whose number this branch fixes. */
  fixed: string[];
}

const ONE_NUMBER = /^(?:zero|one|two|=\d+)$/;
const shapeOf = (message: Message): string => JSON.stringify(choicesOf(message).map((choice) => [...choice]));
const sameEdit = (a: Edit, b: Edit): boolean => a.start === b.start && a.end === b.end && a.text === b.text;

function keepsSyntax(mt: string, message: Message, edits: readonly Splice[]): boolean {
  const edited = parseMessage(applyEdits(mt, edits));
  if (!edited || edits.some(({ text }) => text.includes('#'))) return false;
  return shapeOf(edited) === shapeOf(message) && countArguments(edited) >= countArguments(message);
}

/** Whether edits would change the branches of a translation that is an ICU plural or select. */
export function breaksMessage(mt: string, edits: readonly Splice[]): boolean {
  const message = mt.includes('{') ? parseMessage(mt) : undefined;
  return message !== undefined && choicesOf(message).length > 0 && !keepsSyntax(mt, message, edits);
}

function findingInMessage(finding: Finding, { source, target }: Branch, text: string): Finding {
  const span = finding.text ? spanInMessage(source, finding) : { start: 0, end: 0 };
  const moved = { ...finding, ...span, text: text.slice(span.start, span.end) };
  if (finding.at !== undefined) moved.at = spanInMessage(target, { start: finding.at, end: finding.at }).start;
  if (finding.target) moved.target = spanInMessage(target, finding.target);
  return moved;
}

function join(segment: Segment, message: Message, branches: Branch[], results: Result[]): Result {
  const findings = new Map<string, Finding>();
  const proposed = results.map((result, at) => {
    const indexes = result.findings.map((one) => {
      const finding = findingInMessage(one, branches[at], segment.source);
      const key = JSON.stringify([finding.kind, finding.start, finding.end, finding.at, finding.target]);
      return [...findings.set(key, finding).keys()].indexOf(key);
    });
    return result.edits.flatMap((edit) => {
      const { start, end } = spanInMessage(branches[at].target, edit);
      const inOnePiece = segment.mt.slice(start, end) === result.mt.slice(edit.start, edit.end);
      return inOnePiece ? [{ ...edit, start, end, finding: indexes[edit.finding ?? -1] }] : [];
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
  const edits = worst.verdict !== 'retranslate' && keepsSyntax(segment.mt, message, agreed) ? agreed : [];
  const whole = { ...worst, ...segment, risk: Math.max(...results.map(({ risk }) => risk)) };
  return withFindings(
    whole,
    [...findings.values()],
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

/** Nothing for a segment that is not an ICU message. */
export function splitBranches(segment: Segment): Split | undefined {
  const [source, target] = [parseMessage(segment.source), parseMessage(segment.mt)];
  if (!source) return undefined;
  if (!target) return { segments: [segment], join: ([outcome]) => (isFailure(outcome) ? outcome : broken(outcome)) };
  const choices = choicesOf(target);
  if (choices.length > LIMITS.messageBranches) {
    const message = `The message has more than the limit of ${LIMITS.messageBranches} branches.`;
    return { segments: [], join: () => ({ ...segment, error: { message } }) };
  }
  const branches = (choices.length > 0 ? choices : [new Map<string, string>()]).map((choice) => ({
    source: sentenceOf(segment.source, source, choice),
    target: sentenceOf(segment.mt, target, choice),
    fixed: [...choice].filter(([, selector]) => ONE_NUMBER.test(selector)).map(([name]) => name),
  }));
  const { alternatives: _whole, ...shared } = segment;
  return {
    segments: branches.map((branch) => ({ ...shared, source: branch.source.text, mt: branch.target.text })),
    join(outcomes) {
      const failure = outcomes.find(isFailure);
      if (failure) return { ...segment, error: failure.error };
      const results = (outcomes as Result[]).map((result, at) =>
        branches[at].fixed.length > 0 ? withoutCount(result, branches[at].fixed) : result,
      );
      return join(segment, target, branches, results);
    },
  };
}
