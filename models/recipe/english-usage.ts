import { isCapitalised } from '../../shared/base/text/normalise.js';
import { FOREIGN, readDictionaries, readMonolingual, readParallel } from './corpora.js';

const WORD = /\p{L}+/gu;
/** A word that follows another in its sentence, so that its case means something. */
const INNER_WORD = /(?<=[\p{L},] |\p{L}-)\p{L}+/gu;
/** Endings of the scientific terms that Wikipedia has and the other data lacks. */
const TERM_ENDING =
  /...(?:itis|osis|iasis|emia|oma|pathy|plasia|trophy|algia|ectomy|otomy|plasty|scopy|graphy|metry|logy|ism|ase|cyte|blast|[aio]tion|ity|ness|ing|azole|mycin|cillin|amine|amide|oxide|ysis|genesis|virus|phobia|therapy|meter)$/;

/** Which English words are in use, and in what case. */
export class EnglishUsage {
  private readonly counts = new Map<string, number>();

  private readonly inProse = new Set<string>();

  /** Marks the words added so far as those of running text. */
  endProse(): void {
    for (const word of this.counts.keys()) this.inProse.add(word);
  }

  /** Whether running text has every word of `text`. */
  isCurrent(text: string): boolean {
    return (text.match(WORD) ?? []).every((word) => this.inProse.has(word));
  }

  add(text: string, words: RegExp): void {
    for (const word of text.match(words) ?? []) this.counts.set(word, this.count(word) + 1);
  }

  /** Whether every word of `text` has been seen as it is written. */
  knows(text: string): boolean {
    return (text.match(WORD) ?? []).every((word) => this.count(word) > 0);
  }

  knowsName(name: string): boolean {
    return this.count(name) > 0 && this.count(name) * 20 > this.count(name.toLowerCase());
  }

  /** Whether a title has its capital only because it is a title: "Apple pie", but not "Edwards syndrome". */
  isCommonNoun(title: string): boolean {
    const [first = '', ...rest] = title.match(WORD) ?? [];
    if (!/^\p{Lu}\p{Ll}+$/u.test(first) || rest.some(isCapitalised)) return false;
    const [lower, upper] = [this.count(first.toLowerCase()), this.count(first)];
    if (lower + upper === 0) return TERM_ENDING.test(first) || /(?:al|ic|ive|ary|ous|ar) /.test(title);
    return lower * 5 >= upper;
  }

  private count(word: string): number {
    return this.counts.get(word) ?? 0;
  }
}

async function read(): Promise<EnglishUsage> {
  const usage = new EnglishUsage();
  for (const line of await readMonolingual('en')) usage.add(line, INNER_WORD);

  // The corpora of the other pairs mostly have the same English.
  for (const [, english] of await readParallel('fr')) usage.add(english, INNER_WORD);
  for (const [, english] of await readParallel('de', ['xquad', 'mt-geneval'])) usage.add(english, INNER_WORD);
  usage.endProse();
  for (const code of FOREIGN) for (const [, english] of await readDictionaries(code)) usage.add(english, WORD);
  return usage;
}

let usage: Promise<EnglishUsage> | undefined;

export function readEnglishUsage(): Promise<EnglishUsage> {
  usage ??= read();
  return usage;
}
