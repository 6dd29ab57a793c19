// The library's public API.
export type { Cache } from './base/cache.js';
export { memoryCache } from './base/cache.js';
export type {
  Edit,
  Failure,
  Finding,
  Insertion,
  Outcome,
  Result,
  Segment,
  Settings,
  Severity,
  Span,
  Term,
  Translation,
} from './base/contract.js';
export { isFailure } from './base/contract.js';
export { InputError, LacunaError, LimitError, ModelError } from './base/errors.js';
export { LIMITS } from './base/limits.js';
export { applyEdits } from './base/text/spans.js';
export { createEditor } from './pipeline/create-editor.js';
export type { CallOptions, Editor, EditorOptions } from './pipeline/editor.js';
export { openCorpus, openIndex } from './replace/corpus/open.js';
export type { SentenceSource } from './replace/corpus/source.js';
export { writeIndex } from './replace/corpus/write.js';
export { type TranslationRequest, type Translator, TranslatorError } from './steps/translators/translator.js';
export {
  type CheckedTranslation,
  type CheckedTranslator,
  type CheckedTranslatorOptions,
  createCheckedTranslator,
} from './tools/checked-translator.js';
export type { Answer, Highlight, IndexTerm, LocatedAnswer, Passage } from './tools/passages/contract.js';
export { createLocator, type Locator } from './tools/passages/locate.js';
export { createPassageEditor, type PassageEditor, type PassageOptions } from './tools/passages/passages.js';
