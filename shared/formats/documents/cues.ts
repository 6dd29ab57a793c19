// SRT and WebVTT share one shape: blocks between blank lines, each with a line of times and then its text. The
// libraries that read them give no positions.
import { decodeHTML } from 'entities';
import type { Span } from '../../base/contract.js';
import { append, decoded, literal } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { escapeXml } from '../xml/text.js';
import { BlockBuilder, type DocumentBlock } from './blocks.js';

/** Times are in seconds. */
export interface Cue {
  from: number;
  to: number;
  lines: Span[];
}

const TIME = String.raw`(?:(\d+):)?(\d\d?):(\d\d?)[,.](\d{1,3})`;
const TIMES = new RegExp(String.raw`^\s*${TIME}\s*-->\s*${TIME}(?:\s|$)`);
const COMMENT = /^(?:WEBVTT|NOTE|STYLE|REGION)\b/;
/** Styles, voices and karaoke times, and the overrides that SRT borrows from SubStation. */
const MARKUP = /<\/?[A-Za-z\d][^<>\n]*>|\{\\[^{}\n]*\}|&#?\w{1,8};/g;

const seconds = ([hours = '0', minutes, whole, fraction]: string[]): number =>
  Number(hours) * 3600 + Number(minutes) * 60 + Number(`${whole}.${fraction}`);

export function readCues(file: TextFile): Cue[] {
  const cues: Cue[] = [];
  let open: Cue | undefined;
  let passing = false;
  for (const { 1: line, index } of file.text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const times = TIMES.exec(line);
    if (!line.trim()) [open, passing] = [undefined, false];
    else if (times) {
      // With no blank line before it, a cue's number seems to be the last line of the cue before.
      const last = open?.lines.at(-1);
      if (last && /^\d+\s*$/.test(file.text.slice(last.start, last.end))) open?.lines.pop();
      open = { from: seconds(times.slice(1, 5)), to: seconds(times.slice(5)), lines: [] };
      cues.push(open);
    } else if (line.includes('-->') && !passing && !COMMENT.test(line))
      throw file.error(index, 'the times must read as 00:01:02,000 --> 00:01:04,500');
    else if (open) open.lines.push({ start: index, end: index + line.length });
    else passing ||= COMMENT.test(line);
  }
  if (cues.length === 0 && file.text.trim() && !file.text.startsWith('WEBVTT'))
    throw file.error(0, 'it has no subtitle cues');
  return cues.filter(({ lines }) => lines.length > 0);
}

export function cueBlock({ text }: TextFile, { lines }: Cue): DocumentBlock {
  const isVtt = text.startsWith('WEBVTT');
  const span = { start: lines[0].start, end: lines[lines.length - 1].end };
  const builder = new BlockBuilder();
  append(
    builder.text,
    decoded(literal(text, span.start, span.end), MARKUP, ([mark]) => (mark[0] === '&' ? decodeHTML(mark) : '')),
  );
  const block = builder.finish('cue', span, (added) => (isVtt ? escapeXml(added) : added));
  block.refuse = (edits) => {
    if (edits.some((edit) => edit.text.includes('-->'))) return 'it would read as a line of times';
    if (!isVtt && edits.some((edit) => edit.text.search(MARKUP) >= 0)) return 'SRT cannot escape what reads as markup';
    const splices = block.splices(edits);
    const empties = ({ start, end }: Span): boolean =>
      splices.some((one) => !one.text.trim() && one.start <= start && end <= one.end);
    return lines.some(empties) ? 'it would leave an empty line, which ends the cue' : undefined;
  };
  return block;
}
