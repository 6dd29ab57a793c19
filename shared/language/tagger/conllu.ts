import { InputError } from '../../base/errors.js';
import { readLines } from '../../base/io/lines.js';
import { TAGS } from '../language.js';
import type { TreebankSentence } from './treebank.js';

const COLUMNS = 10;
const ID = /^(\d+)(?:([-.])(\d+))?$/;
const KNOWN_TAGS = new Set<string>([...TAGS, '_']);

/** Reads the text, words and UPOS tags of https://universaldependencies.org/format.html. `name` is for errors. */
export async function parseConllu(
  lines: AsyncIterable<string> | Iterable<string>,
  name: string,
): Promise<TreebankSentence[]> {
  const sentences: TreebankSentence[] = [];
  let sentence: TreebankSentence = { words: [] };
  let lastOfWord = 0;
  let number = 0;
  const finish = (): void => {
    if (sentence.words.length > 0) sentences.push(sentence);
    sentence = { words: [] };
    lastOfWord = 0;
  };
  for await (const line of lines) {
    number++;
    if (line.trim() === '') finish();
    else if (line.startsWith('#')) sentence.text ??= /^#\s*text\s*=(.*)/.exec(line)?.[1].trim();
    else {
      const fields = line.split('\t');
      const [, id, kind, last] = ID.exec(fields[0]) ?? [];
      const [, form, , written] = fields;
      // Universal Dependencies 1 had one tag for coordinating conjunctions under another name.
      const tag = written === 'CONJ' ? 'CCONJ' : written;
      if (!id || fields.length < COLUMNS) {
        throw new InputError(
          `${name}, line ${number} is not CoNLL-U: a word has an id and ${COLUMNS} columns, parted by tabs.`,
        );
      }
      if (!KNOWN_TAGS.has(tag)) {
        throw new InputError(
          `${name}, line ${number} has ${JSON.stringify(tag)} in column 4, which is not a UPOS tag.`,
        );
      }
      if (kind === '.') continue;
      if (kind === '-') lastOfWord = Number(last);
      if (kind === '-' || Number(id) > lastOfWord || sentence.words.length === 0)
        sentence.words.push({ surface: form, pieces: [] });
      if (!kind) sentence.words[sentence.words.length - 1].pieces.push({ form, tag });
    }
  }
  finish();
  if (!sentences.some(({ words }) => words.some(({ pieces }) => pieces.some(({ tag }) => tag !== '_')))) {
    throw new InputError(`${name} has no words with a UPOS tag to learn from.`);
  }
  return sentences;
}

export const readConllu = (path: string): Promise<TreebankSentence[]> => parseConllu(readLines(path), path);
