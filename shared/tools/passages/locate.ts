// From a span of a translation, such as a reader's answer, back to the source text that it translates.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { loadPair } from '../../alignment/pair.js';
import { isWeaklyAligned } from '../../alignment/words/support.js';
import type { Failure, Span } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import { type Model, openModel } from '../../base/models/model.js';
import { failureOf, ownFields, parseRow } from '../../base/rows.js';
import { trimmed } from '../../language/analysis/clauses.js';
import { contentWords, spanOf, tokensIn, tokensWhere } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { chooseEncoder } from '../../pipeline/choose-encoder.js';
import type { CallOptions, EditorOptions } from '../../pipeline/editor.js';
import { isolated } from '../../pipeline/isolate.js';
import { languagesOf } from '../../pipeline/job.js';
import { parseSettings } from '../../pipeline/settings.js';
import { type Answer, answerSchema, type LocatedAnswer } from './contract.js';

export type Locator = (answers: readonly Answer[], options?: CallOptions) => Promise<(LocatedAnswer | Failure)[]>;

/** A link is taken for a stray one if more of other words' translations lie between it and the rest. */
const MOST_BETWEEN = 2;

const within = ({ from, to }: Range, at: number): boolean => from <= at && at < to;

/** The largest run of source words that are linked into the range. */
function linkedRun({ source, target, links, coverage }: AlignedSegment, range: Range): Range | undefined {
  const named = new Set(
    contentWords(target, range).flatMap((j) => (isWeaklyAligned(links.targetSupport[j]) ? links.sourceOf[j] : [])),
  );
  const isLinked = (i: number): boolean =>
    named.has(i) ||
    (source.tokens[i].content && isWeaklyAligned(links.sourceSupport[i]) && within(range, links.targetOf[i]));
  const runs: number[][] = [];
  let between = Infinity;
  for (const i of tokensWhere(source, () => true)) {
    if (isLinked(i)) {
      if (between > MOST_BETWEEN) runs.push([]);
      runs[runs.length - 1].push(i);
      between = 0;
    } else if (coverage.source.anchored[i]) between++;
  }
  const [run] = runs.sort((a, b) => b.length - a.length);
  return run && { from: run[0], to: run[run.length - 1] + 1 };
}

/** Words of the range that have no link translate the unlinked source words beside the rest. */
function widened({ source, target, coverage, links }: AlignedSegment, run: Range, range: Range): Range {
  let uncovered = contentWords(target, range).filter((j) => !isWeaklyAligned(links.targetSupport[j])).length;
  const isFree = (i: number): boolean => source.tokens[i]?.content && !coverage.source.anchored[i];
  let { from, to } = run;
  for (; uncovered > 0 && isFree(from - 1); uncovered--) from--;
  for (; uncovered > 0 && isFree(to); uncovered--) to++;
  return { from, to };
}

/** With no link of its own, a range translates what is left between its neighbours' sources, if they leave one place. */
function leftOver({ source, links, coverage }: AlignedSegment, range: Range): Range | undefined {
  const { anchored } = coverage.target;
  const [before, after] = [anchored.lastIndexOf(true, range.from), anchored.indexOf(true, range.to)];
  const ends = [before < 0 ? -1 : links.sourceOf[before], after < 0 ? source.tokens.length : links.sourceOf[after]];
  const words = contentWords(source, { from: Math.min(...ends) + 1, to: Math.max(...ends) });
  const isAlone = words.length > 0 && words.length <= 2 * (range.to - range.from);
  return isAlone && words.every((i) => !coverage.source.anchored[i])
    ? { from: words[0], to: words[words.length - 1] + 1 }
    : undefined;
}

/** Whole sentences need no word links. */
function wholeSentences({ target, links }: AlignedSegment, range: Range): Range | undefined {
  const { beads, ofTarget } = links.sentences;
  const [first, last] = [beads[ofTarget[range.from]], beads[ofTarget[range.to - 1]]];
  const whole = trimmed(target, { from: first.target.from, to: last.target.to });
  const isWhole = range.from <= whole.from && whole.to <= range.to && first.source.from < last.source.to;
  return isWhole ? { from: first.source.from, to: last.source.to } : undefined;
}

/** Undefined where the alignment does not tell. */
function sourceSpanOf(aligned: AlignedSegment, span: Span): Span | undefined {
  const range = tokensIn(aligned.target, span);
  if (range.from === range.to) return undefined;
  const run = linkedRun(aligned, range);
  const found = wholeSentences(aligned, range) ?? (run ? widened(aligned, run, range) : leftOver(aligned, range));
  return found && spanOf(aligned.source, found);
}

function spanIn(output: string, answer: Answer['answer']): Span {
  if (typeof answer !== 'string') {
    if (answer.start < answer.end && answer.end <= output.length) return answer;
    throw new InputError(
      `${answer.start} to ${answer.end} is not a span of the output, which has ${output.length} characters.`,
    );
  }
  // As a whole word if it stands so anywhere: "art" is also in "party".
  const literal = answer
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  const patterns = [`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, literal];
  const match = patterns
    .flatMap((pattern) => ['u', 'iu'].map((flags) => new RegExp(pattern, flags).exec(output)))
    .find(Boolean);
  if (!match?.[0]) throw new InputError('The answer does not stand in the output.');
  return { start: match.index, end: match.index + match[0].length };
}

/** It edits nothing and sends nothing. Of the options, it uses the languages, the model and the encoder. */
export function createLocator(options: EditorOptions = {}): Locator {
  const settings = parseSettings(options);
  const encoder = chooseEncoder(options);
  let model: Model | undefined;

  async function locate(opened: Model, given: unknown): Promise<LocatedAnswer> {
    const row = parseRow(answerSchema, given);
    const output = row.output ?? row.mt;
    const span = spanIn(output, row.answer);
    const plain = await loadPair(opened, ...languagesOf(row, settings), await encoder.asked());
    const { pair, notices } = await encoder.byDefault(plain);
    const found = sourceSpanOf(
      await alignSegment(pair, pair.source.analyse(row.source), pair.target.analyse(output)),
      span,
    );
    const { terms: _, highlights: __, sourceSpan: ___, ...own } = ownFields(row);
    return {
      ...own,
      output,
      sourceSpan: found ? { ...found, text: row.source.slice(found.start, found.end) } : null,
      ...(notices.length > 0 && { notices }),
    };
  }

  return async (answers, { signal } = {}) => {
    model ??= await openModel(options.model);
    const outcomes: (LocatedAnswer | Failure)[] = [];
    for (const row of answers) {
      signal?.throwIfAborted();
      const located = locate(model, row).catch((error: unknown) => failureOf(row, error));
      outcomes.push(...(await isolated([row], async () => [await located], signal)));
    }
    return outcomes;
  };
}
