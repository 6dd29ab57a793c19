// Wraps a user's own translate function: translate, check, try the faulty sentences again, and fall back.

import { type Result, type Segment, segmentSchema } from '../base/contract.js';
import { InputError, messageOf } from '../base/errors.js';
import { parseRow } from '../base/rows.js';
import { languageTag, parseLanguage } from '../language/parse-language.js';
import { createEditor } from '../pipeline/create-editor.js';
import type { CallOptions, Editor, EditorOptions } from '../pipeline/editor.js';
import { languagesOf } from '../pipeline/job.js';
import { openOptions } from '../pipeline/open-options.js';
import { parseSettings } from '../pipeline/settings.js';
import type { Translator } from '../steps/translators/translator.js';

/** A bare function stands for a translator that reads the notes and may answer differently when it is asked again. */
type Engine = Translator | Translator['translate'];

export interface CheckedTranslatorOptions extends Omit<EditorOptions, 'translator'> {
  /** Translates the text afresh when the first engine fails, or leaves a grave finding. */
  fallback?: Engine;
}

const ROLES = ['translate', 'fallback'] as const;

export type CheckedTranslation = Result & { translatedBy: (typeof ROLES)[number] };

/** Takes a text, or a row with no `mt`. */
export type CheckedTranslator = (
  text: string | (Partial<Segment> & { source: string }),
  options?: CallOptions,
) => Promise<CheckedTranslation>;

function translatorOf(engine: Engine, at: number): Translator {
  if (typeof engine === 'function') return { version: ROLES[at], translate: engine };
  if (typeof engine?.translate === 'function') return engine;
  throw new InputError('Give a function that translates, or an object with "version" and "translate".');
}

/** 0 if nothing grave is left, and 2 for a wreck. */
function gravityOf({ verdict, findings, edits }: Result): number {
  if (verdict === 'retranslate') return 2;
  const isLeft = findings.some(
    ({ severity }, index) => severity !== 'minor' && !edits.some((edit) => edit.finding === index),
  );
  return +(verdict === 'review' && isLeft);
}

export function createCheckedTranslator(
  translate: Engine,
  { fallback, ...options }: CheckedTranslatorOptions = {},
): CheckedTranslator {
  const settings = parseSettings(options);
  const translators = (fallback ? [translate, fallback] : [translate]).map(translatorOf);
  let editors: Editor[] | undefined;

  async function attempt(at: number, segment: Segment, call: CallOptions): Promise<CheckedTranslation> {
    const [from, to] = languagesOf(segment, settings).map((name) => languageTag(parseLanguage(name), name));
    const mt = await translators[at].translate({ text: segment.source, from, to }, call.signal);
    const result = await (editors as Editor[])[at].edit({ ...segment, mt }, call);
    return { ...result, translatedBy: ROLES[at] };
  }

  return async (text, call = {}) => {
    const segment = parseRow(segmentSchema, { ...(typeof text === 'string' ? { source: text } : text), mt: '' });
    if (!editors) {
      const opened = await openOptions(options);
      editors ??= translators.map((translator) => createEditor({ ...opened, translator }));
    }
    if (!fallback) return attempt(0, segment, call);
    const first = await attempt(0, segment, call).catch((error: unknown) => ({ failure: error }));
    call.signal?.throwIfAborted();
    const noting = (result: CheckedTranslation, which: string, error: unknown): CheckedTranslation => ({
      ...result,
      notices: [...(result.notices ?? []), `The ${which} failed: ${messageOf(error)}`],
    });
    if (!('output' in first)) return noting(await attempt(1, segment, call), 'first engine', first.failure);
    if (gravityOf(first) === 0) return first;
    try {
      const second = await attempt(1, segment, call);
      return gravityOf(second) < gravityOf(first) ? second : first;
    } catch (error) {
      call.signal?.throwIfAborted();
      return noting(first, 'fallback', error);
    }
  };
}
