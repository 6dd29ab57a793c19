import { hashText } from '../../base/text/hash.js';
import { memoise } from '../../base/text/memoise.js';
import { TAGS, type Tag, type Token } from '../language.js';

/** What a word shows of itself, as hashes. */
interface Word {
  norm: number;
  stem: number;
  ending: number;
  classes: number;
  affixes: number[];
}

/** Signed, since V8 stores such a number in the object itself. */
const hashOf = (text: string, start?: number, end?: number): number => hashText(text, start, end) | 0;

const EDGE: Word = { norm: 1, stem: 1, ending: 1, classes: -1, affixes: [] };
const TAG_INDEX = new Map(TAGS.map((tag, index) => [tag, index]));
const NO_TAG = TAGS.length;
export const FEATURE_COUNT = 29;
/** The first features name the word itself. Training leaves them out at times, to learn about unseen words. */
export const IDENTITY_FEATURES = 5;

/** Lower case, capitalised, all capitals or no letter. */
function shapeOf(token: Token): number {
  if (token.kind !== 'word') return 3;
  const { text, norm } = token;
  if (text === norm || text[0] === text[0].toLowerCase()) return 0;
  return text.length > 1 && text === text.toUpperCase() ? 2 : 1;
}

const LONG_WORDS_OF_A_TITLE = 4;

/** Capitals say nothing in a title, which is therefore read as lower case. */
function shapesOf(sentence: readonly Token[]): number[] {
  const shapes = sentence.map(shapeOf);
  const long = shapes.filter((shape, at) => shape < 3 && sentence[at].text.length > 3);
  const isTitle = long.length >= LONG_WORDS_OF_A_TITLE && !long.includes(0);
  return isTitle ? shapes.map((shape) => (shape < 3 ? 0 : shape)) : shapes;
}

/** Calls `visit` for each word in turn with its feature hashes; `visit` returns the tag that later words see. */
export type FeatureWalk = (sentence: readonly Token[], visit: (features: Uint32Array, at: number) => Tag) => void;

export function featureWalk(classesOf: (norm: string) => number): FeatureWalk {
  const describe = memoise(
    (norm): Word => ({
      norm: hashOf(norm),
      stem: hashOf(norm, 0, 5),
      ending: hashOf(norm, norm.length > 3 ? -2 : -1),
      classes: classesOf(norm),
      affixes: [
        hashOf(norm, -1),
        hashOf(norm, -2),
        hashOf(norm, -3),
        hashOf(norm, -4),
        hashOf(norm, 0, 1),
        hashOf(norm, 0, 2),
        hashOf(norm, 0, 3),
        Math.min(norm.length, 9),
      ],
    }),
  );
  const features = new Uint32Array(FEATURE_COUNT);
  let count = 0;
  function add(first: number, second = 0): void {
    const mixed = Math.imul(Math.imul(first ^ Math.imul(count + 1, 0x9e3779b1), 0x85ebca6b) + second, 0xc2b2ae35);
    features[count++] = Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 8;
  }

  return (sentence, visit) => {
    const words = sentence.map(({ kind, norm }) =>
      describe(kind === 'word' || kind === 'punctuation' ? norm : `<${kind}>`),
    );
    const shapes = shapesOf(sentence);
    // A small letter says little in a sentence that has no capitals.
    const cased = shapes.some((shape) => shape === 1 || shape === 2) ? 4 : 0;
    let last: number = NO_TAG;
    let beforeLast: number = NO_TAG;
    for (let at = 0; at < sentence.length; at++) {
      let { tag } = sentence[at];
      if (sentence[at].kind === 'word' && tag === 'X') {
        const word = words[at];
        const before = at > 0 ? words[at - 1] : EDGE;
        const after = at + 1 < words.length ? words[at + 1] : EDGE;
        const shape = shapes[at] + cased + (at === 0 ? 8 : 0);
        count = 0;
        add(word.norm);
        add(word.stem);
        add(word.norm, last);
        add(word.norm, after.classes);
        add(word.norm, after.norm);
        for (const affix of word.affixes) add(affix);
        add(shape);
        add(word.classes);
        add(word.classes, shape);
        add(word.classes, last);
        add(word.classes, word.ending);
        add(word.ending, last);
        add(last);
        add(last, beforeLast);
        add(before.norm);
        add(before.ending);
        add(after.norm);
        add(after.ending);
        add(after.classes);
        add(at > 1 ? words[at - 2].norm : 0);
        add(at + 2 < words.length ? words[at + 2].norm : 0);
        add(shape, (at > 0 ? shapes[at - 1] : 3) * 4 + (at + 1 < shapes.length ? shapes[at + 1] : 3));
        tag = visit(features, at);
      }
      beforeLast = last;
      last = TAG_INDEX.get(tag) ?? NO_TAG;
    }
  };
}
