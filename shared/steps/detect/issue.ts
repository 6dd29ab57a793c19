import type { Finding, Severity, Span } from '../../base/contract.js';
import type { Splice } from '../../base/text/spans.js';
import type { Range } from '../../language/language.js';
import type { Hints } from '../../language/realise/realiser.js';
import type { Proof } from '../proof.js';

/** The repair that a check proposes. It is made only with a `proof`, and is otherwise a suggestion. */
export type RuleEdit = { origin: string; proof?: Proof } & (
  | { splices: Splice[] }
  /** Text that still needs wording, and a slot too unless it `replaces` some tokens. `exact` text is never inflected. */
  | { text: string; replaces?: Range; hints?: Pick<Hints, 'name' | 'tag'>; exact?: boolean }
);

/** Something wrong with a translation, on its way to being a finding. Its span is in the source. */
export interface Issue extends Span {
  kind: Finding['kind'];
  severity: Severity;
  confidence: number;
  /** The target text that differs, or was added. */
  target?: Span;
  /** Where the missing text belongs, if the check knows. */
  at?: number;
  /** Of a negation: the translation has it, and the source does not. */
  isAdded?: boolean;
  suggestions?: string[];
  ruleEdit?: RuleEdit;
}

/** Source tokens that are worth a try at repair. Most are never reported, as no repair passes the gate. */
export interface CandidateSpan {
  kind: 'omission' | 'number' | 'name' | 'untranslated' | 'unknown';
  range: Range;
  /** The target tokens that stand where its translation should. */
  replaces?: Range;
  /** Its translation, where that is known by value. */
  text?: string;
}

export interface Detected {
  issues: Issue[];
  candidateSpans: CandidateSpan[];
}
