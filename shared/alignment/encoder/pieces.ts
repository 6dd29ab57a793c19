// SentencePiece's unigram tokenizer (Kudo, 2018) as XLM-R sets it up, with each piece's place in the text.
import type { Span } from '../../base/contract.js';
import { StringTable, type StringTableData } from '../../base/models/string-table.js';
import { memoise } from '../../base/text/memoise.js';

export interface PieceData {
  table: StringTableData;
  logProbabilities: Float32Array;
}

export interface Subword extends Span {
  id: number;
}

/** The first four pieces of the vocabulary, which no text spells. */
export const SPECIAL = { start: 0, padding: 1, end: 2, unknown: 3 };

const WORD_START = '▁';
const LONGEST_PIECE = 16;
/** SentencePiece scores an unknown character 10 below the rarest piece. */
const UNKNOWN_SCORE = -30.4;
const LONGEST_REMEMBERED = 40;
/** SentencePiece's `nmt_nfkc` reads invisible marks as spaces, and drops control characters. */
const WORD = /[^\s\u200b-\u200f\u2581\ufffd]+/g;
const CHARACTER = /\P{Cc}[\p{M}\u1160-\u11ff\uff9e\uff9f]{0,8}/gu;

export function pieceTokenizer({ table, logProbabilities }: PieceData): (text: string) => Subword[] {
  const vocabulary = new StringTable(table);

  /** The likeliest way to cut normalised text, by Viterbi. */
  function cut(text: string): Subword[] {
    const best = new Float64Array(text.length + 1).fill(Number.NEGATIVE_INFINITY);
    const [starts, ids] = [new Int32Array(text.length + 1), new Int32Array(text.length + 1)];
    best[0] = 0;
    for (let start = 0, width = 1; start < text.length; start += width) {
      width = (text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
      for (let end = start + width; end <= Math.min(text.length, start + LONGEST_PIECE); end++) {
        const id = vocabulary.id(text, start, end);
        const isKnown = id > SPECIAL.unknown;
        if (!isKnown && end > start + width) continue;
        const score = best[start] + (isKnown ? logProbabilities[id] : UNKNOWN_SCORE);
        if (score <= best[end]) continue;
        best[end] = score;
        starts[end] = start;
        ids[end] = isKnown ? id : SPECIAL.unknown;
      }
    }
    const pieces: Subword[] = [];
    for (let end = text.length; end > 0; end = starts[end]) {
      const next = pieces.at(-1);
      if (next?.id === SPECIAL.unknown && ids[end] === SPECIAL.unknown) next.start = starts[end];
      else pieces.push({ id: ids[end], start: starts[end], end });
    }
    return pieces.reverse();
  }

  function cutWord(word: string): Subword[] {
    let text = WORD_START;
    // The character of the word that each unit of `text` came from.
    const origins: Span[] = [{ start: 0, end: 0 }];
    for (const { 0: character, index } of word.matchAll(CHARACTER)) {
      // The one character that `nmt_nfkc` exempts from NFKC.
      text += character === '～' ? character : character.normalize('NFKC').replaceAll(' ', WORD_START);
      while (origins.length < text.length) origins.push({ start: index, end: index + character.length });
    }
    if (text === WORD_START) return [];
    return cut(text).map(({ id, start, end }) => ({ id, start: origins[start].start, end: origins[end - 1].end }));
  }

  const remembered = memoise(cutWord);
  return (text) =>
    [...text.matchAll(WORD)].flatMap(({ 0: word, index }) =>
      (word.length > LONGEST_REMEMBERED ? cutWord : remembered)(word).map(({ id, start, end }) => ({
        id,
        start: index + start,
        end: index + end,
      })),
    );
}
