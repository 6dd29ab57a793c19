import { capitalised, isCapitalised, normalise } from '../../base/text/normalise.js';
import type { Analysis, Range, Tag, Token } from '../language.js';
import type { Hints } from './realiser.js';

/** A token that rules may rewrite. An empty `text` deletes it. */
export interface Word extends Pick<Token, 'text' | 'norm' | 'tag' | 'kind' | 'name' | 'content'> {
  /** Its index in the target; none for an added word. */
  index?: number;
  /** The space before an added word, in the text that it came from. */
  gap?: string;
}

/** An edit being worded. Rules change it in place, and `copy` it to offer a variant. */
export interface Realisation {
  readonly target: Analysis;
  readonly place: Range;
  readonly hints: Hints;
  /** The words on each side within the sentence, nearest first, without tags. */
  readonly before: Word[];
  readonly after: Word[];
  added: Word[];
}

/** How far any rule looks. */
export const REACH = 16;

export const isTag = ({ kind, text }: Pick<Token, 'kind' | 'text'>): boolean =>
  kind === 'markup' && /^<|^]]>/.test(text);

/** A tag that parts text as a line break does. */
export const isBlockTag = (token: Token): boolean =>
  isTag(token) && /^<\/?(?:p|div|br|hr|li|[uod]l|d[dt]|t[dhr]|h\d|title|option|button|blockquote)\b/i.test(token.text);

export const is = (word: Pick<Word, 'tag'> | undefined, ...tags: Tag[]): boolean =>
  word !== undefined && tags.includes(word.tag);

export const isPunctuation = (word: Pick<Word, 'kind'> | undefined): boolean => word?.kind === 'punctuation';

export const isComma = (word: Word | undefined): boolean => word?.norm === ',';

export const endsSentence = (word: Pick<Word, 'norm'> | undefined): boolean => /^[.!?]+$/.test(word?.norm ?? '');

export function newWord(text: string, tag: Tag): Word {
  return {
    text,
    norm: normalise(text),
    tag,
    kind: tag === 'PUNCT' ? 'punctuation' : 'word',
    name: false,
    content: false,
  };
}

/** Keeps a first capital. */
export function rewrite(word: Word, text: string): void {
  word.text = isCapitalised(word.text) ? capitalised(text) : text;
  word.norm = normalise(text);
}

function wordsFrom({ tokens }: Analysis, start: number, step: number, sentence: Range): Word[] {
  const words: Word[] = [];
  for (let index = start; index >= sentence.from && index < sentence.to && words.length < REACH; index += step) {
    const token = tokens[index];
    if (isBlockTag(token)) break;
    const { text, norm, tag, kind, name, content } = token;
    if (!isTag(token)) words.push({ text, norm, tag, kind, name, content, index });
  }
  return words;
}

/** A slot between two sentences belongs to the second. */
export function createRealisation(
  target: Analysis,
  place: Range,
  added: readonly Word[],
  hints: Hints = {},
): Realisation {
  const sentenceAt = (index: number): Range =>
    target.sentences.find(({ to }) => index < to) ?? target.sentences.at(-1) ?? place;
  return {
    target,
    place,
    hints,
    before: wordsFrom(target, place.from - 1, -1, sentenceAt(place.from)),
    after: wordsFrom(target, place.to, 1, sentenceAt(Math.max(place.from, place.to - 1))),
    added: added.map((word) => ({ ...word })),
  };
}

export function copy(realisation: Realisation): Realisation {
  const [before, added, after] = [realisation.before, realisation.added, realisation.after].map((words) =>
    words.map((word) => ({ ...word })),
  );
  return { ...realisation, before, added, after };
}

export const slot = (at: number): Range => ({ from: at, to: at });

/** The same added words, just before or just after a word of the target. */
export const moved = (realisation: Realisation, side: 'before' | 'after', { index = 0 }: Word): Realisation =>
  createRealisation(
    realisation.target,
    slot(side === 'before' ? index : index + 1),
    realisation.added,
    realisation.hints,
  );

/** A realisation that only adds these words. */
export const inserting = (target: Analysis, at: number, ...words: Word[]): Realisation =>
  createRealisation(target, slot(at), words);

/** The words in reading order, as they would stand. */
const inOrder = ({ before, added, after }: Realisation): Word[] =>
  [...before.toReversed(), ...added, ...after].filter(({ text }) => text);

/** Visits each pair of neighbours that the edit brings together or changes. */
export function forEachJoin(
  realisation: Realisation,
  visit: (left: Word, right: Word, next: Word | undefined) => void,
): void {
  const isNew = ({ index, text }: Word): boolean =>
    index === undefined || text !== realisation.target.tokens[index].text;
  const words = inOrder(realisation);
  const touched = words.map(isNew);
  for (let at = 1; at < words.length; at++) {
    if ((touched[at - 1] || touched[at]) && words[at - 1].text) visit(words[at - 1], words[at], words[at + 1]);
  }
}

/** The added word, if there is just one and it has this tag, leaving aside articles, conjunctions and commas. */
export function soleWord({ added }: Realisation, tag: Tag): Word | undefined {
  const words = added.filter((word) => !is(word, 'DET', 'CCONJ', 'PUNCT'));
  return words.length === 1 && words[0].tag === tag && !words[0].name ? words[0] : undefined;
}

/** The words on each side of one word, nearest first. */
export function around(realisation: Realisation, word: Word): { left: Word[]; right: Word[] } {
  const words = inOrder(realisation);
  const at = words.indexOf(word);
  return { left: words.slice(0, at).reverse(), right: words.slice(at + 1) };
}
