export const UNKNOWN = 0;
export const START = 1;
export const END = 2;

/** The first words of every vocabulary, in the order of their ids. */
export const RESERVED_WORDS: readonly string[] = ['<unk>', '<s>', '</s>', '<number>', '<markup>'];

const DIGIT_NUMBER = /^[-+−.]?\d\P{L}*$/u;
/** The tokenizer leaves these marks inside a token only in a tag, entity, placeholder, URL or address. */
const MARKUP_OR_URL = /^[<{%&$[].|:\/\/|.@.|^www\./;

/** The word that a `norm` is counted as: all digit numbers are one word, and all markup and URLs another. */
export function classOf(norm: string): string {
  if (DIGIT_NUMBER.test(norm)) return '<number>';
  // A text's own `<s>` is a strike-through tag, so it is markup too.
  return norm !== '<unk>' && MARKUP_OR_URL.test(norm) ? '<markup>' : norm;
}

/** Gives ids to words as they come. */
export class WordIds {
  readonly words = [...RESERVED_WORDS];
  private readonly ids = new Map(RESERVED_WORDS.map((word, id) => [word, id]));

  add(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      id = this.words.push(word) - 1;
      this.ids.set(word, id);
    }
    return id;
  }
}
