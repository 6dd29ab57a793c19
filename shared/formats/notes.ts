import type { Edit, Finding, Result } from '../base/contract.js';
import type { Splice } from '../base/text/spans.js';

const QUOTED_CHARACTERS = 200;
export const NOTE_PREFIX = 'Lacuna: ';

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export function quoted(text: string): string {
  const characters = [...oneLine(text)];
  return `"${characters.slice(0, QUOTED_CHARACTERS).join('')}${characters.length > QUOTED_CHARACTERS ? '...' : ''}"`;
}

const SAYINGS: Record<string, string> = {
  untranslated: 'is not translated',
  structure: 'is divided differently',
};

/** A finding in a few words, such as `major omission: "发票" is missing`. */
export function describeFinding({ kind, severity, text, target, forms, link }: Finding, mt: string): string {
  if (link) return `${severity} ${kind}: the link to ${quoted(link)} is missing or differs`;
  if (forms) return `${severity} ${kind}: there is no form for ${forms.map(quoted).join(', ')}`;
  const there = target && target.end > target.start ? quoted(mt.slice(target.start, target.end)) : undefined;
  if (kind === 'script') return `${severity} ${kind}: the translation has characters of another script`;
  if (kind === 'alternative') return `${severity} ${kind}: ${quoted(text)} is translated otherwise elsewhere`;
  if (kind === 'memory') return `${severity} ${kind}: ${there ?? 'some text'} is like a human sentence`;
  if (kind in SAYINGS) return `${severity} ${kind}: ${quoted(text)} ${SAYINGS[kind]}`;
  if (!text) return `${severity} ${kind}: ${there ?? 'some text'} is not in the source`;
  if (kind === 'omission') return `${severity} ${kind}: ${quoted(text)} is missing`;
  return `${severity} ${kind}: ${quoted(text)} ${there ? `is given as ${there}` : 'is missing or differs'}`;
}

export function describeEdit({ start, end, text }: Splice, mt: string, applied: boolean): string {
  if (start === end) return `${applied ? 'inserted' : 'insert'} ${quoted(text)}`;
  return `${applied ? 'replaced' : 'replace'} ${quoted(mt.slice(start, end))} with ${quoted(text)}`;
}

/** Each finding with what was done or might be, then the edits that stand alone. */
export function describeResult({ mt, output, verdict, reason, findings, edits }: Result): string[] {
  const applied = output !== mt;
  const action = (edit: Edit): string => `${applied ? '' : 'suggestion: '}${describeEdit(edit, mt, applied)}`;
  const described = findings.map((finding, index) => {
    const actions = edits.filter((edit) => edit.finding === index).map(action);
    const { suggestions } = finding;
    if (actions.length === 0 && suggestions.length > 0)
      actions.push(`try ${suggestions.slice(0, 3).map(quoted).join(', ')}`);
    return [describeFinding(finding, mt), ...actions].join('; ');
  });
  return [
    ...(verdict === 'retranslate' ? [`translate again${reason ? `: ${reason}` : ''}`] : []),
    ...described,
    ...edits.filter((edit) => edit.finding === undefined).map(action),
  ];
}

/** Notes for a file. Each is one line, and starts with a word so that no spreadsheet takes it for a formula. */
export const notesOf = (result: Result): string[] =>
  [...new Set(describeResult(result))].map((note) => NOTE_PREFIX + note);

const QUOTE = '"[^"]*"';
const FINDING = `\\w+ \\w+: (?:${QUOTE}|some text) is (?:missing(?: or differs)?|not in the source|translated otherwise elsewhere|like a human sentence|given as ${QUOTE})`;
const ADVICE = `try ${QUOTE}(?:, ${QUOTE})*|suggestion: (?:insert|replace ${QUOTE} with) ${QUOTE}`;
const MADE = new RegExp(`(?:inserted|replaced ${QUOTE} with) "([^"]*)"`, 'g');
const PART = `(?:${FINDING}|${ADVICE}|${MADE.source}|translate again(?:: (?:${QUOTE}|[^".])*\\.)?)`;
/** Exactly what `notesOf` writes, so neither a reviewer's decision nor a note that someone has added to. */
const OWN_NOTE = new RegExp(`^${NOTE_PREFIX}${PART}(?:; ${PART})*$`);

/** Whether a new result takes the place of a note. The record of an edit stays for as long as its words do. */
export function supersedes({ output }: Result, note: string): boolean {
  if (!OWN_NOTE.test(note)) return false;
  return ![...note.matchAll(MADE)].some(([, words]) => oneLine(output).includes(words.replace(/\.{3}$/, '')));
}
