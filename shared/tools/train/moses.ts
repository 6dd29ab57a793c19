// A Moses phrase table: `source ||| target ||| scores ||| alignment ||| counts`, of which the last two may be absent.
import { InputError } from '../../base/errors.js';
import type { GivenPhrase } from './material.js';
import { LONGEST_PHRASE } from './phrase-table.js';

/** Real tables hold millions of chance pairs below this. */
const LEAST_PROBABILITY = 0.01;
/** Words, once the tokenizer's marks are undone. Phrases with punctuation or figures are of no use as corrections. */
const WORDS = /^[\p{L}\p{M}][\p{L}\p{M}' -]*$/u;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const UNSPACED_GAP =
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]) (?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/gu;

/** Undoes the Moses tokenizer: "l&apos; eau", "it &apos;s", "e @-@ mail". */
const detokenised = (phrase: string): string =>
  phrase.replaceAll('&apos;', "'").replaceAll(' @-@ ', '-').replace(/ ?' ?/g, "'").replace(UNSPACED_GAP, '');

const isUsable = (phrase: string): boolean => WORDS.test(phrase) && phrase.split(' ').length <= LONGEST_PHRASE;

/** A string says what is wrong with the line. */
function parseLine(line: string): GivenPhrase | string {
  const [source, target, scoreField, , countField] = line.split('|||').map((field) => field.trim());
  if (!source || !target || !scoreField) return 'it should read "source ||| target ||| scores"';
  const scores = scoreField.split(/\s+/);
  if (scores.length < 4) return `it has ${scores.length} of the four scores that Moses writes`;
  const wrong = scores.slice(0, 4).find((score) => !DECIMAL.test(score));
  const [backward, , forward] = scores.map(Number);
  if (wrong || forward > 1 || backward > 1)
    return `${wrong?.slice(0, 20) ?? Math.max(forward, backward)} is not a probability`;
  const count = Number(countField?.split(/\s+/)[2]);
  return {
    source: detokenised(source),
    target: detokenised(target),
    forward,
    backward,
    count: count > 1 ? Math.min(count, 1e9) : 1,
  };
}

/** The short, likely phrases of a table. `name` is what errors call the file. */
export async function readPhraseTable(
  lines: AsyncIterable<string> | Iterable<string>,
  name: string,
): Promise<GivenPhrase[]> {
  const phrases: GivenPhrase[] = [];
  let number = 0;
  for await (const line of lines) {
    number++;
    if (!line.trim()) continue;
    const phrase = parseLine(line);
    if (typeof phrase === 'string') throw new InputError(`${name}, line ${number} is not a Moses phrase: ${phrase}.`);
    const { source, target, forward, backward } = phrase;
    const isLikely = Math.max(forward, backward) >= LEAST_PROBABILITY && forward * backward >= LEAST_PROBABILITY ** 2;
    if (isLikely && isUsable(source) && isUsable(target)) phrases.push(phrase);
  }
  if (phrases.length === 0) throw new InputError(`${name} has no likely phrase of up to ${LONGEST_PHRASE} words.`);
  return phrases;
}
