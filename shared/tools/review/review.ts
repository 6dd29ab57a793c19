// What a page is given to show. The page's script imports these types too.
import type { Finding, Severity, Span } from '../../base/contract.js';
import type { Splice } from '../../base/text/spans.js';
import type { DecidedSegment, ReviewedFile } from './decisions.js';

/** One way to repair a finding. */
export interface Suggestion {
  /** The words put in, without what realisation added. */
  text: string;
  edits: Splice[];
  /** Why the file cannot hold it, such as a length limit. */
  refusal?: string;
}

/** One thing to decide: a finding, a sentence from the corpus, or that a segment must be translated again. */
export interface ReviewItem extends Span {
  kind: Finding['kind'] | 'replacement' | 'retranslate';
  severity: Severity;
  confidence: number;
  /** In words, for a note. */
  finding: string;
  /** What is wrong, where no words of the texts show it. */
  reason?: string;
  /** The translation's text that is at fault, or the point where something is missing. */
  place?: Span;
  /** The line of that place, if it is not the segment's first. */
  line?: number;
  suggestions: Suggestion[];
  /** Where there are none, the words that would repair it but have no place to go. */
  unplaced: string[];
  /** Whether the first suggestion is an edit that Lacuna would make by itself. */
  recommended: boolean;
}

export interface ReviewSegment extends Omit<DecidedSegment, 'decisions' | 'typed' | 'note'> {
  id?: string;
  /** Where it starts in the file of the translation. */
  line: number;
  /** Its file does not let it be changed. */
  readOnly?: boolean;
  /** It should have been checked, and could not be. */
  failed?: boolean;
  risk: number;
  /** What the file says of it, and what could not be checked. */
  remarks: string[];
  items: ReviewItem[];
}

export interface ReviewDocument {
  /** Pasted text has none. */
  file?: ReviewedFile;
  segments: ReviewSegment[];
}

export interface Review {
  title: string;
  documents: ReviewDocument[];
}

export interface Languages {
  from: string;
  to: string;
}

/** `from` and `to` are the languages that are chosen at first. */
export interface PasteSettings extends Partial<Languages> {
  languages: string[];
  formats: string[];
  mostBytes: number;
}

/** Pasted texts once they are checked, and how they were read. */
export interface Checked extends Languages {
  review: Review;
  format: string;
  notices: string[];
}

/** A line of the server's answer to a check. */
export type CheckEvent = { done: number; total: number } | Checked | { error: { message: string } };

/** The whole translation with its decisions, and why any were left out. */
export interface Corrected {
  base64: string;
  refusals: string[];
}

/** One translation with and without its edits. Nothing here says which is which. */
export interface BlindPair {
  source: string;
  references: string[];
  A: string;
  B: string;
  sourceLang: string;
  targetLang: string;
}

export interface Study {
  id: string;
  pairs: BlindPair[];
}

export type PageData =
  { view: 'review'; review: Review } | { view: 'blind'; study: Study } | { view: 'paste'; settings: PasteSettings };
