import { isCapitalised } from '../../base/text/normalise.js';
import { type Analysis, type Language, TAGS, type Tag, type Token } from '../../language/language.js';
import { PairTable } from './aligner/pair-table.js';
import { Interner } from './interner.js';

/** What training keeps of a token besides its stem and form. */
export const Flag = {
  content: 1,
  word: 2,
  /** Follows a space. */
  spaced: 4,
  /** May stand inside a phrase, though it is no word: a hyphen. */
  joiner: 8,
  /** Its spelling here says little: it opens a sentence, or is in a headline or in lower-cased text. */
  doubtful: 16,
} as const;

export interface CorpusSentence {
  stems: Int32Array;
  forms: Int32Array;
  flags: Uint8Array;
}

/** Arabic vowel marks and stretching, which dictionaries print and running text does not. */
const UNWRITTEN = /[\u064b-\u0652\u0670\u0640]/g;
export const asWritten = (text: string): string => text.replace(UNWRITTEN, '');

function isHeadline(tokens: readonly Token[]): boolean {
  const content = tokens.filter((token) => token.content && token.kind === 'word');
  return content.length >= 4 && content.every((token) => isCapitalised(token.text));
}

/** One language's text as integer ids, and what it shows of each word's usual spelling and tag. */
export class CorpusSide {
  readonly stems = new Interner();
  private readonly forms = new Interner();
  private readonly norms = new Interner();
  private readonly normOfForm: number[] = [];
  private readonly formCounts: number[] = [];
  /** The commonest form of each norm, where spelling can be trusted. */
  private readonly usualForms: number[] = [];
  private readonly tagCounts = new PairTable();
  private readonly usualTags: number[] = [];

  constructor(readonly language: Language) {}

  /** `rough` text has lost its case or marks. */
  addSentence({ tokens, sentences }: Analysis, rough = false): CorpusSentence {
    const sentence = this.encode(tokens);
    for (const { from, to } of sentences) {
      const doubtful = rough || isHeadline(tokens.slice(from, to));
      for (let at = from, opening = true; at < to; at++) {
        if (tokens[at].kind !== 'word') {
          opening ||=
            /^["':]$/.test(tokens[at].norm) && (tokens[at].norm === ':' || tokens[at + 1]?.start === tokens[at].end);
          continue;
        }
        if (doubtful || opening) sentence.flags[at] |= Flag.doubtful;
        else this.observeSpelling(sentence.forms[at], 1);
        this.observeTag(sentence.forms[at], tokens[at].tag);
        opening = false;
      }
    }
    return sentence;
  }

  /** A dictionary's term, which has the case that it would have mid-sentence. */
  addTerm(text: string): CorpusSentence {
    const sentence = this.encode(this.language.analyse(text).tokens);
    for (const form of sentence.forms) this.observeSpelling(form, sentence.forms.length === 1 ? 0.3 : 0.05);
    return sentence;
  }

  /** The form that a token would have in the middle of a well-written sentence. */
  trueForm({ forms, flags }: CorpusSentence, at: number): number {
    return flags[at] & Flag.doubtful ? (this.usualForms[this.normOfForm[forms[at]]] ?? forms[at]) : forms[at];
  }

  text(form: number): string {
    return this.forms.texts[form];
  }

  /** Undefined in a language with no tagger. */
  tag(form: number): Tag | undefined {
    const tag = TAGS[this.usualTags[this.normOfForm[form]]];
    return tag === 'X' ? undefined : tag;
  }

  private encode(tokens: readonly Token[]): CorpusSentence {
    const { length } = tokens;
    const sentence = { stems: new Int32Array(length), forms: new Int32Array(length), flags: new Uint8Array(length) };
    tokens.forEach((token, at) => {
      const form = this.forms.id(asWritten(token.text));
      this.normOfForm[form] ??= this.norms.id(token.norm);
      sentence.stems[at] = this.stems.id(token.stem);
      sentence.forms[at] = form;
      sentence.flags[at] =
        (token.content ? Flag.content : 0) |
        (token.kind === 'word' ? Flag.word : 0) |
        (at > 0 && tokens[at - 1].end < token.start ? Flag.spaced : 0) |
        (/^[-·]$/.test(token.text) && tokens[at - 1]?.end === token.start ? Flag.joiner : 0);
    });
    return sentence;
  }

  private observeSpelling(form: number, weight: number): void {
    const { formCounts, usualForms } = this;
    const norm = this.normOfForm[form];
    formCounts[form] = (formCounts[form] ?? 0) + weight;
    if (formCounts[form] > (formCounts[usualForms[norm]] ?? 0)) usualForms[norm] = form;
  }

  private observeTag(form: number, tag: Tag): void {
    const { tagCounts, usualTags } = this;
    const [norm, index] = [this.normOfForm[form], TAGS.indexOf(tag)];
    tagCounts.add(norm, index, 1);
    if (tagCounts.get(norm, index) >= tagCounts.get(norm, usualTags[norm] ?? index)) usualTags[norm] = index;
  }
}

export function positionsWith({ flags }: CorpusSentence, wanted: number): number[] {
  const positions: number[] = [];
  for (let at = 0; at < flags.length; at++) if ((flags[at] & wanted) === wanted) positions.push(at);
  return positions;
}
