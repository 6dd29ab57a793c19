import { TAGS, type Tag, type Token } from '../language.js';

export interface TreebankSentence {
  text?: string;
  /** As written: French `aux` is one word with two pieces, and most words have one. */
  words: { surface: string; pieces: { form: string; tag: string }[] }[];
}

export interface TaggedText {
  text: string;
  /** The tag of each UTF-16 unit of the text; none for spaces and untagged words. */
  tags: (Tag | undefined)[];
}

/** Lays a treebank's tags over its text, because its tokens are not always ours. */
export function taggedText({ text: given, words }: TreebankSentence, spaced: boolean): TaggedText {
  const text = given ?? words.map(({ surface }) => surface).join(spaced ? ' ' : '');
  const tags = new Array<Tag | undefined>(text.length).fill(undefined);
  let from = 0;
  for (const { surface, pieces } of words) {
    let at = text.indexOf(surface, from);
    if (at < 0) return given === undefined ? { text, tags } : taggedText({ words }, spaced);
    from = at + surface.length;
    // A contraction that is not its pieces end to end ("du", "im") has the tag of the first.
    const isJoined = pieces.reduce((length, { form }) => length + form.length, 0) <= surface.length + 1;
    for (const { form, tag } of isJoined ? pieces : pieces.slice(0, 1)) {
      tags.fill(
        TAGS.find((known) => known === tag),
        at,
        from,
      );
      at += form.length;
    }
  }
  return { text, tags };
}

/** The tag at the middle of a token, which is that of its longest piece as a rule. */
export const tagOf = ({ tags }: TaggedText, { start, end }: Token): Tag | undefined => tags[(start + end - 1) >> 1];
