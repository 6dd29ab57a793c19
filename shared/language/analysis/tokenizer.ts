import { memoise } from '../../base/text/memoise.js';
import { normalise } from '../../base/text/normalise.js';
import type { Language, Tag, Token } from '../language.js';
import type { LanguageModule, Piece } from '../module.js';
import { piece } from './pieces.js';
import { scan } from './scan.js';

interface Tokenizer extends Pick<Language, 'words' | 'stem'> {
  /** Words are left untagged and unflagged. */
  tokenize(text: string): Token[];
  classes(norm: string): number;
}

/** The tags that a token's kind settles. A word keeps `X` in a language with no tagger. */
const KIND_TAGS: Record<Token['kind'], Tag> = {
  word: 'X',
  number: 'NUM',
  punctuation: 'PUNCT',
  markup: 'SYM',
  url: 'SYM',
  unknown: 'X',
};

/** Punctuation that stands inside a run of letters. */
const isJoiner = (norm: string): boolean => norm === '-' || norm === '·';

const normOf = (run: string, kind: Token['kind']): string => (kind === 'unknown' ? '<unk>' : normalise(run));

/** "12.480,75" and "12,480.75" share a stem, as do "21st" and "21". */
const numberStem = (norm: string): string =>
  norm
    .replace(/\D+$/, '')
    .replace(/(?<!^0)[.,'](?=\d{3}(?!\d))/g, '')
    .replaceAll(',', '.');

export function createTokenizer(module: LanguageModule, spaced = true): Tokenizer {
  const stem = memoise((norm) => {
    if (/^\d/.test(norm)) return numberStem(norm);
    return /^'?\p{L}[^@/]*$/u.test(norm) ? module.stem(norm) : norm;
  });
  const stemmed = ({ text, norm, name, tag }: Piece): Piece => ({ text, norm, stem: stem(norm), name, tag });
  // Runs of unspaced text are whole clauses, which seldom come twice.
  const split = spaced ? memoise((run) => module.split(run).map(stemmed)) : module.split;
  const mark = memoise((run) => stemmed(piece(run)));

  function tokenize(text: string): Token[] {
    const tokens: Token[] = [];
    const add = ({ text, norm, stem: known, name = false, tag }: Piece, start: number, kind: Token['kind']): number => {
      const end = start + text.length;
      tokens.push({
        start,
        end,
        text,
        kind,
        norm,
        stem: known ?? stem(norm),
        tag: tag ?? KIND_TAGS[kind],
        content: kind === 'number',
        name,
        negation: false,
      });
      return end;
    };
    scan(text, (run, start, kind) => {
      if (kind === 'punctuation') add(mark(run), start, kind);
      else if (kind !== 'word') add({ text: run, norm: normOf(run, kind) }, start, kind);
      else {
        let at = start;
        for (const part of split(run)) at = add(part, at, isJoiner(part.norm) ? 'punctuation' : 'word');
      }
    });
    return tokens;
  }

  function words(text: string): string[] {
    const norms: string[] = [];
    scan(text, (run, _, kind) => {
      if (kind !== 'word') norms.push(normOf(run, kind));
      else for (const { norm } of split(run)) norms.push(norm);
    });
    return norms;
  }

  return { tokenize, words, stem, classes: (norm) => module.classes(norm, stem(norm)) };
}
