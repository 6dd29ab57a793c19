import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { loadPair } from '../../alignment/pair.js';
import { type Failure, isFailure, type Outcome, type Result, type Segment } from '../../base/contract.js';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { chooseEncoder } from '../../pipeline/choose-encoder.js';
import { createEditor } from '../../pipeline/create-editor.js';
import type { CallOptions, EditorOptions } from '../../pipeline/editor.js';
import { isolated } from '../../pipeline/isolate.js';
import { languagesOf } from '../../pipeline/job.js';
import { openOptions } from '../../pipeline/open-options.js';
import { parseSettings } from '../../pipeline/settings.js';
import type { Passage } from './contract.js';
import { highlightsOf } from './highlights.js';
import { extraTerms } from './terms.js';

export interface PassageOptions extends CallOptions {
  /** In the target language. Without one, passages are made ready for indexing. */
  question?: string;
}

export type PassageEditor = (passages: readonly Segment[], options?: PassageOptions) => Promise<(Passage | Failure)[]>;

/** Edits passages for search and question answering. */
export function createPassageEditor(options: Omit<EditorOptions, 'question'> = {}): PassageEditor {
  const settings = parseSettings(options);
  const encoder = chooseEncoder(options);
  let opened: Awaited<ReturnType<typeof openOptions>> | undefined;
  return async (passages, { question, signal } = {}) => {
    if (question && question.length > LIMITS.questionCharacters) {
      throw new LimitError(`The question is longer than the limit of ${LIMITS.questionCharacters} characters.`);
    }
    opened ??= await openOptions(options);
    const { model } = opened;
    const editor = createEditor({ ...opened, question });

    async function readOutput(result: Result): Promise<AlignedSegment> {
      const { source, output } = result;
      const { pair } = await encoder.byDefault(await loadPair(model, ...languagesOf(result, settings)));
      return alignSegment(pair, pair.source.analyse(source), pair.target.analyse(output));
    }

    async function finish(outcome: Outcome): Promise<Passage | Failure> {
      if (isFailure(outcome)) return outcome;
      const { terms: _, highlights: __, ...result } = outcome;
      const aligned = await readOutput(result);
      if (!question?.trim()) return { ...result, terms: extraTerms(aligned) };
      return { ...result, highlights: highlightsOf(aligned, result, question) };
    }

    return isolated(await editor.editBatch(passages, { signal }), (edited) => Promise.all(edited.map(finish)), signal);
  };
}
